"""The projector: one table, a tile among others, and the whole story at the end."""

from collections.abc import Iterator
from dataclasses import replace

from flask import render_template

from workshop.content.names import told_apart
from workshop.games.chefs.roles import MOST_PLAYERS
from workshop.games.chefs.standing import headline
from workshop.games.chefs.state import State
from workshop.games.chefs.story import Chapter, chapters
from workshop.games.chefs.view import Seat, View, table_at, view
from workshop.games.contract import ROOM, Phrase
from workshop.plugins.chefs.names import names_at
from workshop.plugins.chefs.views.tables import debate_timer, players_of
from workshop.store.log import log_of
from workshop.store.models import Table

NAME_LENGTH = 24
LINES_A_PAGE = 7


def _state(table: Table) -> State:
    state: State = log_of(table).state
    return replace(state, names=tuple(told_apart(state.names, NAME_LENGTH)))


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
    state = _state(table)
    return render_template(
        template,
        table=table,
        view=_room_view(table, state),
        headline=headline(state),
        lines=_latest(state),
        timer=debate_timer(table),
    )


def one_table(table: Table) -> str:
    return _draw("chefs/projector.html", table)


def tile(table: Table) -> str:
    return _draw("chefs/tile.html", table)


def _pages(state: State) -> list[Chapter]:
    return [page for chapter in chapters(state) for page in _split(chapter)]


def _split(chapter: Chapter) -> Iterator[Chapter]:
    """Split a long chapter: one page for its COPIL, and as many as needed for its Itération."""
    if len(chapter.copil) + len(chapter.iteration) <= LINES_A_PAGE:
        yield chapter
        return
    if chapter.copil:
        yield replace(chapter, iteration=())
    for start in range(0, len(chapter.iteration), LINES_A_PAGE):
        yield replace(chapter, copil=(), iteration=chapter.iteration[start : start + LINES_A_PAGE])


def finale_steps(table: Table) -> int:
    """One step for the cards as dealt, one for each page of the story, and one for the winners."""
    return len(_pages(log_of(table).state)) + 2


def finale(table: Table, step: int) -> str:
    state = _state(table)
    pages = _pages(state)
    if step > len(pages):
        return one_table(table)
    chapter = pages[step - 1] if step else None
    past = table_at(state, chapter.round if chapter else 0)
    # The winners are shown only on the last screen.
    seats = tuple(replace(seat, won=False) for seat in past.seats)
    past = replace(past, seats=seats)
    return render_template("chefs/finale.html", table=table, view=past, chapter=chapter)


def as_it_stood(table: Table, round: int) -> str:
    state = _state(table)
    past = table_at(state, round)
    pages = [page for page in _pages(state) if page.round == past.round]
    chapter = pages[-1] if pages else None
    return render_template("chefs/finale.html", table=table, view=past, chapter=chapter)
