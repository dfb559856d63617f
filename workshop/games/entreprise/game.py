"""Mon Entreprise Agile, as the rest of the app knows it."""

from workshop.games.contract import Game, Viewer, phrase
from workshop.games.entreprise import events as ev
from workshop.games.entreprise import paper, screen
from workshop.games.entreprise.evolve import evolve
from workshop.games.entreprise.moments import moments
from workshop.games.entreprise.moves import Move
from workshop.games.entreprise.options import Options, options_of
from workshop.games.entreprise.setup import Settings, setup
from workshop.games.entreprise.state import State
from workshop.games.entreprise.story import story
from workshop.games.entreprise.views import View, results, status, view


def options(state: State, viewer: Viewer) -> paper.PaperOptions | Options | None:
    """What the viewer may do. On screen, None unless the table is waiting for their company."""
    if state.on_paper:
        return paper.options(state)
    if viewer.role == "player" and viewer.place is not None:
        return options_of(state, viewer.place)
    return None


def decide(state: State, move: Move) -> list[ev.Event]:
    return paper.decide(state, move) if state.on_paper else screen.play(state, move).events


def prompt(state: State, place: int | None) -> str:
    if place is None:
        return f"{state.phase}-{state.table_entries}"
    if state.on_paper:
        return f"entry-{state.entries[place]}"
    if place in state.waiting:
        return f"{state.task}-{state.round}-{len(state.taken)}"
    return f"waiting-{state.entries[place]}"


def reveals(event: ev.Event) -> bool:
    # A paper table's Gains card is entered after the room has seen it.
    if isinstance(event, ev.GainsTurned):
        return event.from_pile
    return isinstance(event, ev.Dealt | ev.Drew)


GAME: Game[Settings, State, Move, ev.Event, View] = Game(
    id="entreprise-agile",
    title="Mon Entreprise Agile",
    credit=phrase("card_story.credit"),
    phones_per_place=3,
    events=ev.EVENTS,
    setup=setup,
    options=options,
    decide=decide,
    evolve=evolve,
    view=view,
    prompt=prompt,
    # The room sees every move being made, though not the cards in it.
    is_public=lambda event: True,
    reveals=reveals,
    status=status,
    results=results,
    story=story,
    moments=moments,
)
