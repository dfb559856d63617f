"""The participants' handout: a short report, with no chart or photo, and never a private note."""

import hashlib
from dataclasses import dataclass, replace

from workshop.exports.report import layout
from workshop.exports.report.blocks import Document
from workshop.exports.report.choices import choices_of
from workshop.exports.report.gathering import gather
from workshop.exports.snapshot import snapshot
from workshop.exports.writers import html, pdf
from workshop.store.models import Workshop


@dataclass(frozen=True, slots=True)
class File:
    digest: bytes  # of what it says
    content: bytes


def document(workshop: Workshop, lang: str) -> Document:
    choices = choices_of(workshop, lang)
    sections = choices.sections - {"charts", "results", "moments"}
    shorter = replace(choices, sections=sections, for_room=True, photo_files=False)
    return layout.handout(gather(workshop, shorter))


def file(workshop: Workshop, lang: str, kind: str, earlier: File | None = None) -> File:
    """Most changes to a workshop leave its handout as it was, and `earlier` then serves again."""
    with snapshot():
        handout = document(workshop, lang)
    digest = hashlib.sha256(ascii(handout).encode()).digest()
    if earlier and earlier.digest == digest:
        return earlier
    return File(digest, pdf.write(handout) if kind == "pdf" else html.write(handout))
