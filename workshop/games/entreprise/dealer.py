"""The referee of an on-screen table, who also holds the cards and calls each turn."""

from collections.abc import Callable
from typing import TypeAlias

from workshop.games.entreprise import events as ev
from workshop.games.entreprise.chance import shuffled
from workshop.games.entreprise.deck import Activity
from workshop.games.entreprise.options import conference_keep, idle_in, used
from workshop.games.entreprise.referee import Referee
from workshop.games.entreprise.state import Cards, Secrets, State

FIRST_HAND = 4
CONFERENCE_DRAW = 2
INITIATOR_CONFERENCE_DRAW = 5
TASKS: dict[Activity, ev.Task] = {
    "development": "develop",
    "deployment": "deploy",
    "retrospective": "lay",
}

# Puts the discards in their new order. A JSON scenario supplies its own function.
Reshuffle: TypeAlias = Callable[[Secrets], Cards]


def seeded_reshuffle(secrets: Secrets) -> Cards:
    return shuffled(sorted(secrets.discards), secrets.seed, secrets.shuffles + 1)


class Dealer(Referee):
    __slots__ = ("reshuffle",)

    def __init__(self, state: State, reshuffle: Reshuffle = seeded_reshuffle) -> None:
        super().__init__(state)
        self.reshuffle = reshuffle

    def deal(self, seed: int, pile: Cards, gains: tuple[int, ...]) -> None:
        places = range(len(self.state.companies))
        hands = tuple(pile[FIRST_HAND * place : FIRST_HAND * (place + 1)] for place in places)
        self.record(ev.Dealt(seed, hands, pile[FIRST_HAND * len(places) :], gains))
        self._ask("choose", [self.state.lead])

    def draw(
        self, place: int, activity: Activity, count: int, bonuses: tuple[ev.Bonus, ...] = ()
    ) -> None:
        """Draw `count` cards plus the bonuses' extra cards, or as many as are left."""
        cards = self._top(count + sum([bonus.amount for bonus in bonuses]))
        if cards:
            given = used(bonuses, len(cards) - count)
            self.record(ev.Drew(self.state.round, place, activity, cards, given))

    def open_activity(self, initiator: int, activity: Activity) -> None:
        """Start an activity. Companies that visibly have nothing to do in it are skipped."""
        self.record(ev.ActivityChosen(self.state.round, initiator, activity))
        state = self.state
        seats = state.seats_from(initiator)
        if activity == "deployment":
            self.record(ev.GainsTurned(state.round, state.secrets.gains[0], from_pile=True))
        match activity:
            case "conference":
                self._ask("discard", [p for p in seats if self._attend(p, p == initiator)])
            case "coach":
                self.draw(initiator, activity, 1)
            case _:
                self._ask(TASKS[activity], [p for p in seats if activity not in idle_in(state, p)])

    def move_on(self) -> None:
        """Once everyone has answered, start the next activity or round, or end the game."""
        state = self.state
        if state.queue:
            return
        if state.task == "trim":
            self._next_round()
        elif len(state.taken) < len(state.companies):
            self._ask("choose", [(state.lead + len(state.taken)) % len(state.companies)])
        elif state.round >= state.rounds:
            self.end_game()
        else:
            self.pass_the_lead()
            hands, seats = state.secrets.hands, state.seats_from(self.state.lead)
            self._ask("trim", [p for p in seats if len(hands[p]) > state.companies[p].hand_limit])
            if not self.state.queue:
                self._next_round()

    def end_game(self) -> None:
        state = self.state
        hands = [list(hand) for hand in state.secrets.hands]
        if state.task == "discard":
            # Stopped in mid-Conference: don't score drawn cards that a company never chose to keep.
            for place in state.queue:
                for card in state.secrets.drawn[place]:
                    hands[place].remove(card)
        self.end_play()
        self.score_game([tuple(sorted(hand)) for hand in hands])

    def _attend(self, place: int, initiator: bool) -> bool:
        """Draw at a Conference, and return whether the company must then discard."""
        company = self.state.companies[place]
        cards = self._top(INITIATOR_CONFERENCE_DRAW if initiator else CONFERENCE_DRAW)
        if cards:
            kept = used(company.perk("keep_more").sources, len(cards) - 1)
            self.record(ev.Drew(self.state.round, place, "conference", cards, kept))
        return len(cards) > conference_keep(company)

    def _top(self, count: int) -> Cards:
        secrets = self.state.secrets
        if count > len(secrets.pile) and secrets.discards:
            self.record(ev.Reshuffled(self.state.round, self.reshuffle(secrets)))
        return self.state.secrets.pile[:count]

    def _next_round(self) -> None:
        self.record(ev.RoundEnded(self.state.round))
        self._ask("choose", [self.state.lead])

    def _ask(self, task: ev.Task, places: list[int]) -> None:
        if places:
            self.record(ev.Asked(self.state.round, task, tuple(places)))
