"""From the rows under a header to the people who are coming, each once."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from workshop.content.names import words_of
from workshop.content.typography import plain
from workshop.games.contract import Phrase, phrase
from workshop.room.roster.answers import is_unclear, says_gone
from workshop.room.roster.headers import Holds, Whose
from workshop.room.roster.layout import Section
from workshop.room.roster.names import (
    full_name,
    is_heading,
    is_name,
    is_short_for,
    joined,
    writes_last_comma_first,
)
from workshop.room.roster.rows import Row
from workshop.store.limits import NAME_LENGTH, PARTICIPANTS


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
    by_name: dict[tuple[str, ...], list[_Seen]] = defaultdict(list)
    by_key: dict[tuple[str, ...], list[_Seen]] = defaultdict(list)
    for (row, name), key in zip(coming, keys, strict=True):
        namesakes = by_name[words_of(name)]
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
    answers = (row.cell(column) for column in section.holding(Holds.COMING) for row, _ in coming)
    if unclear := list(dict.fromkeys(filter(is_unclear, answers))):
        reading.doubts.append(phrase("roster.doubt_answers", answers=unclear[:5]))
    return reading


def _coming(
    section: Section, sources: list[tuple[int, ...]], left_out: list[LeftOut]
) -> list[tuple[Row, str]]:
    commas_usual = writes_last_comma_first(section.values(sources[0][0]))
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
        if says_gone(label.holds, row.cell(column)):
            return phrase("roster.out_status", column=section.title(column), value=row.cell(column))
    return None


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
