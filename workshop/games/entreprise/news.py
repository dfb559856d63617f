"""What a company on screen is told of its last move and of what has happened to it since."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from workshop.games.contract import Phrase, Recorded, phrase
from workshop.games.entreprise import events as ev
from workshop.games.entreprise.deck import Deck
from workshop.games.entreprise.state import Cards

MOVES = (ev.ActivityChosen, ev.Developed, ev.Deployed, ev.Laid, ev.Passed, ev.Discarded)


class News(NamedTuple):
    bonuses: tuple[Phrase, ...]  # which practice gave what
    missed: Phrase | None  # why the company was skipped in the latest activity
    fresh: Cards  # secret: the cards drawn since the company's last move


def news(log: Sequence[Recorded[ev.Event]], deck: Deck, place: int) -> News:
    recent = _since_last_move(log, place)
    own = [
        event
        for event in recent
        if isinstance(event, ev.Developed | ev.Deployed | ev.Laid | ev.Drew)
        and event.place == place
    ]
    return News(
        tuple(text for event in own for text in _bonuses(event, deck)),
        _missed(recent, place),
        tuple(card for event in own if isinstance(event, ev.Drew) for card in event.cards),
    )


def _since_last_move(log: Sequence[Recorded[ev.Event]], place: int) -> list[ev.Event]:
    recent = []
    for entry in reversed(log):
        recent.append(entry.event)
        if isinstance(entry.event, MOVES) and entry.event.place == place:
            break
    return recent[::-1]


def _bonuses(event: ev.Developed | ev.Deployed | ev.Laid | ev.Drew, deck: Deck) -> Iterator[Phrase]:
    match event:
        case ev.Laid():
            key = "card_news.saved"
        case ev.Drew(activity="conference"):
            key = "card_news.kept"
        case ev.Drew():
            key = "card_news.drawn"
        case _:
            key = "card_news.product"
    for bonus in event.bonuses:
        yield phrase(key, card=deck.by_id[bonus.card].name, n=bonus.amount)


def _missed(recent: list[ev.Event], place: int) -> Phrase | None:
    missed = None
    for event in recent:
        match event:
            case ev.ActivityChosen(activity=activity):
                everyone = activity in ("development", "deployment", "retrospective")
                missed = phrase(f"card_news.missed_{activity}") if everyone else None
            case ev.Asked(task="develop" | "deploy" | "lay") if place in event.places:
                missed = None
    return missed
