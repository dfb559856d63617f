"""Whatever a scribe enters, in whatever order, the debrief has its moments and its pictures."""

import random
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers.chefs.games import on_paper
from tests.helpers.entreprise.games import Table
from tests.helpers.played_games import CARDS, CHEFS
from tests.helpers.plugins import PLUGINS
from workshop.content.texts import english, french
from workshop.debrief.charts import Look, charts_of
from workshop.debrief.facts import facts_of
from workshop.games.chefs import moves as chefs
from workshop.games.contract import Refusal
from workshop.games.entreprise import moves
from workshop.games.entreprise.deck import ACTIVITIES
from workshop.games.entreprise.moments import moments

some_games = settings(max_examples=40, derandomize=True, deadline=None, database=None)


def any_entry(state, rng):
    place = rng.randrange(len(state.companies))
    number = rng.choice(state.companies[place].laid).number
    card = rng.choice(state.deck.cards).id
    held = tuple(("test-team",) * (each == place) for each in range(len(state.companies)))
    entries = {
        moves.Lay(place, card): 20,
        moves.Lay(place, card, rng.randint(1, state.round)): 3,
        moves.Lay(place, card, None): 0.3,
        moves.Choose(place, rng.choice(ACTIVITIES)): 25,
        moves.Develop(place, (number,)): 25,
        moves.Deploy(place, (number,)): 15,
        moves.Remove(place, number): 3,
        moves.Finish(held): 0.25,
        moves.EndRound(): 8,
        moves.Finish(): 0.25,
    }
    return rng.choices(list(entries), list(entries.values()))[0]


@some_games
@given(st.integers(0, 2**32))
def test_a_card_table_cites_only_cards_that_still_stand(seed):
    rng = random.Random(seed)
    table = Table(rng.randint(2, 4), full_detail=True)
    for _ in range(rng.randint(0, 200)):
        with suppress(Refusal):
            table.play(any_entry(table.state, rng))
    standing = {laid.number for company in table.state.companies for laid in company.laid}
    events = {entry.id: entry.event for entry in table.log}
    for moment in moments(table.log):
        assert french.say(moment.text or moment.question)
        assert bool(moment.text) == bool(moment.event_ids)
        assert {getattr(events[id], "number", 0) for id in moment.event_ids} <= standing
    assert facts_of(PLUGINS[CARDS], [table.log]).get("laid", 0) <= len(standing) - len(
        table.state.companies
    )
    assert "points" in [chart.id for chart in charts_of(PLUGINS[CARDS], table.log, Look(french))]


@some_games
@given(
    st.lists(
        st.builds(
            chefs.NoteDeparture,
            st.integers(0, 11),
            st.integers(1, 40),
            st.sampled_from(["copil", "vote", "partner", "blame", "home"]),
            st.sampled_from([None, "boss", "member"]),
        ),
        min_size=1,
    )
)
def test_a_projet_shows_each_departure_once(departures):
    (chart,) = charts_of(PLUGINS[CHEFS], on_paper().do(*departures).log, Look(english))
    assert chart.description.count(" left ") == len({left.place for left in departures})
