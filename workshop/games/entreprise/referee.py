"""What paper and on-screen tables do alike: rounds, the end, the final scores."""

from collections.abc import Sequence

from workshop.games.contract import Refusal
from workshop.games.entreprise import events as ev
from workshop.games.entreprise.company import Company
from workshop.games.entreprise.deck import Card, Deck
from workshop.games.entreprise.evolve import evolve
from workshop.games.entreprise.score import ranks, score
from workshop.games.entreprise.setup import ROUNDS, checked_name
from workshop.games.entreprise.state import Cards, State


class Referee:
    """Collects one move's events, and applies each to `state`."""

    __slots__ = ("events", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[ev.Event] = []

    def record(self, event: ev.Event) -> None:
        self.events.append(event)
        self.state = evolve(self.state, event)

    def pass_the_lead(self) -> None:
        state = self.state
        self.record(ev.LeadTaken(state.round + 1, (state.lead + 1) % len(state.companies)))

    def end_play(self) -> None:
        self.record(ev.PlayEnded(self.state.round, early=self.state.round < self.state.rounds))

    def announce_last_round(self, last: int | None) -> None:
        state = self.state
        check_playing(state)
        # Once hands are being trimmed, the round is over and can no longer be made the last.
        earliest = state.round + (state.task == "trim")
        last = earliest if last is None else last
        if not earliest <= last <= ROUNDS[-1]:
            raise Refusal("card_refusal.round_between", low=earliest, high=ROUNDS[-1])
        self.record(ev.LastRoundAnnounced(state.round, last))

    def rename(self, place: int, name: str) -> None:
        state = self.state
        if name == company_at(state, place).name:
            return
        others = [company.name for seat, company in enumerate(state.companies) if seat != place]
        self.record(ev.Renamed(state.round, place, checked_name(name, others)))

    def score_game(self, hands: Sequence[Cards]) -> None:
        """Record the final scores, or after a correction only the scores that changed."""
        state = self.state
        finals = [
            score([laid.card for laid in company.laid], [state.deck.by_id[card] for card in hand])
            for company, hand in zip(state.companies, hands, strict=True)
        ]
        for place, final in enumerate(finals):
            if state.finals.get(place) != final:
                self.record(ev.Scored(state.round, place, final))
        ranked = enumerate(ranks([final.total for final in finals]))
        winners = tuple(place for place, rank in ranked if rank == 1)
        if winners != state.winners:
            self.record(ev.Finished(state.round, winners))


def check_playing(state: State) -> None:
    if state.phase == "lobby":
        raise Refusal("card_refusal.not_dealt")
    if state.phase != "playing":
        raise Refusal("card_refusal.play_over")


def company_at(state: State, place: int) -> Company:
    if not 0 <= place < len(state.companies):
        raise Refusal("card_refusal.no_such_company")
    return state.companies[place]


def card_of(deck: Deck, card_id: str) -> Card:
    if card_id not in deck.by_id:
        raise Refusal("card_refusal.no_such_card", card=card_id)
    return deck.by_id[card_id]


def product_of(state: State, company: Company, team: int) -> ev.Product:
    """A team's product as it is deployed, with its gain if the Gains card is known."""
    laid = company.find(team)
    assert laid is not None
    gain = laid.card.gains[state.gains_card - 1] if state.gains_card else None
    return ev.Product(team, company.products.get(team), gain)
