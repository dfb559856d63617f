"""What a table's log shows, with its corrections applied, and how far it can be trusted."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from workshop.games.contract import Phrase, Recorded, phrase
from workshop.games.entreprise import events as ev
from workshop.games.entreprise.company import LaidCard
from workshop.games.entreprise.corrections import corrected
from workshop.games.entreprise.evolve import state_after
from workshop.games.entreprise.score import Score, score

E = TypeVar("E")


class Stay(NamedTuple):
    """A product's time on its team."""

    place: int
    team: int
    developed: int
    left: int | None  # None while it is still there
    event_ids: tuple[str, ...]


class Evidence:
    def __init__(self, log: Sequence[Recorded[ev.Event]]) -> None:
        self.log = corrected(log)
        self.state = state = state_after(entry.event for entry in log)
        self.companies = state.companies
        self.over = state.phase == "over"
        # How many rounds are finished.
        self.played = state.round if state.phase in ("closing", "over") else state.round - 1
        self.dated = state.detail != "tableau"

    def all(self, kind: type[E]) -> Iterator[tuple[str, E]]:
        return ((entry.id, entry.event) for entry in self.log if isinstance(entry.event, kind))

    @cached_property
    def layings(self) -> dict[int, tuple[str, ev.Laid]]:
        return {event.number: (event_id, event) for event_id, event in self.all(ev.Laid)}

    def laid_ids(self, cards: Iterable[LaidCard]) -> tuple[str, ...]:
        return tuple(self.layings[laid.number][0] for laid in cards if laid.number in self.layings)

    def scored_ids(self, places: Iterable[int]) -> tuple[str, ...]:
        latest = {event.place: event_id for event_id, event in self.all(ev.Scored)}
        return tuple(latest[place] for place in places)

    def score(self, place: int) -> Score:
        """The final score once the game is over, and the live one until then."""
        return self.state.finals[place] if self.over else self.companies[place].score

    def laid_by(self, place: int, round: int) -> list[LaidCard]:
        cards = self.companies[place].laid
        return [laid for laid in cards if laid.round is not None and laid.round <= round]

    def totals_at(self, round: int) -> list[int]:
        """The live scores at the end of a round, by place."""
        return [
            score([laid.card for laid in self.laid_by(place, round)]).total
            for place in range(len(self.companies))
        ]

    @cached_property
    def follows_products(self) -> bool:
        """Whether the log tracks products. A scribe may enter the activities and leave them out."""
        if not self.state.on_paper:
            return True
        return self.state.detail == "moves" and any(self.all(ev.Developed))

    @cached_property
    def stays(self) -> list[Stay]:
        """Each product's stay, unless the team's next product was entered before it had left."""
        open_stays: dict[int, Stay] = {}
        ended = []
        for entry in self.log:
            match entry.event:
                case ev.Developed(round, place, teams):
                    for team in teams:
                        open_stays[team] = Stay(place, team, round, None, (entry.id,))
                case ev.Deployed(round, products=gone) | ev.Laid(round, paid_products=gone):
                    for product in gone:
                        if stay := open_stays.pop(product.team, None):
                            event_ids = (*stay.event_ids, entry.id)
                            ended.append(stay._replace(left=round, event_ids=event_ids))
        return [*ended, *open_stays.values()]

    def as_recorded(self, text: Phrase) -> Phrase:
        """On paper, hedge a claim that something did not happen: the scribe may have missed it."""
        return phrase("card_moment.as_recorded", text=text) if self.state.on_paper else text
