"""A game's seating as it is stored: a plan at first, then the seats of its open tables."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import delete, select

from workshop.games.contract import Phrase, Refusal, phrase
from workshop.plugin import SeatingRules, plugins
from workshop.room import agenda, joining, seating
from workshop.room.seating import Plan, Shape, Spot
from workshop.store import topics
from workshop.store.changes import touch
from workshop.store.database import db
from workshop.store.log import Stale, log_of
from workshop.store.models import Apart, Participant, Placement, Seat, Table, Workshop


@dataclass(frozen=True)
class Seating:
    workshop: Workshop
    game: str
    plan: Plan
    tables: list[Table]  # empty until they are opened; a spot's table is an index into it

    @property
    def rules(self) -> SeatingRules:
        return seated_games()[self.game]

    @property
    def shape(self) -> Shape:
        return self.rules.shape

    @property
    def waiting(self) -> list[Participant]:
        return [person for person in players(self.workshop) if person.id not in self.plan]

    @property
    def observers(self) -> list[Participant]:
        return [p for p in self.workshop.participants if p.observer and p.id not in self.plan]

    def is_closed(self, table: int) -> bool:
        """Whether its seating is fixed: its game is over, or has dealt each player a role."""
        if not self.tables:
            return False
        status = log_of(self.tables[table]).status
        return status.over or (status.dealt and not self.shape.grouped)

    def why_closed(self, table: int) -> Phrase:
        over = log_of(self.tables[table]).status.over
        return phrase("seating.ended" if over else "seating.dealt", table=self.tables[table].name)


def seated_games() -> dict[str, SeatingRules]:
    """The games for which a room can be seated, by id."""
    return {game: plugin.seating for game, plugin in plugins().items() if plugin.seating}


def planned_games(workshop: Workshop) -> list[str]:
    """Those that the agenda plays, in its order."""
    games = (step.game for step in agenda.steps_of(workshop) if step.kind == "play")
    return [game for game in dict.fromkeys(games) if game and game in seated_games()]


def players(workshop: Workshop) -> list[Participant]:
    return [person for person in workshop.participants if not person.observer]


def has_tables(workshop: Workshop, game: str | None) -> bool:
    return any(table.game == game for table in workshop.tables)


def tables_in_play(workshop: Workshop, game: str) -> list[Table]:
    return [t for t in workshop.tables if t.game == game and not log_of(t).status.over]


def sitting(workshop: Workshop, game: str) -> list[Table]:
    """The game's tables in play, and those that ended beside them, if their people stayed."""
    in_play = tables_in_play(workshop, game)
    if not in_play:
        return []
    opened = log_of(in_play[0]).steps[0].at
    moved_on = {seat.participant_id for table in in_play for seat in table.seats}
    return [
        table
        for table in workshop.tables
        if table in in_play
        or (
            table.game == game
            and log_of(table).steps[-1].at > opened
            and moved_on.isdisjoint(seat.participant_id for seat in table.seats)
        )
    ]


def seating_of(workshop: Workshop, game: str) -> Seating:
    tables = sitting(workshop, game)
    if not tables:
        return Seating(workshop, game, planned(workshop, game), [])
    plan = {
        seat.participant_id: Spot(number, _group_of(seat, seated_games()[game].shape))
        for number, table in enumerate(tables)
        for seat in sorted(table.seats, key=_seat_order)
        if not seat.pending and not _only_watches(seat)
    }
    return Seating(workshop, game, plan, tables)


def _seat_order(seat: Seat) -> tuple[bool, bool, int]:
    """The host first, then players by place, then people with no place yet."""
    return not seat.host, seat.place is None, seat.place or 0


def _only_watches(seat: Seat) -> bool:
    return seat.participant.observer and seat.place is None and not seat.host


def _group_of(seat: Seat, shape: Shape) -> int | None:
    return seat.place if shape.grouped else None if seat.host else 0


def planned(workshop: Workshop, game: str) -> Plan:
    query = select(Placement).filter_by(workshop_id=workshop.id, game=game).order_by(Placement.id)
    rows = db.session.scalars(query)
    return _renumbered({r.participant_id: Spot(r.table_number, r.group_number) for r in rows})


def _renumbered(plan: Plan) -> Plan:
    """The plan, renumbered to close the gaps left by emptied tables and groups."""
    tables = seating.tables_in(plan)
    groups = {table: list(seating.groups_at(plan, table)) for table in tables}
    return {
        person: Spot(
            tables.index(spot.table),
            None if spot.group is None else groups[spot.table].index(spot.group),
        )
        for person, spot in plan.items()
    }


def keep_plan(workshop: Workshop, game: str, plan: Plan) -> None:
    db.session.execute(delete(Placement).filter_by(workshop_id=workshop.id, game=game))
    db.session.add_all(
        Placement(
            workshop_id=workshop.id,
            game=game,
            participant_id=person,
            table_number=spot.table,
            group_number=spot.group,
        )
        for person, spot in plan.items()
    )
    touch(workshop.id, topics.SEATING)


def pairs_apart(workshop: Workshop) -> list[tuple[int, int]]:
    rows = db.session.scalars(select(Apart).filter_by(workshop_id=workshop.id).order_by(Apart.id))
    return [(row.one_id, row.other_id) for row in rows]


def shuffle(current: Seating, count: int, chance: random.Random) -> None:
    if current.tables:
        raise Refusal("seating.already_open")
    people = [person.id for person in players(current.workshop)]
    plan = seating.propose(current.shape, people, count, pairs_apart(current.workshop), chance)
    keep_plan(current.workshop, current.game, plan)


def rearrange(current: Seating, plan: Plan) -> None:
    """Store the plan. If the tables are open, change the seats too, and the phones follow."""
    moved = [p for p in current.workshop.participants if plan.get(p.id) != current.plan.get(p.id)]
    for person in moved:
        person.observer = person.observer and person.id not in plan
    if current.tables:
        _change_seats(current, plan, moved)
    keep_plan(current.workshop, current.game, plan)


def _change_seats(current: Seating, plan: Plan, moved: Sequence[Participant]) -> None:
    for person in moved:
        for from_or_to in filter(None, (current.plan.get(person.id), plan.get(person.id))):
            if from_or_to.table >= len(current.tables):
                raise Stale
            if current.is_closed(from_or_to.table):
                why = current.why_closed(from_or_to.table)
                raise Refusal(why.key, **why.values)
        for seat in person.seats:
            if seat.table in current.tables:
                db.session.delete(seat)
    # Everyone stands up before anyone sits down, so that two full groups can swap.
    db.session.flush()
    db.session.expire_all()
    for person in moved:
        if spot := plan.get(person.id):
            if not current.shape.grouped:
                least, most = current.shape.players[0], current.shape.players[-1]
                if len(seating.groups_at(plan, spot.table).get(0, ())) > most:
                    raise Refusal("seating.fault_players", least=least, most=most)
            sit(person, current.tables[spot.table], spot, current.shape)


def sit(person: Participant, table: Table, spot: Spot, shape: Shape) -> None:
    place = spot.group if shape.grouped else None
    joining.seat(person, table, place, host=shape.hosted and spot.group is None)


def fit_in_latecomers(current: Seating) -> list[Participant]:
    """Seats the waiting players without moving anyone. Returns the players who did not fit."""
    waiting = current.waiting
    plan = with_room_for(current, [person.id for person in waiting])
    rearrange(current, plan)
    return [person for person in waiting if person.id not in plan]


def with_room_for(current: Seating, people: Sequence[int]) -> Plan:
    """The plan, with as many of these people as fit in it."""
    plan = dict(current.plan)
    apart, offered = pairs_apart(current.workshop), _groups_to_join(current)
    for person in people:
        if spot := seating.room_for(current.shape, plan, offered, person, apart):
            plan[person] = spot
    return plan


def _groups_to_join(current: Seating) -> list[Spot]:
    """The groups a latecomer may join, including the empty ones of a table opened by hand."""
    if not current.tables:
        return [spot for spot in dict.fromkeys(current.plan.values()) if spot.group is not None]
    return [
        Spot(number, group)
        for number, table in enumerate(current.tables)
        if not current.is_closed(number)
        for group in range(len(log_of(table).status.places) if current.shape.grouped else 1)
    ]


def keep_apart(
    workshop: Workshop, one: int, other: int, chance: random.Random
) -> dict[str, set[int]]:
    """Separates the two people in each game's plan. Returns who was moved, by game.

    Hosts are not moved, as they may have been briefed. Nor is anyone at open tables: people are
    already sitting there, so the coach decides.
    """
    pair = min(one, other), max(one, other)
    if pair not in pairs_apart(workshop):
        db.session.add(Apart(workshop_id=workshop.id, one_id=pair[0], other_id=pair[1]))
    moved = {}
    for game in seated_games():
        if not tables_in_play(workshop, game):
            old = planned(workshop, game)
            hosts = {person for person, spot in old.items() if spot.group is None}
            new = seating.separate(old, pairs_apart(workshop), chance, hosts)
            keep_plan(workshop, game, new)
            moved[game] = {person for person in new if new[person] != old[person]}
    return moved


def make_observer(person: Participant) -> None:
    """The person gives up their seats, except in a game that has dealt them a role."""
    for game in seated_games():
        current = seating_of(person.workshop, game)
        if person.id in current.plan and not current.is_closed(current.plan[person.id].table):
            rearrange(current, {p: spot for p, spot in current.plan.items() if p != person.id})
    db.session.execute(delete(Placement).filter_by(participant_id=person.id))
    person.observer = True
