"""A game's seating as it is stored: a plan at first, then the seats of its open tables."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import delete, select

from workshop.games.contract import Refusal
from workshop.plugin import SeatingRules, plugins
from workshop.room import joining, seating
from workshop.room.seating import Plan, Shape, Spot
from workshop.store import topics
from workshop.store.changes import touch
from workshop.store.database import db
from workshop.store.log import log_of
from workshop.store.models.people import Participant, Seat
from workshop.store.models.seating import Apart, Placement
from workshop.store.models.table import Table
from workshop.store.models.workshop import Workshop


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
        """Once each player has a role, nobody joins or leaves from here."""
        single = self.tables and not self.shape.grouped
        return bool(single) and log_of(self.tables[table]).status.dealt


def seated_games() -> dict[str, SeatingRules]:
    """The games for which a room can be seated, by id."""
    return {game: plugin.seating for game, plugin in plugins().items() if plugin.seating}


def players(workshop: Workshop) -> list[Participant]:
    return [person for person in workshop.participants if not person.observer]


def has_tables(workshop: Workshop, game: str | None) -> bool:
    return any(table.game == game for table in workshop.tables)


def tables_in_play(workshop: Workshop, game: str) -> list[Table]:
    return [t for t in workshop.tables if t.game == game and not log_of(t).status.over]


def seating_of(workshop: Workshop, game: str) -> Seating:
    tables = tables_in_play(workshop, game)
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
    """The host, then each place, then whoever has none yet."""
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
    """Without the gaps that emptied tables and groups leave."""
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


def shuffle(now: Seating, count: int, chance: random.Random) -> None:
    if now.tables:
        raise Refusal("seating.already_open")
    people = [person.id for person in players(now.workshop)]
    plan = seating.propose(now.shape, people, count, pairs_apart(now.workshop), chance)
    keep_plan(now.workshop, now.game, plan)


def rearrange(now: Seating, plan: Plan) -> None:
    """At open tables the seats change too, and each phone follows its owner."""
    moved = [p for p in now.workshop.participants if plan.get(p.id) != now.plan.get(p.id)]
    for person in moved:
        person.observer = person.observer and person.id not in plan
    if now.tables:
        _change_seats(now, plan, moved)
    keep_plan(now.workshop, now.game, plan)


def _change_seats(now: Seating, plan: Plan, moved: Sequence[Participant]) -> None:
    for person in moved:
        for end in filter(None, (now.plan.get(person.id), plan.get(person.id))):
            if end.table >= len(now.tables):
                raise Refusal("errors.stale")
            if now.is_closed(end.table):
                raise Refusal("seating.dealt", table=now.tables[end.table].name)
        for seat in person.seats:
            if seat.table in now.tables:
                db.session.delete(seat)
    # Everyone stands up before anyone sits down, so that two full groups can swap.
    db.session.flush()
    db.session.expire_all()
    for person in moved:
        if spot := plan.get(person.id):
            if not now.shape.grouped:
                most = now.shape.players[-1]
                if len(seating.groups_at(plan, spot.table).get(0, ())) > most:
                    raise Refusal("seating.fault_players", least=now.shape.players[0], most=most)
            sit(person, now.tables[spot.table], spot, now.shape)


def sit(person: Participant, table: Table, spot: Spot, shape: Shape) -> None:
    place = spot.group if shape.grouped else None
    joining.seat(person, table, place, host=shape.hosted and spot.group is None)


def fit_in_latecomers(now: Seating) -> list[Participant]:
    """Seats those who have no seat, without moving anyone. Gives those for whom there is none."""
    plan, left = dict(now.plan), []
    apart = pairs_apart(now.workshop)
    offered = _groups_to_join(now)
    for person in now.waiting:
        if spot := seating.room_for(now.shape, plan, offered, person.id, apart):
            plan[person.id] = spot
        else:
            left.append(person)
    rearrange(now, plan)
    return left


def _groups_to_join(now: Seating) -> list[Spot]:
    """With those of a table that was opened by hand, where nobody sits yet."""
    if not now.tables:
        return [spot for spot in dict.fromkeys(now.plan.values()) if spot.group is not None]
    return [
        Spot(number, group)
        for number, table in enumerate(now.tables)
        if not now.is_closed(number)
        for group in range(len(log_of(table).status.places) if now.shape.grouped else 1)
    ]


def keep_apart(
    workshop: Workshop, one: int, other: int, chance: random.Random
) -> dict[str, set[int]]:
    """Mends each game's plan, and gives who has moved in it.

    Hosts stay, as they may have been briefed. At open tables people are already sitting, so the
    coach decides.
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
    """They give up their seats, except in a game that has dealt them a role."""
    for game in seated_games():
        now = seating_of(person.workshop, game)
        if person.id in now.plan and not now.is_closed(now.plan[person.id].table):
            rearrange(now, {other: spot for other, spot in now.plan.items() if other != person.id})
    db.session.execute(delete(Placement).filter_by(participant_id=person.id))
    person.observer = True
