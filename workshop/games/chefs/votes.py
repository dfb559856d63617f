"""The vote and the election, however they are counted."""

import random
from collections import Counter
from collections.abc import Mapping

from workshop.games.chefs import events as e
from workshop.games.chefs import moves as m
from workshop.games.chefs.departures import leave
from workshop.games.chefs.state import State
from workshop.games.chefs.steps import Options, ballot_options, check_target, expect
from workshop.games.contract import Refusal


def decide_in_poll(state: State, offer: Options, move: m.PollMove) -> list[e.Event]:
    expect(offer, "elect", "vote")
    purpose: e.Purpose = "elect" if offer.step == "elect" else "vote"
    match move:
        case m.OpenPoll(way):
            return [e.PollOpened(way)]
        case m.Ballot():
            return [_ballot(state, move)]
        case m.Declare(target):
            check_target(offer, target)
            runoff = bool(state.poll.tied)
            count = e.Counted(
                state.round, purpose, "result", target, runoff=runoff, director=state.director
            )
        case m.CountHands(hands, director_choice):
            _check_hands(state, offer, move)
            count = _count(state, purpose, "hands", dict(hands), director_choice)
        case m.ClosePoll():
            ballots = {voter: seat for voter, seat in state.ballots.items() if seat is not None}
            way = "phones" if state.poll.way == "phones" else "ballots"
            director_ballot = None if state.director is None else ballots.get(state.director)
            count = _count(state, purpose, way, Counter(ballots.values()), director_ballot, ballots)
    return [count, *_outcome(state, count)]


def leaders(votes: Mapping[int, int]) -> tuple[int, ...]:
    most = max(votes.values(), default=0)
    return tuple(place for place in sorted(votes) if votes[place] == most and most)


def _ballot(state: State, ballot: m.Ballot) -> e.BallotCast:
    if ballot.by_phone and state.poll.way != "phones":
        raise Refusal("chefs.not_now")
    offer = ballot_options(state, ballot.voter)
    if offer is None:
        raise Refusal("chefs.cannot_vote")
    if ballot.target == ballot.voter and offer.step == "vote":
        raise Refusal("chefs.against_oneself")
    check_target(offer, ballot.target)
    return e.BallotCast(ballot.voter, ballot.target)


def _check_hands(state: State, offer: Options, move: m.CountHands) -> None:
    hands = dict(move.hands)
    voters = len(offer.actors)
    for place in hands:
        check_target(offer, place)
    if min(hands.values(), default=0) < 0 or sum(hands.values()) > voters:
        raise Refusal("chefs.too_many_hands", hands=sum(hands.values()), voters=voters)
    if offer.step == "vote" and voters in hands.values():
        raise Refusal("chefs.against_oneself")
    if move.director_choice is not None:
        if move.director_choice == state.director:
            raise Refusal("chefs.against_oneself")
        if state.director is None or not hands.get(move.director_choice):
            raise Refusal("chefs.director_hand")


def _count(
    state: State,
    purpose: e.Purpose,
    way: e.Way,
    hands: Mapping[int, int],
    director_choice: int | None,
    ballots: Mapping[int, int] | None = None,
) -> e.Counted:
    votes = {place: n + (place == director_choice) for place, n in hands.items() if n}
    top = leaders(votes)
    if purpose == "elect" and not top:
        # The title can't be declined, so with no ballot at all, every candidate is tied.
        top = state.poll.tied or state.present
    chosen = top[0] if len(top) == 1 else director_choice if director_choice in top else None
    return e.Counted(
        state.round,
        purpose,
        way,
        chosen,
        tied=top if len(top) > 1 else (),
        runoff=bool(state.poll.tied),
        tally=tuple(sorted(votes.items(), key=lambda item: (-item[1], item[0]))),
        ballots=tuple((ballots or {}).items()),
        director=state.director,
        director_choice=director_choice,
    )


def _outcome(state: State, count: e.Counted) -> list[e.Event]:
    if count.purpose == "vote":
        return [] if count.chosen is None else leave(state, {count.chosen: "vote"})
    if count.chosen is not None:
        return [e.Appointed(state.round, count.chosen, "election")]
    if count.runoff:
        drawn = random.Random(f"{state.seed}-lot").choice(count.tied)
        return [e.Appointed(state.round, drawn, "lot")]
    return []
