"""A paragraph's text. Word works out no direction by itself: each stretch must say its own."""

import re
from typing import Any

from docx.oxml import OxmlElement

from workshop.content.direction import CLOSE, MARKS, OPEN, RIGHT_TO_LEFT, is_right_to_left

_LEFTWARD = RIGHT_TO_LEFT.pattern
_RIGHTWARD = rf"(?:(?!{_LEFTWARD})\w)"
# From one letter to the last of the same direction, with the spaces and punctuation between them.
LEFTWARD_WORDS = re.compile(rf"({_LEFTWARD}(?:[\W\d]*{_LEFTWARD})*)")
RIGHTWARD_WORDS = re.compile(rf"({_RIGHTWARD}(?:(?:(?!{_LEFTWARD})\W)*{_RIGHTWARD})*)")

# Word draws Unicode's isolates as boxes. It knows the older marks, which are chosen by direction.
EMBED = {False: "\u202a", True: "\u202b"}
RESUME = {False: "\u202c\u200e", True: "\u202c\u200f"}


def add_text(paragraph: Any, text: str) -> None:
    leftward = is_right_to_left(text)
    if leftward:
        paragraph._p.get_or_add_pPr().append(OxmlElement("w:bidi"))
    lines = [
        f"{OPEN}{line}{CLOSE}" if line and is_right_to_left(line) != leftward else line
        for line in text.split("\n")
    ]
    directions = [leftward]  # the paragraph's, then that of each isolated part that is open
    parts = MARKS.split("\n".join(lines))
    for index, part in enumerate(parts):
        if part == OPEN:
            directions.append(is_right_to_left(parts[index + 1]))
            _add_runs(paragraph, EMBED[directions[-1]], directions[-1])
        elif part == CLOSE:
            directions = directions[:-1] or directions
            _add_runs(paragraph, RESUME[directions[-1]], directions[-1])
        else:
            _add_runs(paragraph, part, directions[-1])


def _add_runs(paragraph: Any, text: str, leftward: bool) -> None:
    against = RIGHTWARD_WORDS if leftward else LEFTWARD_WORDS
    for number, words in enumerate(against.split(text)):
        if words:
            run = paragraph.add_run(words)
            if leftward != bool(number % 2):
                run.font.rtl = True
