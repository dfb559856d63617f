"""The briefing of Mon Entreprise Agile. Its example round is played through the real rules."""

from functools import cache

from flask import render_template

from workshop.games.entreprise import moves
from workshop.games.entreprise.company import HAND_LIMIT
from workshop.games.entreprise.dealer import FIRST_HAND, Dealer
from workshop.games.entreprise.deck import GAINS_CARDS, activity_text
from workshop.games.entreprise.evolve import state_after
from workshop.games.entreprise.game import GAME
from workshop.games.entreprise.score import score
from workshop.games.entreprise.screen import play
from workshop.games.entreprise.setup import Settings, setup
from workshop.games.entreprise.state import State
from workshop.plugins.entreprise.content import standard_deck
from workshop.plugins.entreprise.house_cards import differences
from workshop.room.seats import tables_in_play
from workshop.store.log import log_of
from workshop.store.models import Workshop

SLIDES = ("goal", "families", "paying", "round", "develop", "deploy", "lay", "score")
CARDS_A_SLIDE = 3

COMPANIES = ("Moka", "Kraken", "Pixel")
MOKA, KRAKEN, YOU = range(3)
HANDS = (
    ("respect", "devops", "social", "mmog"),
    ("courage", "agile-hr", "education", "mmog"),
    ("social", "clean-code", "trust", "mmog"),
)
NEXT_CARDS = ("education", "humour")
YOUR_TEAM = YOU  # starting teams are numbered in seat order
# Each activity of the round, with the moves that carry it out.
ROUND: dict[str, tuple[moves.Move, ...]] = {
    "develop": (
        moves.Choose(MOKA, "development"),
        moves.Develop(MOKA, ()),
        moves.Develop(KRAKEN, ()),
        moves.Develop(YOU, (YOUR_TEAM,), ("mmog",)),
    ),
    "deploy": (moves.Choose(KRAKEN, "deployment"), moves.Deploy(YOU, (YOUR_TEAM,))),
    "lay": (moves.Choose(YOU, "retrospective"), moves.Buy(YOU, "social", ("trust", "humour"))),
}
FINAL_TABLEAU = (
    *("advergame", "social", "mmog", "clean-code", "continuous-delivery"),
    *("trust", "courage", "respect"),
)
FINAL_HAND = ("detailed-planning",)


def worked_round() -> dict[str, State]:
    """The game's state after the deal, then after each activity."""
    dealer = Dealer(state_after(setup(Settings(standard_deck(), COMPANIES, 16, False, MOKA))))
    dealer.deal(0, (*(card for hand in HANDS for card in hand), *NEXT_CARDS), GAINS_CARDS)
    state = dealer.state
    states = {"dealt": state}
    for name, played in ROUND.items():
        for move in played:
            state = play(state, move).state
        states[name] = state
    return states


@cache
def material() -> dict[str, object]:
    deck = standard_deck()
    laid, held = ([deck.by_id[card] for card in cards] for cards in (FINAL_TABLEAU, FINAL_HAND))
    return {
        "deck": deck,
        "activity_text": activity_text,
        "first_hand": FIRST_HAND,
        "hand_limit": HAND_LIMIT,
        "states": worked_round(),
        "you": YOU,
        "purchase": ROUND["lay"][-1],
        "final": score(laid, held),
    }


def house_slides(workshop: Workshop) -> list[str]:
    """What differs in the house decks of the tables in play, a few cards at a time."""
    decks = (log_of(table).state.deck for table in tables_in_play(workshop, GAME.id))
    found = list(filter(None, map(differences, decks)))
    changed = list(dict.fromkeys(card for each in found for card in each.changed))
    removed = list(dict.fromkeys(card.name for each in found for card in each.removed))
    pages = [changed[n : n + CARDS_A_SLIDE] for n in range(0, len(changed), CARDS_A_SLIDE)]
    return [
        render_template("entreprise/house_slide.html", game=GAME, cards=cards, removed=removed)
        for cards in pages + [[]] * bool(removed)
    ]
