"""Card tables for tests: played move by move, or at random from the options alone."""

import random
from dataclasses import replace

from workshop.games.contract import Recorded, player
from workshop.games.entreprise import moves
from workshop.games.entreprise.company import LaidCard
from workshop.games.entreprise.evolve import state_after
from workshop.games.entreprise.game import GAME
from workshop.games.entreprise.options import (
    ChooseOptions,
    DeployOptions,
    DevelopOptions,
    LayOptions,
)
from workshop.games.entreprise.setup import Settings
from workshop.plugins.entreprise.content import standard_deck

NAMES = ("Pixel", "Zénith", "Kraken", "Moka")


class Table:
    def __init__(self, companies=2, deck=None, **settings):
        self.events = GAME.setup(Settings(deck or standard_deck(), NAMES[:companies], **settings))
        self.state = state_after(self.events)

    def play(self, *played):
        """Returns the events of the last move."""
        for move in played:
            events = GAME.decide(self.state, move)
            self.events += events
            self.state = state_after(events, self.state)
        return events

    @property
    def log(self):
        return [Recorded(str(number), event) for number, event in enumerate(self.events, 1)]

    def options(self, place):
        return GAME.options(self.state, player(place))

    def hand(self, place):
        return sorted(self.state.secrets.hands[place])


def dealt(companies=2, **settings):
    table = Table(companies, on_paper=False, **settings)
    table.play(moves.Deal())
    return table


def staged(laid=(), hand=(), products=0, rival_hand=(), **secrets):
    """Two companies. The first leads, with these cards and a product on its first teams."""
    table = dealt(lead=0)
    state = table.state
    company = state.companies[0]
    for number, card in enumerate(laid, 2):
        company = company.with_card(LaidCard(number, state.deck.by_id[card], 1))
    busy = [team.number for team in company.teams[:products]]
    secrets = {"gains": (1, 2, 3, 4), "faces": dict.fromkeys(busy, "humour"), **secrets}
    table.state = state._replace(
        companies=(company._replace(products=dict.fromkeys(busy, 1)), state.companies[1]),
        next_number=2 + len(laid),
        secrets=state.secrets._replace(hands=(tuple(hand), tuple(rival_hand)), **secrets),
    )
    return table


def random_move(options, place, rng):
    """Any move that the options allow, with a taste for doing something."""
    if isinstance(options, ChooseOptions):
        return moves.Choose(place, rng.choice(options.activities))
    if isinstance(options, DevelopOptions | DeployOptions):
        count = rng.choice([options.most, rng.randint(0, options.most)])
        teams = tuple(rng.sample(options.teams, count))
        if isinstance(options, DeployOptions):
            return moves.Deploy(place, teams)
        return moves.Develop(place, teams, tuple(rng.sample(options.hand, count)))
    if isinstance(options, LayOptions):
        return _random_purchase(options, place, rng)
    return moves.Discard(place, tuple(rng.sample(options.among, options.number)))


def _random_purchase(options, place, rng):
    offers = [offer for offer in options.offers if not offer.obstacle]
    if not offers or rng.random() < 0.1:
        return moves.Buy(place, None)
    offer = rng.choice(offers)
    others = list(options.hand)
    others.remove(offer.card.id)
    cards, products = rng.choice(options.payments(offer.cost))
    pay, teams = rng.sample(others, cards), rng.sample(options.products, products)
    return moves.Buy(place, offer.card.id, tuple(pay), tuple(teams))


def random_turns(table, seed):
    """Yields each move of a random game just before playing it."""
    rng = random.Random(seed)
    while table.state.phase == "playing":
        place = rng.choice(table.state.waiting)
        move = random_move(table.options(place), place, rng)
        yield move
        table.play(move)


def random_game(seed, companies=4, **settings):
    table = dealt(companies, seed=seed, **settings)
    for _ in random_turns(table, seed):
        pass
    return table


def with_other_secrets(state, but=None):
    def hidden(cards):
        return ("test-team",) * len(cards)

    def each_hidden(hands):
        return tuple(hand if place == but else hidden(hand) for place, hand in enumerate(hands))

    secrets = state.secrets
    return state._replace(
        secrets=secrets._replace(
            seed=secrets.seed + 1,
            hands=each_hidden(secrets.hands),
            drawn=each_hidden(secrets.drawn),
            pile=hidden(secrets.pile),
            discards=hidden(secrets.discards),
            faces=dict.fromkeys(secrets.faces, "test-team"),
            gains=secrets.gains[::-1],
        )
    )


def without_faces(event):
    fields = [name for name in ("cards", "paid", "pile") if hasattr(event, name)]
    return replace(event, **{name: ("humour",) * len(getattr(event, name)) for name in fields})
