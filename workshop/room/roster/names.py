"""Turns a cell's text into "First Last", keeping the case and accents as typed."""

import re
from collections.abc import Sequence

from workshop.content.typography import plain

BULLET = re.compile(r"^(?:[-–—*•·▪●○◦>☐✓]+ ?|\d{1,3} ?[.)/:–-] ?|\d{1,3} |\[[ xX]?\] ?)+")
ADDRESS = re.compile(r"[<(\[]?(?<![^\s<>(),;@])[^\s<>(),;@]+@[^\s<>(),;]+[>)\]]?")
# What video calls add to a name.
TAG = re.compile(
    r" ?[(\[](?:guest|invitée?|ext(?:ern(?:al|e))?|unverified|non vérifiée?|(?:co-?)?host|hôte|me"
    r"|moi|organi[sz]er|organisateur|presenter|présentateur|[, ])+[)\]]",
    re.IGNORECASE,
)
AFTER_A_NAME = {"jr", "sr", "ii", "iii", "phd", "ph d", "md", "mba", "pmp", "csm", "psm"}
PARTICLES = {"de", "du", "des", "le", "la", "van", "von", "der", "den", "da", "di", "el", "ben"}
PLACEHOLDERS = {"n a", "null", "none", "nan", "anonymous", "anonyme", "info requested", "tbd"}
HEADING = re.compile(
    r"(?:the |la |les |sous |grand )?(?:liste?|total|totaux|formation|training|atelier|workshop"
    r"|participants|inscrits|attendees|export\w*|generated|genere|rapport|report|roster|nombre"
    r"|groupe?|table|equipe|team|page(?= \d)|session|summary|resume)\b"
    r"|(?:adresses? )?(?:e ?mails?|mails?|courriels?)(?: address(?:es)?)?$"
)


def full_name(cell: str, *, commas_usual: bool) -> str:
    """The name in a full-name cell. With `commas_usual`, any comma is read as "Last, First"."""
    cell = re.sub(r"\*\*(.+?)\*\*", r"\1", cell)  # bold, when copied from a chat
    cell = ADDRESS.sub("", cell) if "@" in cell else cell
    name = BULLET.sub("", TAG.sub("", cell)).strip(" ,;:|–-")
    name = " ".join(re.sub(r'^"([^"]*)"$', r"\1", name).split())
    last, comma, first = (part.strip() for part in name.partition(","))
    if comma and "," not in first and plain(first) not in AFTER_A_NAME:
        one_word = sum(word.lower() not in PARTICLES for word in last.split()) == 1
        if one_word or commas_usual:
            return f"{first} {last}"
    return _capitals_last(name)


def writes_last_comma_first(cells: Sequence[str]) -> bool:
    """Whether most cells have a comma, or one can only be "Last, First", as "Roy, Ana" can."""
    with_comma = [cell for cell in cells if "," in cell]
    sure = any(re.match(r"[^\s,@]+ ?, ?\w", cell) for cell in with_comma)
    return sure or len(with_comma) > len(cells) / 2


def _capitals_last(name: str) -> str:
    """Reorders the French "DUBŒUF Hélène", unless the capitals are short enough to be initials."""
    words = name.split()
    count = next((n for n, word in enumerate(words) if not word.isupper()), len(words))
    last, first = words[:count], words[count:]
    long_enough = any(re.search(r"[^\W\d_]{3}", word) for word in last)
    if long_enough and all(word.istitle() and word[0].isalpha() for word in first):
        return " ".join(first + last)
    return name


def joined(first: str, last: str) -> str:
    first, last = ("" if plain(part) in PLACEHOLDERS else part for part in (first, last))
    # Some people type their whole name in one of the two fields, or in both.
    if f" {first} " in f" {last} " and " " in last:
        return last
    if first.endswith(f" {last}"):
        return first
    return TAG.sub("", f"{first} {last}").strip()


def is_name(text: str) -> bool:
    """Whether the text could be a name, rather than a date, amount, address or formula."""
    letters = sum(char.isalpha() for char in text)
    return (
        letters > 0
        and letters >= sum(char.isdigit() for char in text) - 2
        and not re.search(r"\S@\S|://|\d[/:.,-]\d|\d{4}|^[=#]|^//|^```", text)
        and plain(text) not in PLACEHOLDERS
    )


def is_heading(text: str) -> bool:
    return text.endswith(":") or bool(HEADING.match(plain(BULLET.sub("", text))))


def is_short_for(short: str, long: str) -> bool:
    """Whether "Awa D." or "Awa" could be how "Awa Diallo" signed in again."""
    few, many = sorted((plain(short).split(), plain(long).split()), key=lambda w: len("".join(w)))
    return len(few) <= len(many) and all(map(str.startswith, many, few))
