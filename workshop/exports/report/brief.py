"""The brief: as much of the opening as two pages hold, or one page for a follow-up."""

from dataclasses import asdict, replace

from workshop.exports.report import layout
from workshop.exports.report.blocks import Document
from workshop.exports.report.choices import Choices
from workshop.exports.report.model import Report
from workshop.exports.report.opening import WHOLE, Room, beginning, opening
from workshop.exports.report.paging import paged
from workshop.games.contract import Phrase, phrase

# What is given up, in turn, until the brief fits. The coach's own words are cut late.
CUTS = (
    *(("words", 20), ("actions", 30), ("reviews", 30), ("ratings", 6), ("letters", 400)),
    *(("letters", 260), ("quotes", 1), ("actions", 10), ("ratings", 3), ("letters", 180)),
    *(("words", 8), ("voice", 1600), ("actions", 6), ("ratings", 2), ("lessons", 5)),
    *(("letters", 130), ("reviews", 12), ("lessons", 4), ("voice", 1100), ("lessons", 3)),
    *(("actions", 4), ("ratings", 1), ("reviews", 8), ("voice", 700), ("letters", 90)),
    *(("voice", 400), ("actions", 2), ("lessons", 2), ("reviews", 5), ("voice", 200)),
    *(("lessons", 1), ("actions", 1), ("reviews", 3)),
)


def needs(choices: Choices) -> Choices:
    """Less what is slow to gather, and that no brief shows."""
    return replace(choices, sections=choices.sections - {"charts", "moments"}, photo_files=False)


def most_pages(report: Report) -> int:
    return 1 if report.reviews else 2


def document(report: Report) -> Document:
    head = _head(report)
    blocks, most = opening(report, _room(report)), most_pages(report)
    pages = min(paged(head, blocks, split=False), paged(head, blocks), key=len)
    while len(pages) > most:  # even the least is too much: the last page shrinks
        pages[-2:] = [pages[-2] + pages[-1]]
    return replace(head, pages=tuple(pages))


def left_out(report: Report) -> list[Phrase]:
    """What didn't fit, and is only in the full report."""
    room = _room(report)
    counts = {
        "lessons": len(report.lessons) - room.lessons,
        "actions": max(len(report.actions) - room.actions, 0)
        + max(len(report.reviews) - room.reviews, 0),
        "ratings": len(report.ratings) - room.ratings,
    }
    cuts = [phrase(f"brief.cut_{part}", n=n) for part, n in counts.items() if n > 0]
    cuts += [
        phrase("brief.cut_voice", field=phrase(f"brief.field_{name}"))
        for name, text in asdict(report.voice).items()
        if beginning(text, room.voice, report.t) != text
    ]
    in_full = replace(room, letters=WHOLE.letters, quotes=WHOLE.quotes, words=WHOLE.words)
    if opening(report, in_full) != opening(report, room):
        cuts.append(phrase("brief.cut_details"))
    return cuts


def _head(report: Report) -> Document:
    kicker = "follow_up.kicker" if report.reviews else "brief.kicker"
    return replace(layout.titled(report, kicker), warning="")  # it quotes no private note


def _room(report: Report) -> Room:
    head = _head(report)

    def fits(room: Room) -> bool:
        return len(paged(head, opening(report, room))) <= most_pages(report)

    rooms = [WHOLE]
    for part, size in CUTS:
        rooms.append(replace(rooms[-1], **{part: size}))
    made = next((n for n, room in enumerate(rooms) if fits(room)), len(CUTS))
    room = rooms[made]
    # The last cut may have made room for what went before it.
    for (part, _), before in reversed(list(zip(CUTS[:made], rooms, strict=False))):
        wider = replace(room, **{part: getattr(before, part)})
        room = wider if fits(wider) else room
    return room
