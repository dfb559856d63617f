"""A table as it stood in an earlier round, with later corrections applied."""

from collections.abc import Iterator, Sequence

from workshop.games.contract import ROOM, Recorded
from workshop.games.entreprise import events as ev
from workshop.games.entreprise.corrections import corrected
from workshop.games.entreprise.evolve import state_after
from workshop.games.entreprise.state import State
from workshop.games.entreprise.views import View, view

Log = Sequence[Recorded[ev.Event]]


def state_at(log: Log, round: int) -> State:
    """The table at the end of a round. For the last or the current round, the table as it is now.

    Round 0 is the start. A card whose round is unknown shows only in the present state.
    """
    return state_after(_up_to([entry.event for entry in corrected(log)], round))


def view_at(log: Log, round: int) -> View:
    return view(state_at(log, round), ROOM)


def _up_to(events: list[ev.Event], round: int) -> Iterator[ev.Event]:
    if round > 0 and ev.RoundEnded(round) not in events:
        yield from events
        return
    round_over = False
    for event in events:
        match event:
            case ev.Started() | ev.Dealt() | ev.Handed():
                yield event
            case ev.Laid() | ev.LeadTaken():
                if event.round is not None and event.round <= round:
                    yield event
            case ev.RoundEnded() if event.round == round:
                round_over = True
            case _ if round > 0 and not round_over:
                yield event
