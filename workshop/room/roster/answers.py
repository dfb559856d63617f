"""Whether a status, or an answer to "Will you come?", says that someone is not coming."""

import re

from workshop.content.typography import plain
from workshop.room.roster.headers import Holds

GONE = re.compile(
    r"\b(?:refund|rembours|cancel|annul|declin|refus|denied|rejected|rejete|deleted|supprime"
    r"|transferred|transfere|abandon|desist|desinscri|desactive|wait ?list|waiting list"
    r"|liste d attente|not (?:attending|going|coming)|ne (?:participe|vien)\w* pas|non participant"
    r"|absent|excuse|no show)"
)
STILL_COMING = re.compile(r"\bparti(?:al|el)|\b(?:not?|non|pas) (?:refund|rembours|cancel|annul)")
TICKED = {"yes", "y", "oui", "o", "true", "vrai", "1", "x"}
YES = re.compile(r"(?:yes|oui|ok|sure|bien sur|avec plaisir|(?:i )?can t wait)\b")
ALSO_YES = re.compile(r"\b(?:going|attending|accept|confirm|present|be there|serai la|viens)")
NO = re.compile(
    r"^(?:no|non)\b(?! (?:response|repon))|^(?:n|false|faux|0)$"
    r"|\b(?:can t|cannot|won t|will not|unable|unavailable|not (?:able|available)"
    r"|ne (?:peux|pourrai|serai) pas|indisponible|pas disponible)\b"
)


def says_gone(holds: Holds, cell: str) -> bool:
    if holds not in (Holds.CANCELLED, Holds.STATUS, Holds.COMING):
        return False
    value = plain(cell)
    if holds == Holds.CANCELLED:
        return value in TICKED
    if holds == Holds.COMING and YES.match(value):
        return False
    if holds == Holds.COMING and NO.search(value):
        return True
    return bool(GONE.search(value)) and not STILL_COMING.search(value)


def is_unclear(answer: str) -> bool:
    """For an answer that didn't leave its person out: whether it isn't a yes either."""
    value = plain(answer)
    return bool(value) and not (value in TICKED or YES.match(value) or ALSO_YES.search(value))
