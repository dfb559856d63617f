"""The game in sentences. What was secret is told only once the game is over."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from workshop.games.chefs import events as e
from workshop.games.chefs.roles import Role, role_name
from workshop.games.chefs.state import State, state_of
from workshop.games.contract import Line, Person, Phrase, Recorded, phrase


@dataclass(frozen=True, slots=True)
class Chapter:
    round: int
    copil: tuple[Phrase, ...]
    iteration: tuple[Phrase, ...]


def person(state: State, place: int) -> Person:
    alias = phrase("chefs_story.alias", seat=place + 1)
    if place in state.bots:
        alias = phrase("chefs_story.bot", who=alias)
    return Person(state.names[place], alias)


def people(state: State, places: Sequence[int]) -> list[Person]:
    return [person(state, place) for place in places]


def story(log: Sequence[Recorded[e.Event]]) -> list[Line]:
    state = state_of(entry.event for entry in log)
    standing = as_corrected(state, log)
    standing_ids = {entry.id for entry in standing}
    struck = _lines(state, [entry for entry in log if entry.id not in standing_ids])
    return [*_lines(state, standing), *(replace(x, notable=False, struck=True) for x in struck)]


def _lines(state: State, log: Sequence[Recorded[e.Event]]) -> Iterator[Line]:
    for entry, round in zip(log, rounds_of([entry.event for entry in log]), strict=True):
        if text := tell(state, entry.event):
            yield Line(entry.id, round, text, _topics(state, entry.event), _notable(entry.event))


def as_corrected(state: State, log: Sequence[Recorded[e.Event]]) -> Sequence[Recorded[e.Event]]:
    """The log as it would be had each entry on paper been made once, right, and in its turn."""
    if state.delivery != "paper":
        return log
    latest = {entry.event: entry for entry in log}
    return [latest[event] for event in _in_turn(state)]


def _in_turn(state: State) -> list[e.Event]:
    def last(kind: type[e.Event]) -> list[e.Event]:
        return [event for event in state.history if isinstance(event, kind)][-1:]

    return [*last(e.Seated), *last(e.PairNoted), *state.departures, *last(e.Ended)]


def chapters(state: State) -> list[Chapter]:
    """Round by round: what was done with eyes closed, then in the open."""
    events = _in_turn(state) if state.delivery == "paper" else state.history
    sentences = [
        (round, e.is_public(event), text)
        for event, round in zip(events, rounds_of(events), strict=True)
        if _notable(event) and not isinstance(event, e.Ended) and (text := tell(state, event))
    ]
    rounds = {round: list(lines) for round, lines in groupby(sentences, key=lambda line: line[0])}
    return [
        Chapter(
            round,
            copil=tuple(text for _, public, text in lines if not public),
            iteration=tuple(text for _, public, text in lines if public),
        )
        for round, lines in rounds.items()
    ]


def news(state: State) -> list[Phrase]:
    """What the last move did, for the Consultant to announce."""
    lines: list[Phrase] = []
    for event in reversed(state.history):
        if isinstance(event, e.Secret | e.Seated | e.CopilOpened):
            break
        if text := tell(state, event):
            lines.insert(0, text)
        handed_on = isinstance(event, e.Appointed) and event.how == "succession"
        if handed_on or isinstance(event, e.IterationOpened | e.Counted | e.Settled | e.Blamed):
            break
    return lines


def rounds_of(events: Sequence[e.Event]) -> Iterator[int]:
    """Each event's round. Events before the first COPIL count as round 1."""
    round = 1
    for event in events:
        round = max(getattr(event, "round", round), 1)
        yield round


def tell(state: State, event: e.Event) -> Phrase | None:
    """An event in a sentence, or None if it is only bookkeeping, or still a secret."""
    if isinstance(event, e.Public):
        return _tell_public(state, event)
    return _tell_secret(state, event) if state.over else None


def _tell_public(state: State, event: e.Public) -> Phrase | None:
    who = partial(person, state)
    match event:
        case e.Seated(names, deck):
            return phrase("chefs_story.seated", players=len(names), bosses=deck.count("boss"))
        case e.CopilOpened(round):
            return phrase("chefs_story.copil_opened", round=round)
        case e.IterationOpened(departures=0):
            return phrase("chefs_story.quiet_copil")
        case e.IterationOpened(departures=departures):
            return phrase("chefs_story.iteration_opened", count=departures)
        case e.Left(place=place, cause=cause):
            left = phrase(f"chefs_story.left_{cause}", who=who(place))
            role = state.shown_role(place)
            return phrase("chefs_story.card", line=left, role=role_name(role)) if role else left
        case e.Blamed(manager, None):
            return phrase("chefs_story.blame_passed", manager=who(manager))
        case e.Blamed(manager, int(target)):
            return phrase("chefs_story.blamed", manager=who(manager), who=who(target))
        case e.Counted():
            return _tell_count(state, event)
        case e.Settled(director, target):
            return phrase("chefs_story.settled", director=who(director), who=who(target))
        case e.Appointed(place=place, by=int(by)):
            return phrase("chefs_story.succeeded", by=who(by), who=who(place))
        case e.Appointed(place=place, how="lot"):
            return phrase("chefs_story.drawn", who=who(place))
        case e.Appointed(place=place):
            return phrase("chefs_story.elected", who=who(place))
        case e.Struck(place=place):
            return phrase("chefs_story.struck", who=who(place))
        case e.Handed(place, bot) if place < len(state.names) - state.invited or not bot:
            return phrase("chefs_story.bot_came" if bot else "chefs_story.bot_left", who=who(place))
        case e.Ended(ending):
            return phrase(f"chefs.ending_{ending}")
    return None


def _tell_count(state: State, count: e.Counted) -> Phrase | None:
    if count.way == "result":
        return phrase("chefs_story.nobody_expelled") if count.chosen is None else None
    if not count.tally:
        return phrase("chefs_story.no_ballot")
    tally = [
        phrase(f"chefs_story.votes_{count.purpose}", who=person(state, place), votes=votes)
        for place, votes in count.tally[:3]
    ]
    if len(count.tally) > 3:
        tally.append(phrase("chefs_story.other_votes", votes=sum(n for _, n in count.tally[3:])))
    line = phrase(f"chefs_story.count_{count.purpose}", tally=tally)
    if not count.tied:
        return line
    if count.chosen is not None:
        return phrase("chefs_story.tie_broken", line=line)
    if count.runoff and count.purpose == "vote":
        return phrase("chefs_story.tied_again", line=line)
    return phrase("chefs_story.tied", line=line, tied=people(state, count.tied))


def _tell_secret(state: State, event: e.Secret) -> Phrase | None:
    who = partial(person, state)
    match event:
        case e.Stole(thief, role) if role:
            return phrase("chefs_story.stole", thief=who(thief), role=role_name(role))
        case e.Stole(thief):
            return phrase("chefs_story.stole_nothing", thief=who(thief))
        case e.Paired(evangelist, partners):
            return phrase("chefs_story.paired", by=who(evangelist), pair=people(state, partners))
        case e.PairNoted(partners) if partners:
            return phrase("chefs_story.pair_noted", pair=people(state, partners))
        case e.Probed(coach, target, seen):
            return phrase(
                "chefs_story.probed", by=who(coach), who=who(target), role=role_name(seen)
            )
        case e.Dismissed(int(named), int(victim), True) if named != victim:
            return phrase("chefs_story.caught_instead", who=who(victim), named=who(named))
        case e.Dismissed(_, int(victim), True):
            return phrase("chefs_story.caught", who=who(victim))
        case e.Dismissed(_, int(victim)):
            return phrase("chefs_story.dismissed", who=who(victim))
        case e.Dismissed():
            return phrase("chefs_story.dismissed_nobody")
        case e.Influenced(by, int(kept), int(expelled)):
            return phrase("chefs_story.both", by=who(by), kept=who(kept), who=who(expelled))
        case e.Influenced(by, int(kept), None):
            return phrase("chefs_story.kept", by=who(by), who=who(kept))
        case e.Influenced(by, None, int(expelled)):
            return phrase("chefs_story.expelled", by=who(by), who=who(expelled))
    return None


def _notable(event: e.Event) -> bool:
    if isinstance(event, e.IterationOpened):
        return event.departures == 0
    return not isinstance(event, e.Seated | e.CopilOpened)


def _topics(state: State, event: e.Event) -> tuple[str, ...]:
    role: Role | None = None
    match event:
        case e.Left(place=place):
            role = state.shown_role(place)
        case e.Blamed():
            role = "manager"
        case e.Stole():
            role = "thief"
        case e.Paired() | e.PairNoted():
            role = "evangelist"
        case e.Probed():
            role = "coach"
        case e.Dismissed(caught=caught):
            role = "secretary" if caught else "boss"
        case e.Influenced():
            role = "product-manager"
    return (role,) if role else ()
