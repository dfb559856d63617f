"""The projector: one table, or a tile among others."""

from dataclasses import replace

from flask import render_template

from workshop.content.names import told_apart
from workshop.games.chefs.roles import MOST_PLAYERS
from workshop.games.chefs.standing import headline
from workshop.games.chefs.state import State
from workshop.games.chefs.story import chapters
from workshop.games.chefs.view import Seat, View, view
from workshop.games.contract import ROOM, Phrase
from workshop.plugins.chefs.names import names_at
from workshop.plugins.chefs.views.tables import debate_timer, players_of
from workshop.store.log import log_of
from workshop.store.models import Table

NAME_LENGTH = 24


def shown_state(table: Table) -> State:
    """With names that are short enough for a seat, and never two alike."""
    state: State = log_of(table).state
    return replace(state, names=tuple(told_apart(state.names, NAME_LENGTH)))


def shown_name(table: Table) -> str:
    tables = table.workshop.tables
    return told_apart([each.name for each in tables], NAME_LENGTH)[tables.index(table)]


def _room_view(table: Table, state: State) -> View:
    room_view = view(state, ROOM)
    if room_view.phase != "lobby":
        return room_view
    names = told_apart(names_at(players_of(table)[:MOST_PLAYERS]), NAME_LENGTH)
    seats = (Seat(place, name, None, None, False) for place, name in enumerate(names))
    return replace(room_view, seats=tuple(seats))


def _latest(state: State) -> tuple[Phrase, ...]:
    """What has been announced in the current Itération."""
    current = [chapter for chapter in chapters(state) if chapter.round == max(state.round, 1)]
    return current[-1].iteration if current and state.phase != "copil" else ()


def _draw(template: str, table: Table) -> str:
    state = shown_state(table)
    return render_template(
        template,
        table=table,
        name=shown_name(table),
        view=_room_view(table, state),
        headline=headline(state),
        lines=_latest(state),
        timer=debate_timer(table),
    )


def one_table(table: Table) -> str:
    return _draw("chefs/projector.html", table)


def tile(table: Table) -> str:
    return _draw("chefs/tile.html", table)
