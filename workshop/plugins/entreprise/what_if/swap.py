"""A card table's scores if one company had laid one more card, one fewer, or a different one."""

from dataclasses import dataclass

from workshop.games.bot_names import shortened
from workshop.games.contract import Phrase, Refusal, phrase
from workshop.games.entreprise.deck import Card
from workshop.games.entreprise.score import ranks, score
from workshop.games.entreprise.views import View
from workshop.plugins.entreprise.short_names import IN_A_COLUMN, with_short_names


@dataclass(frozen=True, slots=True)
class Rank:
    place: int
    name: str
    before: int
    after: int
    rank_before: int
    rank_after: int


@dataclass(frozen=True, slots=True)
class Swap:
    place: int
    removed: Card | None
    added: Card | None
    ranking: tuple[Rank, ...]  # after the swap

    @property
    def company(self) -> Rank:
        return next(rank for rank in self.ranking if rank.place == self.place)

    @property
    def question(self) -> Phrase:
        cards = {"removed": self.removed, "added": self.added}
        names = {role: card.name for role, card in cards.items() if card}
        change = "replaced" if len(names) == 2 else next(iter(names))
        return phrase(f"what_if.swap_{change}", company=shortened(self.company.name), **names)

    @property
    def outcome(self) -> Phrase:
        own = self.company
        key = "what_if.same_rank" if own.rank_after == own.rank_before else "what_if.new_rank"
        if own.after == own.before:
            key = "what_if.same_score"
        old, new = (phrase(f"what_if.rank_{n}") for n in (own.rank_before, own.rank_after))
        return phrase(key, before=own.before, after=own.after, old=old, new=new)


def held_traps(table: View, place: int) -> list[Card]:
    """The traps in hand that the final score revealed. Empty until then: hands are secret."""
    lines = [line for line in table.scores[place].lines if line.kind == "traps_in_hand"]
    return [table.deck.by_id[card] for line in lines for card in line.cards]


def removable(table: View, place: int) -> list[Card]:
    laid = [entry.card for entry in table.companies[place].laid]
    return list(dict.fromkeys([*laid, *held_traps(table, place)]))


def addable(table: View, place: int) -> list[Card]:
    return [card for card in table.deck.cards if not table.companies[place].already_has(card)]


def swap(table: View, place: int, out: str, into: str) -> Swap:
    """`table` is what the room sees. `out` and `into` are cards' ids, and one may be empty."""
    if not 0 <= place < len(table.companies):
        raise Refusal("card_refusal.no_such_company")
    if not out and not into:
        raise Refusal("what_if.pick_a_card")
    removed, added = _among(out, removable(table, place)), _among(into, addable(table, place))
    laid, held = [entry.card for entry in table.companies[place].laid], held_traps(table, place)
    if removed:
        (held if removed in held else laid).remove(removed)
    new = score([*laid, added] if added else laid, held)
    before = [old.total for old in table.scores]
    after = [*before[:place], new.total, *before[place + 1 :]]
    ranking = [
        Rank(seat, company.name, before[seat], after[seat], table.ranks[seat], ranks(after)[seat])
        for seat, company in enumerate(with_short_names(table.companies, IN_A_COLUMN))
    ]
    return Swap(place, removed, added, tuple(sorted(ranking, key=lambda r: r.rank_after)))


def _among(card_id: str, cards: list[Card]) -> Card | None:
    card = next((card for card in cards if card.id == card_id), None)
    if card_id and card is None:
        raise Refusal("what_if.card_moved")
    return card
