"""The order in which departures happened, from entries that came in any order."""

from collections.abc import Sequence

from workshop.games.chefs.events import Left
from workshop.games.chefs.roles import Role


def in_order(
    noted: Sequence[Left], roles: Sequence[Role | None], pair: Sequence[int]
) -> tuple[Left, ...]:
    """Round by round: the COPIL and whoever it took along, then the vote and whoever it did."""

    def leader_of(left: Left) -> Left | None:
        """The departure that this one follows: the Manager's, the partner's, or the last noted."""
        same_round = [other for other in noted if other.round == left.round]
        for other in same_round:
            blamed = left.cause == "blame" and roles[other.place] == "manager"
            followed = left.cause == "partner" and {left.place, other.place} == set(pair)
            if other != left and (blamed or followed):
                return other
        before = same_round[: same_round.index(left)]
        return before[-1] if before else None

    def when(left: Left) -> tuple[int, bool, int]:
        chain = [left]
        while chain[-1].cause not in ("copil", "vote"):
            leader = leader_of(chain[-1])
            if leader is None or leader in chain:
                return left.round, False, len(chain)
            chain.append(leader)
        return left.round, chain[-1].cause == "vote", len(chain) - 1

    return tuple(sorted(noted, key=when))
