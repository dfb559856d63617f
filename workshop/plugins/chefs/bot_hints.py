"""Bots can't point or raise a hand, so a bot hint tells the Consultant what they would do."""

from dataclasses import dataclass

from workshop.games.chefs import moves as m
from workshop.games.chefs.bots import show_of_hands
from workshop.games.chefs.roles import role_name
from workshop.games.chefs.state import State
from workshop.games.chefs.steps import asked
from workshop.games.chefs.story import people, person
from workshop.games.contract import Phrase, phrase
from workshop.plugins.chefs.bots import POLLS, answer, ballots, missing_ballots


@dataclass(frozen=True, slots=True)
class BotHint:
    lines: tuple[Phrase, ...]
    moves: tuple[m.Move, ...] = ()  # set only when bots alone decide the step


def bot_hint(state: State) -> BotHint | None:
    offer = asked(state)
    called = tuple(place for place in offer.actors if place in state.bots)
    bots_alone = called == offer.actors
    if not called or (bots_alone and offer.spoken):
        return None
    if offer.step in POLLS:
        return _raised_hands(state, bots_alone) if state.poll.way in ("result", "hands") else None
    if not bots_alone:
        return BotHint((phrase("chefs_lab.among_them", bots=people(state, called)),))
    move = answer(state)
    return BotHint(_gestures(state, move), (move,))


def _raised_hands(state: State, bots_alone: bool) -> BotHint:
    cast = ballots(state)
    tally = [
        phrase("chefs_lab.hands_for", who=person(state, place), n=hands)
        for place, hands in show_of_hands(cast)
    ]
    lines = [phrase("chefs_lab.hands", tally=tally)]
    for ballot in cast:
        if ballot.voter == state.director and ballot.target is not None:
            lines.append(phrase("chefs_lab.director_hand", who=person(state, ballot.target)))
    return BotHint(tuple(lines), (*missing_ballots(state), m.ClosePoll()) if bots_alone else ())


def _gestures(state: State, move: m.Move) -> tuple[Phrase, ...]:
    def points(*places: int | None) -> Phrase:
        named = people(state, [place for place in places if place is not None])
        return (
            phrase("chefs_lab.points", who=named) if named else phrase("chefs_lab.points_at_nobody")
        )

    match move:
        case m.Steal(role) if role:
            return (phrase("chefs_lab.takes", role=role_name(role)),)
        case m.Pair(partners):
            return (points(*partners),)
        case m.Dismiss(target, True):
            return points(target), phrase("chefs_lab.caught")
        case m.Influence(keep, expel):
            return phrase("chefs_lab.keeps" if keep else "chefs_lab.lets_go"), points(expel)
        case m.Probe() | m.Dismiss() | m.Blame() | m.NameSuccessor() | m.Settle():
            return (points(move.target),)
    return (phrase("chefs_lab.takes_nothing"),)
