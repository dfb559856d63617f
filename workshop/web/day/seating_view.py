"""A seating as tables, groups and names, for the console, the projector and phones."""

from dataclasses import dataclass

from flask import render_template

from workshop.games.contract import Json, Phrase
from workshop.live.region import Region
from workshop.room import agenda, opening, seating, seats
from workshop.store import topics
from workshop.store.models.people import Participant
from workshop.store.models.workshop import Workshop
from workshop.web.access import get_or_404
from workshop.web.network import joining_url
from workshop.web.scenes import Scene


@dataclass(frozen=True)
class Seated:
    number: int
    name: str
    hosts: list[Participant]
    groups: list[tuple[str, list[Participant]]]
    fault: Phrase | None
    closed: bool


def seated_tables(now: seats.Seating) -> list[Seated]:
    people = {person.id: person for person in now.workshop.participants}
    labels = opening.group_names(now)
    tables = []
    for number, name in enumerate(opening.table_names(now)):
        groups = seating.groups_at(now.plan, number)
        host = seating.Spot(number, None)
        tables.append(
            Seated(
                number,
                name,
                hosts=[people[person] for person, spot in now.plan.items() if spot == host],
                groups=[
                    (label, [people[person] for person in groups.get(group, ())])
                    for group, label in enumerate(labels[number])
                ],
                fault=None if now.tables else seating.fault_at(now.shape, now.plan, number),
                closed=now.is_closed(number),
            )
        )
    return tables


def who_sits_where(workshop: Workshop, scene: Json) -> str | None:
    if scene["game"] not in seats.seated_games():
        return None
    now = seats.seating_of(workshop, scene["game"])
    if not now.plan:
        return None
    return render_template(
        "seating/scene.html",
        tables=seated_tables(now),
        host_title=now.rules.host_title,
        grouped=now.shape.grouped,
        observers=[person.name for person in now.observers],
        workshop=workshop,
        address=joining_url(),
    )


def _game_being_seated(workshop: Workshop) -> str | None:
    if workshop.scene["name"] == "seating":
        return str(workshop.scene["game"])
    step = agenda.present(agenda.steps_of(workshop))
    return step.game if step and step.kind != "debrief" else None


def draw_my_seat(participant_id: int) -> str:
    """Where to go, until the tables are open and the game's own screen takes over."""
    me = get_or_404(Participant, participant_id)
    game = _game_being_seated(me.workshop)
    if game not in seats.seated_games() or seats.has_tables(me.workshop, game):
        return ""
    now = seats.seating_of(me.workshop, game)
    if (spot := now.plan.get(me.id)) is None:
        return ""
    table = seated_tables(now)[spot.table]
    return render_template("seating/phone.html", me=me, table=table, group=spot.group)


def my_seat(me: Participant) -> Region:
    return Region(draw_my_seat, (me.id,), (topics.AGENDA, topics.SEATING))


SCENES = {
    "seating": Scene("seating.scene", who_sits_where, styles=["seating-scene"]),
}
