"""Text that runs from right to left, such as Arabic or Hebrew, among text that doesn't.

A paragraph takes the direction of its first letter. So that a name or a note inside a sentence
has its own, and doesn't turn the sentence round, it goes between two invisible marks.
"""

import re
import unicodedata

OPEN, CLOSE = "\u2068", "\u2069"  # Unicode's "first strong isolate", and its end
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U0001e800-\U0001efff]")
MARKS = re.compile(f"([{OPEN}{CLOSE}])")


def isolated(text: str) -> str:
    """The text, ready to go inside a sentence. Without right-to-left letters it is unchanged."""
    if text.isascii() or not RIGHT_TO_LEFT.search(text):
        return text
    return "\n".join(f"{OPEN}{line}{CLOSE}" for line in text.split("\n"))


def unmarked(text: str) -> str:
    """For data, and for programs that would draw the marks as boxes."""
    return MARKS.sub("", text)


def is_right_to_left(text: str) -> bool:
    """The direction of the first letter that isn't isolated."""
    depth = 0
    for letter in text:
        depth += (letter == OPEN) - (letter == CLOSE)
        if depth <= 0 and (way := unicodedata.bidirectional(letter)) in ("L", "R", "AL"):
            return way != "L"
    return False
