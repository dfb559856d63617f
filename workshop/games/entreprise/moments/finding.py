"""The kinds of moment: the practices that each leads to, and how much it weighs."""

from collections.abc import Iterable
from dataclasses import dataclass

from workshop.games.contract import Moment, Phrase
from workshop.games.entreprise.state import Detail

# A moment that is only a question weighs less than any moment found in the log.
QUESTION_WEIGHT = 0.2


@dataclass(frozen=True, slots=True)
class Kind:
    id: str
    needs: Detail
    practices: tuple[str, ...]
    weights: tuple[float, float]  # for the mildest case and for the most striking

    def found(
        self,
        place: int | None,
        text: Phrase,
        question: Phrase,
        strength: float,
        event_ids: Iterable[str],
    ) -> Moment:
        """`place` is None for the whole table, and `strength` counts from 0 to 1."""
        low, high = self.weights
        return Moment(
            id=self.id if place is None else f"{self.id}-{place}",
            kind=self.id,
            text=text,
            question=question,
            practices=self.practices,
            weight=low + (high - low) * min(max(strength, 0), 1),
            needs=self.needs,
            event_ids=tuple(dict.fromkeys(event_ids)),
        )

    def to_ask(self, question: Phrase) -> Moment:
        """A moment that is only a question, for a table whose log has too little detail."""
        return Moment(
            f"{self.id}-ask", self.id, None, question, self.practices, QUESTION_WEIGHT, self.needs
        )
