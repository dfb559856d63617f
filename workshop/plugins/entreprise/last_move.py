"""The move that Undo would take back at a card table."""

from workshop.games.contract import Phrase, phrase
from workshop.games.entreprise import events as ev
from workshop.games.entreprise.story import latest
from workshop.store.log import Log


def last_move(log: Log) -> Phrase | None:
    first, *others = log.steps[-1].events
    if any(isinstance(recorded.event, ev.Dealt) for recorded in (first, *others)):
        return phrase("refereeing.dealt")
    # Ending a round starts by passing the lead, which isn't what the scribe pressed.
    told = others[0] if others and isinstance(first.event, ev.LeadTaken) else first
    return next((line.text for line in latest([told], log.state, 1)), None)
