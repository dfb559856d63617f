"""The participants' handout: a short report, with no chart or photo, and never a private note."""

import threading
from dataclasses import replace
from functools import lru_cache

from workshop.exports.report import layout
from workshop.exports.report.blocks import Document
from workshop.exports.report.choices import choices_of
from workshop.exports.report.gathering import gather
from workshop.exports.writers import html, pdf
from workshop.store.models import Workshop

# The whole room downloads at once: the first request typesets, and the others get the cached copy.
_one_at_a_time = threading.Lock()


def document(workshop: Workshop, lang: str) -> Document:
    choices = choices_of(workshop, lang)
    sections = choices.sections - {"charts", "results", "moments"}
    shorter = replace(choices, sections=sections, for_room=True, photo_files=False)
    return layout.handout(gather(workshop, shorter))


def file(workshop: Workshop, lang: str, kind: str) -> bytes:
    with _one_at_a_time:
        return _cached_file(document(workshop, lang), kind)


@lru_cache(maxsize=2)  # one for each language
def _cached_file(handout: Document, kind: str) -> bytes:
    return pdf.write(handout) if kind == "pdf" else html.write(handout)
