"""The projector looks back: the whole story at the end, or the table after one round."""

from collections.abc import Iterator
from dataclasses import replace

from flask import render_template

from workshop.games.chefs.roles import Role
from workshop.games.chefs.state import State
from workshop.games.chefs.story import Chapter, chapters
from workshop.games.chefs.view import View, copil_at, table_at
from workshop.plugins.chefs.views.projector import one_table, shown_name, shown_state
from workshop.store.log import log_of
from workshop.store.models import Table

LINES_A_PAGE = 7
# The picture beside each sentence of a COPIL.
TOLD_OF: dict[Role, tuple[str, ...]] = {
    "thief": ("stole", "stole_nothing"),
    "evangelist": ("paired", "pair_noted"),
    "coach": ("probed",),
    "boss": ("dismissed", "dismissed_nobody"),
    "secretary": ("caught", "caught_instead"),
    "product-manager": ("kept", "expelled", "both"),
}
ACTORS = {f"chefs_story.{key}": role for role, keys in TOLD_OF.items() for key in keys}


def _pages(state: State) -> list[Chapter]:
    return [page for chapter in chapters(state) for page in _split(chapter)]


def _split(chapter: Chapter) -> Iterator[Chapter]:
    """One page for its COPIL, and as many as needed for its Itération."""
    if chapter.copil:
        yield replace(chapter, iteration=())
    for start in range(0, len(chapter.iteration), LINES_A_PAGE):
        yield replace(chapter, copil=(), iteration=chapter.iteration[start : start + LINES_A_PAGE])


def _draw(table: Table, state: State, past: View, chapter: Chapter | None) -> str:
    thief_chooses = past.round == 0 or (past.round, past.phase) == (1, "copil")
    return render_template(
        "chefs/finale.html",
        table=table,
        name=shown_name(table),
        view=past,
        chapter=chapter,
        actors=ACTORS,
        spare=state.spare if state.over and thief_chooses else (),
    )


def steps(table: Table) -> int:
    """One step for the cards as dealt, one for each page of the story, and one for the winners."""
    return len(_pages(log_of(table).state)) + 2


def render(table: Table, step: int) -> str:
    state = shown_state(table)
    pages = _pages(state)
    if step > len(pages):
        return one_table(table)
    if not step:
        return _draw(table, state, table_at(state, 0), None)
    page = pages[step - 1]
    past = (copil_at if page.copil else table_at)(state, page.round)
    # The winners are shown only on the last screen.
    seats = tuple(replace(seat, won=False) for seat in past.seats)
    return _draw(table, state, replace(past, seats=seats, ending=None), page)


def as_it_stood(table: Table, round: int) -> str:
    state = shown_state(table)
    past = table_at(state, round)
    chapter = next((each for each in reversed(chapters(state)) if each.round == past.round), None)
    if chapter and len(chapter.copil) + len(chapter.iteration) > LINES_A_PAGE:
        *_, chapter = _split(chapter)
    return _draw(table, state, past, chapter)
