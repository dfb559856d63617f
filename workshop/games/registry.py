"""The published games' rules by id, for a program that uses them without the app."""

from workshop.games.chefs.game import GAME as CHEFS
from workshop.games.contract import AnyGame
from workshop.games.entreprise.game import GAME as ENTREPRISE

# A game's id, and the name of its package here.
PACKAGES = {ENTREPRISE.id: "entreprise", CHEFS.id: "chefs"}


def game_of(game_id: str) -> AnyGame:
    games: dict[str, AnyGame] = {ENTREPRISE.id: ENTREPRISE, CHEFS.id: CHEFS}
    return games[game_id]
