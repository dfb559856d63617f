"""The briefing of Les petits chefs. Its example turn is played through the real rules."""

from functools import cache

from workshop.games.chefs.scenario import opening, play, read_move
from workshop.games.chefs.state import after, state_of
from workshop.games.chefs.view import View, view
from workshop.games.contract import HOST, Json
from workshop.plugins.chefs.content import observer_prompts, role_cards

SLIDES = ("frame", "camps", "rhythm", "powers", "more_powers", "copil", "iteration", "leaving")

PLAYERS = {
    "Alice": "boss",
    "Bilal": "member",
    "Chloé": "coach",
    "David": "member",
    "Emma": "product-manager",
    "Farid": "boss",
    "Gaëlle": "manager",
    "Hugo": "member",
}
BALLOTS = dict.fromkeys(("Bilal", "Chloé", "Emma"), "Farid") | dict.fromkeys(
    ("Alice", "Farid", "Hugo"), "Chloé"
)
# The COPIL is shown before it ends, while its secrets are still on the table.
TURN: dict[str, tuple[Json, ...]] = {
    "copil": ({"probe": "Farid"}, {"dismiss": "David"}),
    "iteration": ({"influence": {}}, {"elect": "Bilal"}, {"vote": BALLOTS}),
}


def worked_turn() -> dict[str, View]:
    """What the Consultant sees in each phase."""
    state = state_of(opening({"players": PLAYERS}))
    views = {}
    for phase, written in TURN.items():
        for number, move in enumerate(written):
            state = after(state, play(state, *read_move(move, number, state.names)))
        views[phase] = view(state, HOST)
    return views


@cache
def material() -> dict[str, object]:
    return {"roles": role_cards(), "prompts": observer_prompts(), "views": worked_turn()}
