"""Bots. They don't talk: each reads the open votes, and what its seat saw in the COPILs."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from workshop.games.chefs import events as e
from workshop.games.chefs import moves as m
from workshop.games.chefs.roles import Role
from workshop.games.chefs.rules import decide
from workshop.games.chefs.state import State, after
from workshop.games.chefs.steps import Options, asked, ballot_options
from workshop.games.chefs.view import View, view
from workshop.games.contract import ROOM

# How often the bosses catch a Secretary, who peeks at every COPIL.
CAUGHT = 0.2
# Factors by which a past ballot multiplies a seat's odds of being a boss.
AGAINST_A_BOSS = 0.25
AGAINST_THE_TEAM = 1.3
ACCUSED_BY_WHO_KNEW = 8.0


@dataclass(frozen=True, slots=True)
class Memory:
    """What one seat has been shown."""

    place: int
    role: Role | None
    partner: int | None
    bosses: frozenset[int]
    cleared: frozenset[int]
    victim: int | None  # for the Product Manager, in this COPIL

    @property
    def friends(self) -> set[int]:
        camp = self.bosses if self.role == "boss" else self.cleared
        return {self.place, *camp, *([] if self.partner is None else [self.partner])}


def memory_of(state: State, place: int) -> Memory:
    role = state.roles[place]
    bosses = [seat for seat, held in enumerate(state.roles) if held == "boss"]
    seen: dict[int, Role] = {}
    if role == "boss" and state.round:
        seen = dict.fromkeys(bosses, "boss")
    elif role == "coach":
        seen = {p.target: p.role for p in state.history if isinstance(p, e.Probed)}
    elif role == "secretary" and any(isinstance(event, e.Dismissed) for event in state.history):
        # By peeking, the Secretary sees one boss: the first on her left.
        seen = {min(bosses, key=lambda seat: (seat - place) % len(state.names)): "boss"}
    return Memory(
        place,
        role,
        state.partner(place),
        frozenset(seat for seat in seen if seen[seat] == "boss"),
        frozenset(seat for seat in seen if seen[seat] != "boss"),
        state.copil.victim if role == "product-manager" and asked(state).may_keep else None,
    )


def suspicion(room: View) -> dict[int, float]:
    """Each seat's odds of being a boss, going by the ballots and the cards shown since."""
    odds = dict.fromkeys(range(len(room.seats)), 1.0)
    last_ballot = {}
    for count in room.counts:
        for voter, target in count.ballots if count.purpose == "vote" else ():
            last_ballot[voter] = target
            if shown := room.seats[target].role:
                odds[voter] *= AGAINST_A_BOSS if shown == "boss" else AGAINST_THE_TEAM
    for voter, target in last_ballot.items():
        if room.seats[voter].role in ("coach", "secretary"):
            odds[target] *= ACCUSED_BY_WHO_KNEW
    return odds


def bot_move(state: State, rng: Random) -> m.Move:
    """The answer to the Consultant's present step, when it isn't a poll."""
    offer = asked(state)
    if offer.spoken:
        return m.Proceed()
    return _answer(offer, memory_of(state, offer.actors[0]), suspicion(view(state, ROOM)), rng)


def ballots(state: State, voters: Collection[int], rng: Random) -> Iterator[m.Ballot]:
    """These seats' ballots in the present vote or election."""
    odds = suspicion(view(state, ROOM))
    for voter in sorted(voters):
        if offer := ballot_options(state, voter):
            me = memory_of(state, voter)
            pick = _trusted if offer.step == "elect" else _suspect
            yield m.Ballot(voter, pick(offer.targets, me, odds, rng))


def bot_moves(state: State, rng: Random) -> list[m.Move]:
    """The next step of a dealt game, with bots for its Consultant and all its players."""
    if asked(state).step not in ("elect", "vote"):
        return [bot_move(state, rng)]
    return [*ballots(state, set(state.present) - set(state.ballots), rng), m.ClosePoll()]


def play_out(state: State, rng: Random) -> State:
    while not state.over:
        for move in bot_moves(state, rng):
            state = after(state, decide(state, move))
    return state


def show_of_hands(cast: Sequence[m.Ballot]) -> list[tuple[int, int]]:
    """Each target and its raised hands, the most first."""
    return Counter(ballot.target for ballot in cast if ballot.target is not None).most_common()


def _answer(offer: Options, me: Memory, odds: Mapping[int, float], rng: Random) -> m.Move:
    targets = offer.targets
    match offer.step:
        case "steal":
            better = [role for role in offer.spare if role != "member"]
            return m.Steal(rng.choice(better) if better else None)
        case "pair":
            return m.Pair(tuple(rng.sample(targets, 2)))
        case "probe":
            unknown = [seat for seat in targets if seat not in me.bosses | me.cleared]
            return m.Probe(_suspect(unknown or targets, me, odds, rng))
        case "dismiss":
            # The bosses fear most whoever the team trusts.
            rivals = [seat for seat in targets if seat not in me.friends]
            victim = _drawn(rivals, odds, -1, rng) if rivals else None
            return m.Dismiss(victim, offer.may_catch and rng.random() < CAUGHT)
        case "influence":
            keep = offer.may_keep and (me.victim in me.friends or rng.random() < 0.5)
            suspects = [seat for seat in targets if odds[seat] > 2 and seat not in me.friends]
            return m.Influence(keep, _suspect(suspects, me, odds, rng) if suspects else None)
        case "blame":
            return m.Blame(_suspect(targets, me, odds, rng))
        case "successor":
            return m.NameSuccessor(_trusted(targets, me, odds, rng))
    return m.Settle(_suspect(targets, me, odds, rng))


def _suspect(targets: Sequence[int], me: Memory, odds: Mapping[int, float], rng: Random) -> int:
    friends = me.friends
    others = [seat for seat in targets if seat not in friends]
    return _drawn([seat for seat in others if seat in me.bosses] or others or targets, odds, 2, rng)


def _trusted(targets: Sequence[int], me: Memory, odds: Mapping[int, float], rng: Random) -> int:
    foes = me.bosses - me.friends
    return _drawn([seat for seat in targets if seat not in foes] or targets, odds, -2, rng)


def _drawn(seats: Sequence[int], odds: Mapping[int, float], power: int, rng: Random) -> int:
    return rng.choices(seats, [odds[seat] ** power for seat in seats])[0]
