"""The moments of a card game that are worth discussing."""

from collections import Counter
from collections.abc import Sequence

from workshop.games.contract import Moment, Recorded
from workshop.games.entreprise.events import Event
from workshop.games.entreprise.moments import flow, investment, race, tableau
from workshop.games.entreprise.moments.evidence import Evidence

FINDERS = (
    flow.waiting_products,
    flow.undeployed_products,
    flow.idle_teams,
    flow.hand_limit_losses,
    flow.choices_that_served_rivals,
    investment.early_practices,
    investment.late_practices,
    investment.practices_together,
    investment.rounds_without_improvement,
    tableau.third_values,
    tableau.no_values,
    tableau.traps_laid,
    tableau.traps_held,
    race.lead_changes,
    race.overturned_orders,
)
MOST_OF_A_KIND = 2
# Before this many rounds, a table has too little to say to be asked a question.
ROUNDS_BEFORE_ASKING = 3


def moments(log: Sequence[Recorded[Event]]) -> Sequence[Moment]:
    """The table's moments, the heaviest first."""
    if not log:
        return ()
    table = Evidence(log)
    candidates = [moment for finder in FINDERS for moment in finder(table)]
    kept = []
    kinds: Counter[str] = Counter()
    for moment in sorted(candidates, key=lambda moment: -moment.weight):
        kinds[moment.kind] += 1
        answerable = moment.text or table.played >= ROUNDS_BEFORE_ASKING or not table.dated
        if answerable and kinds[moment.kind] <= MOST_OF_A_KIND:
            kept.append(moment)
    return kept
