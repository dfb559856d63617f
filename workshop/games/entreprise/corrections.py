"""A log as it would be if everything had been entered right the first time.

The story, the moments, the charts and the past rounds are all read from it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from workshop.games.bot_names import marked
from workshop.games.contract import Recorded
from workshop.games.entreprise import events as ev

Entry = Recorded[ev.Event]
# The order of a paper round's end, and then of the game's. All else comes before.
CLOSING = (ev.RoundEnded, ev.PlayEnded, ev.TrapsDeclared, ev.Scored, ev.Finished)


def corrected(log: Sequence[Entry]) -> list[Entry]:
    """Mistakes and their corrections are left out. The events that remain keep their ids."""
    first, *rest = log
    started = first.event
    assert isinstance(started, ev.Started)
    names = list(started.companies)
    for entry in rest:
        if isinstance(entry.event, ev.Renamed):
            names[entry.event.place] = marked(entry.event.name, bot=False)
    rest = [entry for entry in rest if not isinstance(entry.event, ev.Renamed)]
    if started.on_paper:
        rest = _in_order_of_play(_last_words(_with_right_cards(rest), started.lead))
    return [Recorded(first.id, replace(started, companies=tuple(names))), *rest]


def _with_right_cards(log: Sequence[Entry]) -> Iterator[Entry]:
    """Each card in its real round, and no trace of a removed one, nor of its products."""
    events = [entry.event for entry in log]
    removed = {event.number for event in events if isinstance(event, ev.Removed)}
    rounds = {event.number: event.round for event in events if isinstance(event, ev.Redated)}
    for entry in log:
        match event := entry.event:
            case ev.Laid(number=number):
                if number not in removed:
                    yield Recorded(entry.id, replace(event, round=rounds.get(number, event.round)))
            case ev.Developed():
                if teams := tuple(team for team in event.teams if team not in removed):
                    yield Recorded(entry.id, replace(event, teams=teams))
            case ev.Deployed():
                if products := tuple(each for each in event.products if each.team not in removed):
                    yield Recorded(entry.id, replace(event, products=products))
            case ev.Removed() | ev.Redated() | ev.SheetEntered():
                pass
            case _:
                yield entry


def _last_words(log: Iterable[Entry], first_lead: int) -> list[Entry]:
    """Of several entries about one thing, the last. It goes too if it says what goes unsaid."""
    kept = []
    settled: set[object] = set()
    for entry in reversed(list(log)):
        event, subjects = entry.event, _subjects(entry.event)
        no_traps = isinstance(event, ev.TrapsDeclared) and not event.cards
        if settled.isdisjoint(subjects) and not no_traps and event != ev.LeadTaken(1, first_lead):
            kept.append(entry)
        settled.update(subjects)
    return kept[::-1]


def _subjects(event: ev.Event) -> tuple[object, ...]:
    match event:
        case ev.ActivityChosen(round, place, activity):
            return ("chooser", round, place), ("activity", round, activity)
        case ev.GainsTurned() | ev.LeadTaken() | ev.Finished():
            return ((type(event), event.round),)
        case ev.TrapsDeclared() | ev.Scored():
            return ((type(event), event.place),)
    return ()


def _in_order_of_play(log: Iterable[Entry]) -> list[Entry]:
    timed = []
    now = 1
    for entry in log:
        timed.append((_time_of(entry.event, now), entry))
        if isinstance(entry.event, ev.RoundEnded):
            now = entry.event.round + 1
    return [entry for _, entry in sorted(timed, key=lambda pair: pair[0])]


def _time_of(event: ev.Event, now: int) -> tuple[int, ...]:
    """A sort key: the round, then how late in it."""
    match event:
        case ev.Laid(round):
            return round or now, 0
        case ev.LeadTaken(round):
            return round - 1, 1  # the lead moves just before a round ends
        case ev.TrapsDeclared(place=place) | ev.Scored(place=place):
            return now, 2, CLOSING.index(type(event)), place
    return (now, 2, CLOSING.index(type(event))) if isinstance(event, CLOSING) else (now, 0)
