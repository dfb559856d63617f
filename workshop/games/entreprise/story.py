"""The log in sentences. It tells only what the room saw: never a card that was face down."""

from collections.abc import Sequence

from workshop.games.bot_names import marked
from workshop.games.contract import Line, Phrase, Recorded, phrase
from workshop.games.entreprise import events as ev
from workshop.games.entreprise.deck import Deck
from workshop.games.entreprise.state import State

NOTABLE = (ev.Laid, ev.Removed, ev.LastRoundAnnounced, ev.Scored, ev.Finished, ev.Handed)


def story(log: Sequence[Recorded[ev.Event]]) -> list[Line]:
    """Every sentence uses the companies' present names. Bookkeeping events have no line."""
    if not log:
        return []
    started = log[0].event
    assert isinstance(started, ev.Started)
    names = list(started.companies)
    for entry in log:
        if isinstance(entry.event, ev.Renamed):
            names[entry.event.place] = entry.event.name
    bots = {e.event.place: e.event.bot for e in log if isinstance(e.event, ev.Handed)}
    names = [marked(name, bool(bots.get(place))) for place, name in enumerate(names)]
    outdated = _outdated(log)
    current_round = 1
    lines = []
    for entry in log:
        event = entry.event
        if text := _told(event, started.deck, names, current_round):
            when = (event.round or 0) if isinstance(event, ev.Laid | ev.Removed) else current_round
            notable = _notable(event) and entry.id not in outdated
            lines.append(Line(entry.id, when, text, _topics(event, started.deck), notable))
        if isinstance(event, ev.RoundEnded):
            current_round = event.round + 1
    return lines


def latest(log: Sequence[Recorded[ev.Event]], state: State, count: int) -> list[Line]:
    """The last `count` lines of the story, without building the whole story."""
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


def _outdated(log: Sequence[Recorded[ev.Event]]) -> set[str]:
    """The event ids of cards laid by mistake, of their removal, and of results since corrected."""
    outdated = set()
    latest: dict[tuple[str, int], str] = {}
    for entry in log:
        match entry.event:
            case ev.Laid(number=number):
                subject = ("card", number)
            case ev.Removed(number=number):
                subject = ("card", number)
                outdated.add(entry.id)
            case ev.Scored(place=place):
                subject = ("score", place)
            case ev.Finished():
                subject = ("winners", 0)
            case _:
                continue
        if subject in latest:
            outdated.add(latest[subject])
        latest[subject] = entry.id
    return outdated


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
