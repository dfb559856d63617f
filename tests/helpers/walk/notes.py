"""Who may read each note, worked out from its stored row. A note is known by its marker word."""

import re

from tests.helpers.access.rules import CONSOLE
from tests.helpers.walk.filling import MARKER

REPORT = re.compile(r"/report/(download|preview)|/handout")
WITH_PRIVATE_NOTES = re.compile(r"[?&]private=1")


def standing(note, rows, in_play):
    """One of "sealed", "deleted", "private", "held" and "shared"."""
    if note.source == "observer" and note.table_id in in_play:
        return "sealed"
    own = "deleted" if note.deleted else note.visibility
    if own == "shared" and note.merged_into_id:
        return standing(rows["notes"][note.merged_into_id], rows, in_play)
    return own


def readers(rows, in_play, url):
    """For each marker that not everyone may read at this address, the visitors who may."""
    report, asked = REPORT.search(url), WITH_PRIVATE_NOTES.search(url) and "/handout" not in url
    unshared = () if report and not asked else CONSOLE
    allowed = {"private": unshared, "held": unshared, "deleted": () if report else CONSOLE}
    secrets, public = {}, set()
    for note in rows["notes"].values():
        where = standing(note, rows, in_play)
        for marker in MARKER.findall(note.text):
            if where == "shared":
                public.add(marker)
            else:
                secrets[marker] = allowed.get(where, ())
    # A coach who makes an action of a note has chosen to show its words.
    public.update(MARKER.findall(str(rows.stored["actions"])))
    return {marker: who for marker, who in secrets.items() if marker not in public}
