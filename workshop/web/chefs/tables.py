"""Opening a Projet, who sits at it, and playing again."""

import re
import secrets
from collections.abc import Iterable

import wtforms
from flask import abort, url_for
from flask.typing import ResponseReturnValue

from workshop.games.chefs.game import GAME
from workshop.games.chefs.roles import MOST_PLAYERS
from workshop.games.chefs.rules import Settings
from workshop.games.chefs.steps import step_of
from workshop.games.contract import ROOM, Refusal
from workshop.room import joining
from workshop.store import limits
from workshop.store.log import Log, log_of, open_table
from workshop.store.models.people import Participant, Pass, Seat
from workshop.store.models.table import Table
from workshop.store.models.timer import Timer, timer_of
from workshop.store.models.workshop import Workshop
from workshop.web import forms
from workshop.web.doors import CONSOLE, TABLE, screen
from workshop.web.language import t
from workshop.web.pages import console_page
from workshop.web.visitor import hand_over, held_pass, runs_workshop

bp = screen("chefs_tables", CONSOLE)
again = screen("chefs_again", TABLE)


class PeopleForm(wtforms.Form):
    names = forms.paragraph("chefs_setup.names", required=False)
    people = forms.several_as_sent()


class TableForm(PeopleForm):
    name = forms.line("console.table_name")


def chefs_log(table: Table) -> Log:
    return log_of(table) if table.game == GAME.id else abort(404)


def debate_timer(table: Table) -> Timer | None:
    """None outside a debate, where an undo may have left one running."""
    debating = step_of(log_of(table).state) in ("elect", "vote")
    return timer_of(table.workshop_id, table.id) if debating else None


def players_of(table: Table) -> list[Seat]:
    """In seat order. Whoever has no place yet comes last."""
    seats = [s for s in table.seats if not (s.host or s.pending or s.participant.observer)]
    return sorted(seats, key=lambda seat: (seat.place is None, seat.place or 0, seat.id))


def free_people(workshop: Workshop) -> list[Participant]:
    """Those who want to play, and are at no unfinished table of this game."""
    busy = {
        seat.participant_id
        for table in workshop.tables
        if table.game == GAME.id and not log_of(table).status.over
        for seat in table.seats
    }
    return [p for p in workshop.participants if p.id not in busy and not p.observer]


def add_people(table: Table, form: PeopleForm) -> None:
    """Seat the ticked participants, then each typed name as someone new."""
    people = [p for p in free_people(table.workshop) if str(p.id) in form.people]
    names = [name for line in form.names.splitlines() if (name := forms.one_line(line))]
    heads = len(players_of(table)) + len(people) + len(names)
    # One of them may yet become the Consultant.
    if heads > MOST_PLAYERS + 1:
        raise forms.Invalid("names", "chefs_setup.too_many", count=heads, most=MOST_PLAYERS)
    if any(len(name) > limits.NAME_LENGTH for name in names):
        raise forms.Invalid("names", "chefs_setup.name_too_long", limit=limits.NAME_LENGTH)
    people += [joining.add_participant(table.workshop, name) for name in names]
    for person in people:
        joining.move(person, table, None)


def _open_lobby(workshop: Workshop, name: str) -> Table:
    return open_table(workshop, name, GAME.id, Settings((), secrets.randbits(52)))


def _first_unused(workshop: Workshop, names: Iterable[str]) -> str:
    taken = {table.name for table in workshop.tables}
    return next(name for name in names if name not in taken)


@bp.get("/chefs/new")
def new(workshop: Workshop) -> str:
    names = (t("chefs_setup.projet", number=number) for number in range(1, limits.TABLES + 2))
    return console_page(
        "chefs/new.html", name=_first_unused(workshop, names), free=free_people(workshop)
    )


@bp.post("/chefs/new")
def create(workshop: Workshop) -> ResponseReturnValue:
    form = forms.checked(TableForm)
    table = _open_lobby(workshop, form.name)
    add_people(table, form)
    return forms.done(go=url_for("chefs_desk.page", table=table))


def _stem(table: Table) -> str:
    """The name that a table shares with its replays."""
    return re.sub(r" \(\d+\)$", "", table.name)[: limits.NAME_LENGTH - 5]


def sequel_of(table: Table) -> Table | None:
    """The unfinished replay of this table, if its Consultant still leads it."""
    for seat in table.seats:
        now = joining.present_seat(seat.participant) if seat.host else None
        if now and now is not seat and now.host and _stem(now.table) == _stem(table):
            return None if log_of(now.table).status.over else now.table
    return None


def _go_on_to(table: Table) -> ResponseReturnValue:
    if not (runs_workshop(table.workshop_id) or held_pass("host", table.workshop_id, table.id)):
        hand_over(Pass(workshop_id=table.workshop_id, kind="host", table_id=table.id))
    return forms.done(go=url_for("chefs_desk.page", table=table))


@again.post("/chefs/again")
def play_again(table: Table) -> ResponseReturnValue:
    log = chefs_log(table)
    if not log.status.over:
        raise Refusal("chefs.not_now")
    if sequel := sequel_of(table):
        return _go_on_to(sequel)
    gone_home = {left.place for left in log.view(ROOM).departures if left.cause == "home"}
    seats = [
        seat
        for seat in sorted(table.seats, key=lambda seat: seat.place or 0)
        if joining.present_seat(seat.participant) is seat
        and not seat.pending
        and seat.place not in gone_home
    ]
    if table.seats and not seats:
        raise Refusal("chefs_setup.already_again")
    names = (f"{_stem(table)} ({number})" for number in range(2, limits.TABLES + 3))
    fresh = _open_lobby(table.workshop, _first_unused(table.workshop, names))
    for seat in seats:
        joining.seat(seat.participant, fresh, None, host=seat.host)
    return _go_on_to(fresh)
