from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from tests.helpers.entreprise.decks import STANDARD, changed
from tests.helpers.entreprise.games import random_game
from tests.helpers.plugins import PLUGINS
from workshop.content.files import STATIC
from workshop.content.texts import LANGUAGES, Translator, english, french
from workshop.debrief.charts import Look, charts_of
from workshop.games.contract import Words
from workshop.games.entreprise import house
from workshop.games.entreprise.deck import POWERS, Card
from workshop.games.entreprise.game import GAME
from workshop.plugins.entreprise.content import standard_deck
from workshop.plugins.entreprise.decks.file import SharedDeck, read_deck, write_deck
from workshop.plugins.entreprise.decks.storage import check_house_deck, pictures

TEAM = STANDARD[0]
SMALL = [replace(TEAM, copies=20), replace(STANDARD[1], copies=11)]


def numbered(count, **changes):
    return [
        replace(TEAM, id=f"team-{n}", name=Words(str(n), str(n)), **changes) for n in range(count)
    ]


@pytest.mark.parametrize(
    ("cards", "flaw"),
    [
        (changed("advergame", copies=3), "start_too_rare"),
        (STANDARD[1:], "start_is_no_team"),
        (changed("advergame", family="value", gains=()), "start_is_no_team"),
        (changed("education", SMALL, copies=10), "too_few"),
        ([*STANDARD, *numbered(6, copies=20)], "too_many"),
        ([TEAM, *numbered(48, copies=1)], "too_many_kinds"),
        ([TEAM, *numbered(12, copies=2)], "too_many_teams"),
        ([replace(card, cost=1 if card.is_trap else 7) for card in STANDARD], "nothing_to_buy"),
        ([replace(TEAM, copies=4), *numbered(3, cost=7)], "nothing_to_buy"),
        ([*STANDARD, replace(TEAM, name=Words("a", "b"))], "bad_id"),
        (changed("trust", id="../trust"), "bad_id"),
        (changed("trust", name=Words("", "Trust")), "name_length"),
        (changed("trust", name=Words("é" * 41, "Trust")), "name_length"),
        (changed("trust", name=Words("Confiance", "COURAGE")), "name_taken"),
        (changed("trust", name=Words("Education !", "Trust")), "name_taken"),
        (changed("trust", flavour=Words("", "x" * 101)), "flavour_length"),
        (changed("trust", copies=-1), "range"),
        (changed("trust", cost=10), "range"),
        (changed("trust", points=-10), "range"),
        (changed("devops", amount=0), "range"),
        (changed("social", gains=(3, 3, 3, 0)), "range"),
        (changed("social", gains=(3, 3, 3)), "gains_count"),
        (changed("trust", gains=(1, 1, 1, 1)), "gains_count"),
        (changed("trust", power="keep_more"), "power_off_practice"),
        (changed("test-team", amount=2), "idle_amount"),
        (changed("test-team", points=0), "harmless_trap"),
        (changed("trust", icon="../favicon"), "no_such_picture"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused_with_the_reason(cards, flaw):
    with pytest.raises(house.Flaw, match=f"^deck_flaw.{flaw}$") as refusal:
        check_house_deck("advergame", cards)
    assert len({Translator(lang).say(refusal.value.phrase) for lang in LANGUAGES}) == 2


def test_the_smallest_deck_deals_four_hands_and_a_conference():
    check_house_deck("advergame", SMALL)
    assert len(house.house_deck(standard_deck(), "advergame", SMALL).pile(4)) == 4 * 4 + 5 + 3 * 2


def test_every_picture_on_offer_exists():
    assert [name for name in pictures() if not (STATIC / "icons" / f"{name}.svg").exists()] == []


@st.composite
def any_card(draw, number):
    def among(values):
        return draw(st.sampled_from(values))

    family = among(["practice", "team", "practice", "value"]) if number else "team"
    power = among([*POWERS, None]) if family == "practice" else None
    # The standard ids, with other meanings: nothing may rely on them.
    face = STANDARD[(7 * number + 5) % len(STANDARD)]
    return Card(
        *(face.id, face.name, face.flavour, face.icon, family),
        copies=among(house.COPIES[::-1] if number else range(4, 21)),
        cost=among(house.COSTS),
        points=among(range(-9, 0) if power == "trap" else house.POINTS),
        power=power,
        amount=among(house.AMOUNTS.get(power, [1])),
        gains=tuple(among(house.GAINS) for _ in range(4 * (family == "team"))),
    )


@settings(derandomize=True, deadline=None, max_examples=30, suppress_health_check=list(HealthCheck))
@given(
    cards=st.integers(2, 16).flatmap(lambda kinds: st.tuples(*map(any_card, range(kinds)))),
    companies=st.integers(2, 4),
    rounds=st.integers(4, 24),
    simultaneous=st.booleans(),
    seed=st.integers(0, 2**32),
)
def test_every_accepted_deck_plays_to_its_end(cards, companies, rounds, simultaneous, seed):
    try:
        check_house_deck(cards[0].id, cards)
    except house.Flaw:
        assume(False)
    shared = read_deck(write_deck(SharedDeck("Example", "", cards[0].id, cards)))
    assert shared.cards == list(cards)

    table = random_game(seed, companies, deck=shared.deck, rounds=rounds, simultaneous=simultaneous)
    state, secrets = table.state, table.state.secrets
    assert (state.phase, state.round, len(state.finals)) == ("over", rounds, companies)
    everywhere = [
        *(card for pile in (secrets.pile, secrets.discards, *secrets.hands) for card in pile),
        *secrets.faces.values(),
        *(laid.card.id for company in state.companies for laid in company.laid),
    ]
    assert Counter(everywhere) == Counter({card.id: card.copies for card in cards})

    # And it can be debriefed.
    told = [each.text for each in (*GAME.story(table.log), *GAME.moments(table.log)) if each.text]
    assert all(french.say(text) for text in told)
    assert charts_of(PLUGINS[GAME.id], table.log, Look(english))
