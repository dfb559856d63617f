"""What follows a departure: the partner, the blame, then victory."""

from collections.abc import Mapping

from workshop.games.chefs.events import Cause, Ended, Event, Left, Winner
from workshop.games.chefs.state import State, after


def leave(state: State, leavers: Mapping[int, Cause], by: int | None = None) -> list[Event]:
    """The events of these players leaving together. With no leavers, only victory is checked."""
    events: list[Event] = [
        Left(state.round, place, leavers[place], state.roles[place], by)
        for place in sorted(leavers)
    ]
    for place in leavers:
        partner = state.partner(place)
        if partner is not None and partner in state.present and partner not in leavers:
            events.append(Left(state.round, partner, "partner", state.roles[partner], place))
    state = after(state, events)
    if state.blamer is not None and state.present:
        return events
    winner = winner_of(state)
    return [*events, Ended(winner)] if winner else events


def winner_of(state: State) -> Winner | None:
    mixed_pair = state.pair_is_mixed and state.pair[0] in state.present
    bosses = sum(state.roles[place] == "boss" for place in state.present)
    if not state.present:
        return "nobody"
    if mixed_pair:
        return "pair" if len(state.present) == 2 else None
    if not bosses:
        # If both spare cards are bosses, a Thief who has yet to swap will become a boss.
        swap_due = state.phase == "deal" and state.holder("thief") is not None
        return None if swap_due and state.spare == ("boss", "boss") else "team"
    return "bosses" if len(state.present) - bosses <= 1 else None


def has_won(state: State, place: int) -> bool:
    """Players who left share their camp's win. Partners from both camps win only as the pair."""
    # On paper, the pair may have won though the partners' roles were not noted.
    if place in state.pair and (state.pair_is_mixed or state.winner == "pair"):
        return state.winner == "pair"
    role = state.roles[place]
    return role is not None and state.winner == ("bosses" if role == "boss" else "team")
