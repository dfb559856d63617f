"""Opening a table, and who sits at it."""

import secrets
from collections.abc import Iterable

from flask import Response, abort, render_template, url_for

from workshop.games.chefs.game import GAME
from workshop.games.chefs.roles import MOST_PLAYERS, deal_of
from workshop.games.chefs.rules import Settings
from workshop.games.chefs.state import State
from workshop.games.chefs.steps import step_of
from workshop.live.region import Region
from workshop.room import joining, namesakes
from workshop.room.opening import free_table_names
from workshop.store import limits, topics
from workshop.store.log import Log, log_of, open_table
from workshop.store.models import Participant, Seat, Table, Timer, Workshop, timer_of
from workshop.web import CONSOLE, blueprint, console_page, forms

bp = blueprint(__name__, CONSOLE)


class PeopleForm(forms.Form):
    names = forms.paragraph("chefs_setup.names", required=False)
    people = forms.several_as_sent()


class TableForm(PeopleForm):
    name = forms.line("console.table_name")


def chefs_log(table: Table) -> Log:
    return log_of(table) if table.game == GAME.id else abort(404)


def debate_timer(table: Table) -> Timer | None:
    """The table's timer, or None outside a debate, even if an undo has left a timer running."""
    debating = step_of(log_of(table).state) in ("elect", "vote")
    return timer_of(table.workshop_id, table.id) if debating else None


def players_of(table: Table) -> list[Seat]:
    """In seat order. Whoever has no place yet comes last."""
    seats = [s for s in table.seats if not (s.host or s.pending or s.participant.observer)]
    return sorted(seats, key=lambda seat: (seat.place is None, seat.place or 0, seat.id))


def free_people(workshop: Workshop) -> list[Participant]:
    """The participants who want to play, and are at no unfinished table of this game."""
    busy = {
        seat.participant_id
        for table in workshop.tables
        if table.game == GAME.id and not log_of(table).status.over
        for seat in table.seats
    }
    return [p for p in workshop.participants if p.id not in busy and not p.observer]


def add_people(table: Table, form: PeopleForm) -> None:
    """Seat the ticked participants, then each typed name: someone on the list, or someone new."""
    people = [p for p in free_people(table.workshop) if str(p.id) in form.people]
    names = [name for line in form.names.splitlines() if (name := forms.one_line(line))]
    listed = namesakes.listed(table.workshop, names)
    heads = len(players_of(table)) + len({*people, *listed} - {None}) + listed.count(None)
    # Allow one extra person, who may become the Consultant.
    if heads > MOST_PLAYERS + 1:
        raise forms.Invalid("names", "chefs_setup.too_many", count=heads, most=MOST_PLAYERS)
    if any(len(name) > limits.NAME_LENGTH for name in names):
        raise forms.Invalid("names", "chefs_setup.name_too_long", limit=limits.NAME_LENGTH)
    for name, known in zip(names, listed, strict=True):
        person = _called_to_play(known) if known else joining.add_participant(table.workshop, name)
        people += [] if person in people else [person]
    for person in people:
        joining.move(person, table, None)


def _called_to_play(person: Participant) -> Participant:
    """A typed name takes nobody from a table, as it may be a namesake's."""
    for seat in person.seats:
        if seat.table.game == GAME.id and not log_of(seat.table).status.over:
            free = namesakes.free_name(person.workshop, person.name)
            raise forms.Invalid(
                "names", "people.already_seated", name=person.name, table=seat.table.name, free=free
            )
    person.observer = False
    return person


def open_lobby(workshop: Workshop, name: str, like: State | None = None) -> Table:
    """The lobby proposes the choices of the game that it is `like`."""
    choices = (deal_of(like.deck), like.with_director, like.delivery) if like else ()
    return open_table(workshop, name, GAME.id, Settings((), secrets.randbits(52), *choices))


def first_unused(workshop: Workshop, names: Iterable[str]) -> str:
    taken = {table.name for table in workshop.tables}
    return next(name for name in names if name not in taken)


@bp.get("/chefs/new")
def new(workshop: Workshop) -> str:
    name = next(free_table_names(workshop, "chefs_seating.project_name"))
    people = Region(draw_people, (workshop,), topics.ALL_BUT_MOVES)
    return console_page("chefs/new.html", {"people": people}, name=name)


def draw_people(workshop: Workshop) -> str:
    return render_template("chefs/people.html", free=free_people(workshop))


@bp.post("/chefs/new")
def create(workshop: Workshop) -> Response:
    form = forms.checked(TableForm)
    table = open_lobby(workshop, form.name)
    add_people(table, form)
    return forms.done(go=url_for("chefs.desk.page", table=table))
