"""Games for tests: written move by move, or played at random."""

import random

from workshop.games.chefs import moves as m
from workshop.games.chefs.events import Counted, PollOpened, is_public
from workshop.games.chefs.roles import SPECIALS, Deal
from workshop.games.chefs.rules import Settings, decide, setup
from workshop.games.chefs.scenario import opening, play, read_move
from workshop.games.chefs.state import after, state_of
from workshop.games.chefs.steps import asked, ballot_options
from workshop.games.contract import Recorded

ROLE_OF = {
    "B": "boss",
    "E": "member",
    "Coach": "coach",
    "Manager": "manager",
    "PM": "product-manager",
    "Secretary": "secretary",
    "Evangelist": "evangelist",
    "Thief": "thief",
}


class Game:
    def __init__(self, events):
        self.events = list(events)
        self.state = state_of(self.events)

    def add(self, events):
        self.events += events
        self.state = after(self.state, events)
        return self

    def do(self, *moves):
        """Moves as the app makes them, or as a scenario writes them."""
        for move in moves:
            if isinstance(move, dict):
                self.add(play(self.state, *read_move(move, 0, self.state.names)))
            else:
                self.add(decide(self.state, move))
        return self

    def __getitem__(self, name):
        return self.state.names.index(name)

    @property
    def step(self):
        return asked(self.state).step

    @property
    def gone(self):
        return [self.state.names[left.place] for left in self.state.departures]

    @property
    def log(self):
        counts = {True: 0, False: 0}
        log = []
        for event in self.events:
            public = is_public(event)
            counts[public] += 1
            log.append(Recorded(f"{'' if public else 's'}{counts[public]}", event))
        return log


def roles_of(names):
    return {name: ROLE_OF[name.rstrip("0123456789")] for name in names.split()}


def written(names, *moves, director=False, spare=()):
    """Players named after their roles, such as "B1 Coach E1 E2"."""
    scenario = {"players": roles_of(names), "director": director, "spare": list(spare)}
    return Game(opening(scenario)).do(*moves)


def numbered(players):
    return tuple(f"P{number + 1}" for number in range(players))


def on_paper(players=12):
    return Game(setup(Settings(numbered(players), 1, delivery="paper")))


def random_table(players, seed):
    rng = random.Random(seed)
    deal = Deal(rng.randint(2, players // 4), tuple(r for r in SPECIALS if rng.random() < 0.7))
    return Game(setup(Settings(numbered(players), seed, deal, rng.random() < 0.6)))


def random_move(state, rng):
    """A move that the options allow, in any way of voting. Now and then someone goes home."""
    offer = asked(state)
    staying = [place for place in state.present if place not in state.copil.excused]
    if staying and rng.random() < 0.01:
        return m.GoHome(rng.choice(staying))
    if offer.spoken:
        return m.Proceed()
    target = rng.choice([*offer.targets, *[None] * offer.may_pass] or [None])
    match offer.step:
        case "steal":
            return m.Steal(rng.choice([*offer.spare, *[None] * offer.may_pass]))
        case "pair":
            return m.Pair(tuple(rng.sample(offer.targets, 2)))
        case "dismiss":
            return m.Dismiss(target, offer.may_catch and rng.random() < 0.1)
        case "influence":
            keep = offer.may_keep and rng.random() < 0.3
            return m.Influence(keep, target if rng.random() < 0.3 else None)
        case "elect" | "vote":
            return _poll_move(state, offer, target, rng)
    kinds = {"probe": m.Probe, "blame": m.Blame, "successor": m.NameSuccessor, "settle": m.Settle}
    return kinds[offer.step](target)


def _poll_move(state, offer, target, rng):
    polls = [event for event in state.history if isinstance(event, PollOpened | Counted)]
    way_chosen = state.poll.tied or (polls and isinstance(polls[-1], PollOpened))
    if state.poll.way == "result" or not way_chosen:
        way = rng.choice(["result", "hands", "ballots", "phones"])
        return m.Declare(target) if way == "result" else m.OpenPoll(way)
    if state.poll.way == "hands":
        return m.CountHands(tuple((place, 1) for place in rng.sample(offer.targets, 2)))
    if rng.random() < 0.2:
        return m.ClosePoll()
    voter = rng.choice(offer.actors)
    target = rng.choice([*ballot_options(state, voter).targets[:3], None])
    return m.Ballot(voter, target, by_phone=state.poll.way == "phones")


def random_game(players, seed):
    """The game after each of its moves."""
    game, rng = random_table(players, seed), random.Random(seed)
    for _ in range(2000):
        yield game.do(random_move(game.state, rng))
        if game.state.over:
            return
    raise AssertionError("the game never ended")
