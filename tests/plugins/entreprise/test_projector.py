import re

import pytest

from tests.helpers.entreprise.paper import enter, log, open_cards, view
from tests.helpers.visitors import projector_url
from workshop.plugins.entreprise.content import standard_deck
from workshop.plugins.entreprise.race import race_of
from workshop.plugins.entreprise.spotlight import last_laying, practice_behind


@pytest.fixture
def wall(app, coach, workshop_id):
    def show(scene, table="", step=0):
        coach.send(f"/w/{workshop_id}/scene", scene=scene, table=table)
        coach.send(f"/w/{workshop_id}/scene/step", step=step)
        return coach.get(projector_url(app, workshop_id)).text

    return show


def test_every_card_has_a_practice_behind_it():
    assert all(map(practice_behind, standard_deck().cards))


def test_a_paper_table_shows_only_what_is_filled_in(coach, workshop_id, wall):
    table = open_cards(coach, workshop_id)
    assert not re.search('board-activities|Hand limit|class="race"', wall("table", table))
    enter(coach, table, "lay", place=0, card="trust")
    assert re.findall(r"Hand limit: \d+", wall("table", table)) == ["Hand limit: 7"]
    assert "board-activities" in wall("table", open_cards(coach, workshop_id, full_detail="1"))


def test_a_card_overtakes_only_if_its_company_was_not_already_alone_ahead(app, coach, workshop_id):
    table, overtook = open_cards(coach, workshop_id), []
    for place, card in [(0, "mmog"), (0, "trust"), (1, "social"), (1, "mmog")]:
        enter(coach, table, "lay", place=place, card=card)
        overtook.append(last_laying(log(app, table)).overtakes)
    assert overtook == [True, False, False, True]


def test_the_race_follows_the_scores_round_by_round(app, coach, workshop_id):
    table = open_cards(coach, workshop_id, companies=("Atlas", "Bamboo"))
    enter(coach, table, "lay", place=1, card="mmog")
    enter(coach, table, "end-round")
    race = race_of(view(app, table).companies, 2)
    assert race == ("0 -3 2 2", ["0,-1 2,-1", "0,-1 1,-3 2,-3"], [1, 0])


@pytest.mark.parametrize("scene", ["table", "tables"])
def test_a_veiled_table_has_no_spotlight_race_or_leader(coach, workshop_id, wall, scene):
    table, _ = open_cards(coach, workshop_id), open_cards(coach, workshop_id, "Table 2")
    signs = 'class="(spotlight|race|ahead-tab)"'
    enter(coach, table, "lay", place=0, card="mmog")
    assert len(re.findall(signs, wall(scene, table))) == 3
    enter(coach, table, "finish")
    assert not re.search(f'{signs}| ahead"', wall(scene, table))


def test_names_that_start_alike_are_told_apart_among_many_tables(coach, workshop_id, wall):
    companies = ["The Great Game Company North", "The Great Game Company South"]
    for side in ("left", "right"):
        open_cards(coach, workshop_id, f"The table at the back, {side}", companies)
    tiles = wall("tables").split('class="strip"')[1]
    assert re.findall(r"…\s?(\w+)<", tiles) == ["left", "North", "South", "right", "North", "South"]


def test_the_last_count_keeps_its_totals_for_the_winners_step(coach, workshop_id, wall):
    table = open_cards(coach, workshop_id, companies=("Atlas", "Bamboo"))
    enter(coach, table, "lay", place=1, card="trust")
    enter(coach, table, "finish")
    steps = [wall("finale", table, step) for step in range(4)]
    totals = [re.findall(r'reckoning-total">.*?([\d?]+)</p>', page, re.S) for page in steps]
    assert totals == [["0", "0"], ["1", "1"], ["?", "?"], ["1", "2"]]
