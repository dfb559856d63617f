"""The log in sentences. It tells only what the room saw: never a card that was face down."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from workshop.games.bot_names import marked
from workshop.games.contract import Line, Phrase, Recorded, phrase
from workshop.games.entreprise import events as ev
from workshop.games.entreprise.corrections import corrected
from workshop.games.entreprise.deck import Deck
from workshop.games.entreprise.state import State

SPOILERS = (ev.TrapsDeclared, ev.Scored, ev.Finished)
NOTABLE = (ev.Laid, ev.LastRoundAnnounced, ev.Scored, ev.Finished, ev.Handed)


def story(log: Sequence[Recorded[ev.Event]]) -> list[Line]:
    """The game as it was played, with the present names; then what was struck from it."""
    if not log:
        return []
    right = corrected(log)
    started = right[0].event
    assert isinstance(started, ev.Started)
    bots = {e.event.place: e.event.bot for e in log if isinstance(e.event, ev.Handed)}
    names = [marked(name, bool(bots.get(place))) for place, name in enumerate(started.companies)]
    lines = list(_lines(right, started.deck, names))
    if len(right) < len(log):
        kept = {entry.id for entry in right}
        struck = (line for line in _lines(log, started.deck, names) if line.event_id not in kept)
        lines += [replace(line, notable=False, struck=True) for line in struck]
    return lines


def _lines(log: Sequence[Recorded[ev.Event]], deck: Deck, names: list[str]) -> Iterator[Line]:
    """Bookkeeping events have no line."""
    current_round = 1
    for entry in log:
        event = entry.event
        if text := _told(event, deck, names, current_round):
            when = (event.round or 0) if isinstance(event, ev.Laid | ev.Removed) else current_round
            spoils = isinstance(event, SPOILERS)
            yield Line(entry.id, when, text, _topics(event, deck), _notable(event), spoils)
        if isinstance(event, ev.RoundEnded):
            current_round = event.round + 1


def latest(log: Sequence[Recorded[ev.Event]], state: State, count: int) -> list[Line]:
    """The last `count` entries as they were made, corrections included."""
    names = [company.name for company in state.companies]
    current_round = state.round
    lines: list[Line] = []
    for entry in reversed(log):
        if isinstance(entry.event, ev.RoundEnded):
            current_round = entry.event.round
        if text := _told(entry.event, state.deck, names, current_round):
            lines.insert(0, Line(entry.id, current_round, text))
        if len(lines) == count:
            break
    return lines


def _notable(event: ev.Event) -> bool:
    if isinstance(event, ev.Discarded):
        return event.reason == "hand_limit"
    if isinstance(event, ev.PlayEnded):
        return event.early
    return isinstance(event, NOTABLE)


def _topics(event: ev.Event, deck: Deck) -> tuple[str, ...]:
    """Card and activity ids, then card kinds: a house deck's own cards match only by kind."""
    ids = _ids(event)
    return tuple(dict.fromkeys([*ids, *(deck.by_id[id].kind for id in ids if id in deck.by_id)]))


def _ids(event: ev.Event) -> tuple[str, ...]:
    match event:
        case ev.Laid(card=card) | ev.Removed(card=card):
            return (card,)
        case ev.ActivityChosen(activity=activity) | ev.Passed(activity=activity):
            return (activity,)
        case ev.Developed():
            return ("development", *(bonus.card for bonus in event.bonuses))
        case ev.Deployed():
            return ("deployment", *(bonus.card for bonus in event.bonuses))
        case ev.Drew():
            return (event.activity, *(bonus.card for bonus in event.bonuses))
        case ev.TrapsDeclared(cards=cards):
            return cards
        case ev.Scored():
            return tuple(_held_traps(event))
    return ()


def _held_traps(event: ev.Scored) -> list[str]:
    lines = event.score.lines
    return [card for line in lines if line.kind == "traps_in_hand" for card in line.cards]


def _told(event: ev.Event, deck: Deck, names: list[str], current_round: int) -> Phrase | None:
    match event:
        case ev.Started():
            return phrase("card_story.started", companies=names, n=event.rounds)
        case ev.Dealt() | ev.Asked():
            return None
        case ev.GainsTurned():
            return phrase("card_story.gains_turned", n=event.number)
        case ev.Reshuffled():
            return phrase("card_story.reshuffled")
        case ev.RoundEnded():
            return phrase("card_story.round_ended", round=event.round)
        case ev.LastRoundAnnounced():
            return phrase("card_story.last_round", round=event.last)
        case ev.PlayEnded():
            key = "card_story.ended_early" if event.early else "card_story.play_ended"
            return phrase(key, round=event.round)
        case ev.Finished():
            return phrase("card_story.finished", companies=[names[p] for p in event.winners])
        case ev.SheetEntered():
            return phrase("card_story.sheet_entered", n=event.cards)
        case ev.DetailSwitched():
            return phrase("card_story.detail_on" if event.full else "card_story.detail_off")
    text = _told_of_company(event, deck, current_round)
    return Phrase(text.key, {**text.values, "company": names[event.place]})


def _told_of_company(event: ev.Event, deck: Deck, current_round: int) -> Phrase:
    match event:
        case ev.ActivityChosen():
            return phrase("card_story.chose", activity=deck.activity(event.activity).name)
        case ev.Developed():
            return phrase("card_story.developed", n=len(event.teams))
        case ev.Deployed():
            return phrase("card_story.deployed", n=len(event.products))
        case ev.Laid():
            card = deck.by_id[event.card].name
            if event.round in (None, current_round):
                return phrase("card_story.laid", card=card)
            return phrase("card_story.laid_earlier", card=card, round=event.round)
        case ev.Redated():
            card = deck.by_id[event.card].name
            return phrase("card_story.laid_earlier", card=card, round=event.round)
        case ev.Removed():
            return phrase("card_story.removed", card=deck.by_id[event.card].name)
        case ev.Passed():
            return phrase("card_story.passed", activity=deck.activity(event.activity).name)
        case ev.Drew():
            practices = [deck.by_id[bonus.card].name for bonus in event.bonuses]
            if not practices or event.activity == "conference":
                return phrase("card_story.drew", n=len(event.cards))
            extra = sum(bonus.amount for bonus in event.bonuses)
            return phrase("card_story.drew_more", n=len(event.cards), extra=extra, cards=practices)
        case ev.Discarded():
            return phrase(f"card_story.discarded_{event.reason}", n=len(event.cards))
        case ev.LeadTaken():
            return phrase("card_story.lead_taken", round=event.round)
        case ev.Handed():
            return phrase("card_story.bot_came" if event.bot else "card_story.bot_left")
        case ev.TrapsDeclared(cards=()):
            return phrase("card_story.no_traps")
        case ev.TrapsDeclared():
            return phrase("card_story.traps", cards=[deck.by_id[c].name for c in event.cards])
        case ev.Scored():
            traps = [deck.by_id[card].name for card in _held_traps(event)]
            key = "card_story.scored_with_traps" if traps else "card_story.scored"
            return phrase(key, n=event.score.total, cards=traps)
    return phrase("card_story.renamed")
