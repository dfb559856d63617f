"""The decisions of an on-screen card game, and what else the company could have done."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from workshop.games.contract import Phrase, Recorded, Words, phrase, player
from workshop.games.entreprise import events as ev
from workshop.games.entreprise import moves
from workshop.games.entreprise.appraisal import CARD
from workshop.games.entreprise.bots import Player
from workshop.games.entreprise.evolve import evolve
from workshop.games.entreprise.options import (
    ChooseOptions,
    DeployOptions,
    DevelopOptions,
    DiscardOptions,
    LayOptions,
    options_of,
)
from workshop.games.entreprise.screen import Turn
from workshop.games.entreprise.state import State
from workshop.games.entreprise.views import view

MOST_ALTERNATIVES = 3
SUGGESTIONS = 3
# What a product earns beyond the card that it is made of, roughly.
PRODUCT = 1.5 * CARD
STAKE = 0.3


@dataclass(frozen=True)
class Decision:
    event_id: str
    state: State  # just before the decision
    played: Turn
    gains_turned: int  # the number of Gains cards turned so far

    @property
    def place(self) -> int:
        return self.played.place

    @cached_property
    def judge(self) -> Player:
        return Player(view(self.state, player(self.place)), self.place, None)

    @cached_property
    def alternatives(self) -> list[Turn]:
        """The main other moves, the most promising first. No two have the same label."""
        others, labels = [], [self.label(self.played)]
        for move in sorted(self._candidates(), key=lambda move: -self.promise(move)):
            if self.label(move) not in labels:
                others.append(move)
                labels.append(self.label(move))
        return others[:MOST_ALTERNATIVES]

    @property
    def doubt(self) -> float:
        """A bot's rating: highest for a missed chance, then for a choice between good moves."""
        other = self.promise(self.alternatives[0])
        return other - self.promise(self.played) + STAKE * max(0, other)

    def promise(self, move: Turn) -> float:
        worths = self.judge.worths
        match move:
            case moves.Choose():
                return CARD * self.judge.appeal(move.activity)
            case moves.Buy():
                price = CARD / 2 * (len(move.pay) + len(move.pay_products))
                return 0 if move.card is None else worths[move.card] - price
            case moves.Discard():
                # A kept card may never be laid, so it counts for only part of its worth.
                return -sum(worths[card] for card in move.cards) / 4
        return 0 if self.judge.spent else PRODUCT * len(move.teams)

    def label(self, move: Turn) -> Phrase:
        deck = self.state.deck
        match move:
            case moves.Choose():
                return phrase("what_if.choose", activity=deck.activity(move.activity).name)
            case moves.Buy(card=str(card)):
                return phrase("what_if.lay", card=deck.by_id[card].name)
            case moves.Buy():
                return phrase("what_if.lay_nothing")
            case moves.Discard():
                return self._discard_label(move)
        verb = "develop" if isinstance(move, moves.Develop) else "deploy"
        count = len(move.teams)
        return phrase(f"what_if.{verb}", n=count) if count else phrase(f"what_if.{verb}_nothing")

    def _discard_label(self, move: moves.Discard) -> Phrase:
        options = options_of(self.state, self.place)
        assert isinstance(options, DiscardOptions)
        kept = list((Counter(options.among) - Counter(move.cards)).elements())
        if len(kept) <= len(move.cards):
            return phrase("what_if.keep", cards=self._names(kept))
        return phrase("what_if.discard", cards=self._names(move.cards))

    def _names(self, cards: Sequence[str]) -> list[Words]:
        return [self.state.deck.by_id[card].name for card in sorted(cards)]

    def _candidates(self) -> Iterator[Turn]:
        place, judge = self.place, self.judge
        match options := options_of(self.state, place):
            case ChooseOptions():
                yield from (moves.Choose(place, activity) for activity in options.activities)
            case DevelopOptions():
                for count in range(options.most + 1):
                    teams = judge.best_teams(options.teams)[:count]
                    yield moves.Develop(place, teams, judge.worst(options.hand, count))
            case DeployOptions():
                for count in range(options.most + 1):
                    yield moves.Deploy(place, judge.best_teams(options.teams)[:count])
            case LayOptions():
                yield moves.Buy(place, None)
                # Nobody wonders whether they should have laid a trap.
                buys = [buy for _, buy in judge.purchases(options)]
                yield from (buy for buy in buys if judge.worths[buy.card or ""] >= 0)
            case DiscardOptions():
                for kept in range(len(options.among)):
                    others = options.among[:kept] + options.among[kept + 1 :]
                    yield moves.Discard(place, judge.worst(others, options.number))


def decisions(log: Sequence[Recorded[ev.Event]]) -> list[Decision]:
    """Every move that had an alternative, in order."""
    candidates, state, turned = [], None, 0
    for entry in log:
        if state and not state.on_paper and (move := _move_of(entry.event)):
            candidates.append(Decision(entry.id, state, move, turned))
        turned += isinstance(entry.event, ev.GainsTurned)
        state = evolve(state, entry.event)
    return [decision for decision in candidates if decision.alternatives]


def worth_a_look(among: Sequence[Decision]) -> list[Decision]:
    """The most doubtful decisions: people's before bots', from as many companies as possible."""
    left, chosen = list(among), list[Decision]()

    def interest(decision: Decision) -> tuple[bool, int, float]:
        repeats = sum(other.place == decision.place for other in chosen)
        return decision.place not in decision.state.bots, -repeats, decision.doubt

    while left and len(chosen) < SUGGESTIONS:
        chosen.append(max(left, key=interest))
        left = [decision for decision in left if decision is not chosen[-1]]
    return chosen


def _move_of(event: ev.Event) -> Turn | None:
    match event:
        case ev.ActivityChosen():
            return moves.Choose(event.place, event.activity)
        case ev.Developed():
            return moves.Develop(event.place, event.teams, event.cards)
        case ev.Deployed():
            return moves.Deploy(event.place, tuple(product.team for product in event.products))
        case ev.Laid():
            teams = tuple(product.team for product in event.paid_products)
            return moves.Buy(event.place, event.card, event.paid, teams)
        case ev.Discarded():
            return moves.Discard(event.place, event.cards)
        case ev.Passed(activity="development"):
            return moves.Develop(event.place, ())
        case ev.Passed(activity="deployment"):
            return moves.Deploy(event.place, ())
        case ev.Passed():
            return moves.Buy(event.place, None)
    return None
