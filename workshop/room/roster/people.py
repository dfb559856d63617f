"""From the rows under a header to the people who are coming, each once."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from workshop.content.typography import plain
from workshop.games.contract import Phrase, phrase
from workshop.room.roster.headers import Holds, Whose
from workshop.room.roster.layout import Section
from workshop.room.roster.names import full_name, is_heading, is_name, is_short_for, joined
from workshop.room.roster.rows import Row
from workshop.store.limits import NAME_LENGTH, PARTICIPANTS

GONE = re.compile(
    r"\b(?:refund|rembours|cancel|annul|declin|refus|denied|rejected|rejete|deleted|supprime"
    r"|transferred|transfere|abandon|desist|desinscri|desactive|wait ?list|waiting list"
    r"|liste d attente|not (?:attending|going|coming)|ne (?:participe|vien\w+) pas|non participant)"
)
STILL_COMING = re.compile(r"\bparti(?:al|el)|\b(?:not?|non|pas) (?:refund|rembours|cancel|annul)")
YES = {"yes", "y", "oui", "o", "true", "vrai", "1", "x"}


@dataclass(frozen=True)
class LeftOut:
    line: int
    text: str
    why: Phrase


@dataclass
class Reading:
    names: list[str] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    doubts: list[Phrase] = field(default_factory=list)


@dataclass
class _Seen:
    line: int
    name: str
    key: tuple[str, ...]


def read_people(section: Section, sources: list[tuple[int, ...]]) -> Reading:
    """Stops reading one person past the limit, which is enough for the caller to refuse."""
    reading = Reading()
    coming = _coming(section, sources, reading.left_out)
    keys = _identity_keys(section, coming, sources[0])
    is_report = bool(section.holding(Holds.CONNECTION))
    by_name: dict[str, list[_Seen]] = defaultdict(list)
    by_key: dict[tuple[str, ...], list[_Seen]] = defaultdict(list)
    for (row, name), key in zip(coming, keys, strict=True):
        namesakes = by_name[plain(name)]
        # An empty key matches any namesake, such as a guest who comes back without signing in.
        same = [seen for seen in namesakes if not key or not seen.key or seen.key == key]
        if is_report and key:
            same += [seen for seen in by_key[key] if is_short_for(name, seen.name)]
        if same:
            same[0].key = same[0].key or key
            why = phrase("roster.out_repeated", line=same[0].line)
            reading.left_out.append(LeftOut(row.line, name, why))
            continue
        seen = _Seen(row.line, name, key)
        namesakes.append(seen)
        by_key[key].append(seen)
        reading.names.append(name)
        if len(reading.names) > PARTICIPANTS:
            break
    if shared_names := [seen[0].name for seen in by_name.values() if len(seen) > 1]:
        reading.doubts.append(phrase("roster.doubt_namesakes", names=shared_names))
    return reading


def _coming(
    section: Section, sources: list[tuple[int, ...]], left_out: list[LeftOut]
) -> list[tuple[Row, str]]:
    values = section.values(sources[0][0])
    commas_usual = sum("," in value for value in values) > len(values) / 2
    coming = []
    for row in section.rows:
        candidates = (_name_in(section, row, columns, commas_usual) for columns in sources)
        name = next(filter(is_name, candidates), "")
        if why := _why_not(section, row, name):
            left_out.append(LeftOut(row.line, name or " · ".join(row.filled), why))
        else:
            coming.append((row, name))
    return coming


def _name_in(section: Section, row: Row, columns: tuple[int, ...], commas_usual: bool) -> str:
    if len(columns) == 2:
        return joined(row.cell(columns[0]), row.cell(columns[1]))
    cell = row.cell(columns[0])
    if "origin" in section.title(columns[0]).lower():  # Zoom's "New name (Original name)"
        cell = re.sub(r"(?<=\S) ?\(.*\)$", "", cell)
    return full_name(cell, commas_usual=commas_usual)


def _why_not(section: Section, row: Row, name: str) -> Phrase | None:
    filled = row.filled
    if len(filled) == 1:
        # A lone cell such as "3. In-Meeting Activities" starts the next part of a report.
        part = len(section.labels) > 2 and re.match(r"\d+\. |.* [Dd]etails$", filled[0])
        if part or is_heading(filled[0]):
            return phrase("roster.out_heading")
    if not name or re.match(r"(sous |sub|grand )?tota(l|ux)\b", plain(filled[0])):
        return phrase("roster.out_no_name")
    if len(name) > NAME_LENGTH:
        return phrase("roster.out_too_long", most=NAME_LENGTH)
    for column, label in section.labels.items():
        if _says_gone(label.holds, row.cell(column)):
            return phrase("roster.out_status", column=section.title(column), value=row.cell(column))
    return None


def _says_gone(holds: Holds, cell: str) -> bool:
    if holds == Holds.CANCELLED:
        return plain(cell) in YES
    if holds not in (Holds.STATUS, Holds.COMING):
        return False
    value = plain(cell)
    if holds == Holds.COMING and re.match(r"(no|non)\b(?! (response|repon))", value):
        return True
    return bool(GONE.search(value)) and not STILL_COMING.search(value)


def _identity_keys(
    section: Section, coming: list[tuple[Row, str]], read: tuple[int, ...]
) -> list[tuple[str, ...]]:
    """For each row, a key that tells it apart from other rows with the same name."""
    own = [c for c in section.holding(Holds.IDENTITY) if section.labels[c].whose != Whose.BUYER]
    identities = [next((row.cell(c).lower() for c in own if row.cell(c)), "") for row, _ in coming]
    if section.holding(Holds.CONNECTION):
        return [(identity,) if identity else () for identity in identities]
    others = [c for c in range(section.width) if c not in read and section.values(c)]
    if not others:
        # A bare list of names has no reconnections, so a name written twice is two people.
        return [(str(index),) for index in range(len(coming))]
    lasting = [column for column in others if column not in section.holding(Holds.TIME)]
    # An address shared by several people is an assistant's, so it identifies none of them.
    pairs = {
        (identity, plain(name)) for identity, (_, name) in zip(identities, coming, strict=True)
    }
    users = Counter(identity for identity, _ in pairs)
    return [
        (identity,)
        if identity and users[identity] == 1
        else tuple(row.cell(column).lower() for column in lasting)
        for identity, (row, _) in zip(identities, coming, strict=True)
    ]
