"""A seating as tables, groups and names, for the console, the projector and phones."""

from dataclasses import dataclass
from typing import NamedTuple

from flask import render_template

from workshop.content.names import told_apart
from workshop.games.contract import Json, Phrase
from workshop.live.region import Region
from workshop.room import agenda, head_count, joining, opening, seating, seats
from workshop.store import topics
from workshop.store.log import log_of
from workshop.store.models import Participant, Workshop
from workshop.web.network import joining_url
from workshop.web.scenes import Scene

# What a line holds on a crowded projector: in a group, and in a table's columns of players.
LETTERS_IN_A_GROUP, LETTERS_IN_A_COLUMN = 26, 18


class Group(NamedTuple):
    name: str
    people: list[Participant]
    unnamed: int  # the seats kept for people who gave no name


@dataclass(frozen=True)
class SeatedTable:
    number: int
    name: str
    hosts: Group
    groups: list[Group]
    fault: Phrase | None
    closed: Phrase | None  # why nobody can move to it
    scribe: str | None  # a person, or else the group that must find one


def seated_tables(current: seats.Seating) -> list[SeatedTable]:
    people = {person.id: person for person in current.workshop.participants}

    def group_at(spot: seating.Spot, name: str = "") -> Group:
        ids = [person for person in current.plan if current.plan[person] == spot]
        named = [people[person] for person in ids if person in people]
        return Group(name, named, len(ids) - len(named))

    labels, tables = opening.group_names(current), []
    for number, name in enumerate(opening.table_names(current)):
        groups = [
            group_at(seating.Spot(number, n), label) for n, label in enumerate(labels[number])
        ]
        fault = None if current.tables else seating.fault_at(current.shape, current.plan, number)
        tables.append(
            SeatedTable(
                number,
                name,
                hosts=group_at(seating.Spot(number, None)),
                groups=groups,
                fault=fault,
                closed=current.why_closed(number) if current.is_closed(number) else None,
                scribe=_scribe(current, number, groups),
            )
        )
    return tables


def _scribe(current: seats.Seating, number: int, groups: list[Group]) -> str | None:
    table, workshop = current.tables[number] if current.tables else None, current.workshop
    on_paper = log_of(table).status.on_paper if table else workshop.medium != "phones"
    if current.shape.hosted or not (on_paper and groups):
        return None
    planned = (person for group in groups for person in group.people)
    scribe = joining.scribe_of(table) if table else next(planned, None)
    return scribe.name if scribe else workshop.t("seating.someone_from", group=groups[0].name)


def who_sits_where(workshop: Workshop, scene: Json) -> str | None:
    if scene["game"] not in seats.seated_games():
        return None
    current = head_count.foreseen(seats.seating_of(workshop, scene["game"]))
    if not (current.plan or current.tables):
        return None
    names = [person.name for person in workshop.participants]
    letters = LETTERS_IN_A_GROUP if current.shape.grouped else LETTERS_IN_A_COLUMN
    return render_template(
        "seating/scene.html",
        short=dict(zip(workshop.participants, told_apart(names, letters), strict=True)),
        tables=seated_tables(current),
        host_title=current.rules.host_title,
        grouped=current.shape.grouped,
        observers=[person.name for person in current.observers],
        workshop=workshop,
        address=joining_url(workshop),
    )


def _game_being_seated(workshop: Workshop) -> str | None:
    if workshop.scene["name"] == "seating":
        return str(workshop.scene["game"])
    step = agenda.present(agenda.steps_of(workshop))
    return step.game if step and step.kind != "debrief" else None


def draw_my_seat(me: Participant) -> str:
    """Where a participant should sit, shown until the tables open and the game takes over."""
    game = _game_being_seated(me.workshop)
    if game not in seats.seated_games() or seats.has_tables(me.workshop, game):
        return ""
    current = seats.seating_of(me.workshop, game)
    if (spot := current.plan.get(me.id)) is None:
        return ""
    table = seated_tables(current)[spot.table]
    return render_template("seating/phone.html", me=me, table=table, group=spot.group)


def my_seat(me: Participant) -> Region:
    # A hot path: each phone has its own, so it can't be drawn again at every change of scene.
    return Region(draw_my_seat, (me,), (topics.AGENDA, topics.SEATING, topics.TABLE_LIST))


SCENES = {
    "seating": Scene("seating.scene", who_sits_where, styles=["seating-scene"], keeps_veil=True)
}
