import re
from urllib.parse import urlencode

import pytest

from tests.helpers.entreprise.paper import enter, laid, log, open_cards, view
from tests.helpers.visitors import projected


@pytest.fixture
def table(coach, workshop_id):
    return open_cards(coach, workshop_id)


@pytest.mark.parametrize(
    ("what", "fields"),
    [
        ("lay", {"place": 0, "card": "advergame"}),
        ("develop", {"place": 0, "number": 0}),
        ("deploy", {"place": 0, "number": 0}),
        ("rename", {"place": 0, "name": "Aster"}),
        ("activity", {"place": 0, "activity": "coach"}),
        ("gains", {"number": 2}),
        ("lead", {"place": 2}),
        ("end-round", {}),
        ("last-round", {"last": 2}),
        ("end-now", {}),
        ("detail", {"full": "1"}),
        ("finish", {}),
        ("sheet", {"last": 12, "still_playing": "1", "round1-0": "social"}),
    ],
)
def test_an_entry_sent_twice_counts_once(app, coach, table, what, fields):
    assert enter(coach, table, what, **fields).status_code == 204
    coach.send(f"/t/{table}/undo", step=2)
    by_company = what in ("lay", "develop", "deploy", "rename")
    prompt = log(app, table).prompt(0 if by_company else None)
    statuses = [enter(coach, table, what, prompt=prompt, **fields).status_code for _ in range(2)]
    assert statuses == [204, 409]
    assert len(log(app, table).steps) == 2


def test_this_round_or_the_next_can_be_announced_as_the_last_unless_it_is_already(coach, table):
    def offered():
        return re.findall(r'name="last" value="(\d+)"', coach.page(f"/t/{table}/"))

    assert offered() == ["1", "2"]
    enter(coach, table, "last-round", last=1)
    assert offered() == ["2"]


def test_two_people_can_enter_two_companies_cards_at_once(app, coach, table):
    prompts = [log(app, table).prompt(place) for place in (0, 1)]
    for place, prompt in enumerate(prompts):
        coach.send(f"/t/{table}/cards/lay", place=place, card="social", prompt=prompt)
    assert [score.total for score in view(app, table).scores] == [3, 3, 1, 1]


def test_a_form_made_before_an_undo_is_stale(app, coach, table):
    before = log(app, table).prompt()
    enter(coach, table, "end-round")
    coach.send(f"/t/{table}/undo", step=2)
    assert enter(coach, table, "end-round", prompt=before).status_code == 409
    assert coach.post(f"/t/{table}/undo", step=2).status_code == 409


def test_the_impossible_is_refused_with_its_reason(coach, table):
    enter(coach, table, "lay", place=0, card="humour")
    assert "Atlas" in enter(coach, table, "lay", place=0, card="humour").text
    refusal = enter(coach, table, "lay", place=1, card="humour")
    assert refusal.status_code == 422
    assert "Humour" in refusal.text


def test_a_forgotten_card_goes_to_its_round_and_a_wrong_one_goes_away(app, coach, table):
    enter(coach, table, "lay", place=0, card="mmog")
    enter(coach, table, "end-round")
    enter(coach, table, "lay", place=0, card="trust", round=1)
    enter(coach, table, "remove", place=0, number=view(app, table).companies[0].laid[1].number)
    assert laid(app, table, 0) == [("trust", 1)]


@pytest.mark.parametrize(
    ("typed", "place", "card"),
    [
        ("atl devops", 0, "devops"),
        ("ECHO simplicite", 3, "simplicity"),
        ("b binome", 1, "pair-programming"),
        ("clean cob", 2, "clean-code"),
        ("1 a test team", 0, "test-team"),
        ("é retour d'exp", 3, "lessons-learned"),
    ],
)
def test_a_few_typed_letters_lay_a_card(app, coach, workshop_id, table, typed, place, card):
    coach.send(f"/w/{workshop_id}/tracking/typed", entry=typed)
    assert laid(app, table, place) == [(card, 1)]


@pytest.mark.parametrize("typed", ["atlas agile", "atlas", "devops", "zebra social", "", "?"])
def test_unclear_letters_lay_nothing(app, coach, workshop_id, table, typed):
    assert coach.post(f"/w/{workshop_id}/tracking/typed", entry=typed).status_code == 422
    assert log(app, table).length == 1


def test_a_typed_line_names_its_table_when_two_could_be_meant(app, coach, workshop_id, table):
    other = open_cards(coach, workshop_id, "Table 12")
    url = f"/w/{workshop_id}/tracking/typed"
    assert coach.post(url, entry="atlas social").status_code == 422
    assert coach.post(url, entry="end").status_code == 422
    coach.send(url, entry="12 atlas social")
    coach.send(url, entry="1 end")
    assert (laid(app, table, 0), view(app, table).round) == ([], 2)
    assert (laid(app, other, 0), view(app, other).round) == ([("social", 1)], 1)
    coach.send(url, entry="undo 12")
    assert laid(app, other, 0) == []


def test_in_mirrored_mode_the_table_on_show_needs_no_naming(app, coach, workshop_id, table):
    other = open_cards(coach, workshop_id, "Table 2")
    coach.send(f"/w/{workshop_id}/scene", scene="table", table=other)
    for entry in ("end", "end", "1 end"):
        coach.send(f"/w/{workshop_id}/tracking/typed", entry=entry, mirrored=1)
    assert (view(app, table).round, view(app, other).round) == (2, 3)


def test_a_typed_line_sent_twice_counts_once(app, coach, workshop_id, table):
    for _ in range(2):
        coach.post(f"/w/{workshop_id}/tracking/typed", entry="atlas social", form_key="k")
    assert laid(app, table, 0) == [("social", 1)]


def test_a_sheet_is_entered_whole_or_not_at_all(app, coach, table):
    cells = {"last": 10, "round2-0": "soc", "round3-1": "-", "round9-0": "Code propre, courage"}
    refusal = enter(coach, table, "sheet", **cells, **{"round5-2": "agile"})
    assert (refusal.headers["X-Field"], log(app, table).length) == ("round5-2", 1)
    enter(coach, table, "sheet", **cells)
    assert laid(app, table, 0) == [("social", 2), ("clean-code", 9), ("courage", 9)]
    assert (view(app, table).phase, view(app, table).round) == ("closing", 10)


def test_every_cell_of_a_sheet_is_read_back_and_a_card_laid_twice_names_its_cell(coach, table):
    cells = {"round1-0": "clean", "round2-0": "clean", "round2-1": "zebra"}
    read = coach.page(f"/t/{table}/cards/sheet/cells?{urlencode(cells)}").split('id="read-')
    read = {cell.partition('"')[0]: cell for cell in read}
    assert "Clean code" in read["round1-0"] and "notice" not in read["round1-0"]
    assert "already" in read["round2-0"] and "No card matches" in read["round2-1"]
    refusal = enter(coach, table, "sheet", last=12, **cells)
    assert (refusal.headers["X-Field"], refusal.text[:15]) == ("round2-0", "Atlas, round 2.")


def test_a_final_tableau_adds_only_what_is_missing(app, coach, table):
    enter(coach, table, "lay", place=0, card="mmog")
    enter(coach, table, "tableau", last=12, **{"advergame-0": 1, "mmog-0": 2, "trust-0": 1})
    assert laid(app, table, 0) == [("mmog", 1), ("mmog", None), ("trust", None)]


def test_the_reveal_keeps_the_traps_and_the_winner_for_their_steps(app, coach, workshop_id, table):
    enter(coach, table, "lay", place=0, card="mmog")
    enter(coach, table, "lay", place=1, card="education")
    enter(coach, table, "finish", traps0=["test-team", "test-team"])
    assert [score.total for score in view(app, table).scores] == [-5, 2, 1, 1]
    seen = []
    for step in range(4):
        coach.send(f"/w/{workshop_id}/scene/step", step=step)
        seen.append(("−8" in (page := projected(app, workshop_id)), "Bamboo wins" in page))
    assert seen == [(False, False), (False, False), (True, False), (True, True)]


@pytest.mark.parametrize("scene", ["table", "tables"])
def test_the_projector_keeps_a_result_until_its_reveal_has_ended(
    app, coach, workshop_id, table, scene
):
    open_cards(coach, workshop_id, "Still playing")
    enter(coach, table, "lay", place=0, card="mmog")
    enter(coach, table, "finish", traps0=["test-team", "test-team"])
    told = []
    for step in (1, 99):
        coach.send(f"/w/{workshop_id}/scene", scene="finale", table=table)
        coach.send(f"/w/{workshop_id}/scene/step", step=step)
        coach.send(f"/w/{workshop_id}/scene", scene=scene, table=table)
        page = projected(app, workshop_id)
        told.append(("−5" in page, "Winner" in page or " win" in page))
    assert told == [(False, False), (True, True)]


def test_an_undo_says_what_it_took_back(app, coach, table):
    enter(coach, table, "lay", place=2, card="social")
    answer = coach.post(f"/t/{table}/undo", step=log(app, table).undoable.number)
    assert answer.headers["X-Toast"] == '"Undone: Cobalt lays Social."'


def test_the_game_opened_last_comes_first_on_the_console(coach, workshop_id):
    for name in ("Morning A", "Morning B"):
        open_cards(coach, workshop_id, name)
    coach.send(f"/w/{workshop_id}/chefs/new", name="Afternoon", names="Zoé")
    page = coach.page(f"/w/{workshop_id}/")
    places = [page.index(f"<h2>{name}</h2>") for name in ("Afternoon", "Morning A", "Morning B")]
    assert places == sorted(places)


def test_a_sheet_counts_once_the_cards_that_were_entered_during_play(app, coach, table):
    for card in ("social", "trust"):
        enter(coach, table, "lay", place=0, card=card)
    cells = {"round1-0": "social", "round2-0": "trust", "round3-0": "social"}
    read = coach.page(f"/t/{table}/cards/sheet/cells?{urlencode(cells)}")
    assert re.findall("Already entered|Moved from round 1", read) == [
        "Already entered",
        "Moved from round 1",
    ]
    enter(coach, table, "sheet", last=4, still_playing=1, **cells)
    assert laid(app, table, 0) == [("social", 1), ("trust", 2), ("social", 3)]
    assert (view(app, table).phase, view(app, table).round) == ("playing", 5)


def test_a_sheet_asks_whether_a_team_in_another_round_is_a_second_one(app, coach, table):
    enter(coach, table, "lay", place=0, card="social")
    refusal = enter(coach, table, "sheet", **{"round2-0": "social"})
    assert (refusal.status_code, refusal.headers["X-Field"]) == (422, "round2-0")
    enter(coach, table, "sheet", **{"round1-0": "-", "round2-0": "social"})
    assert (laid(app, table, 0), view(app, table).round) == ([("social", 2)], 12)


def test_a_card_moved_to_its_round_keeps_its_product(app, coach, table):
    enter(coach, table, "end-round")
    enter(coach, table, "lay", place=0, card="social")
    enter(coach, table, "develop", place=0, number=4)
    enter(coach, table, "redate", place=0, number=4, round=1)
    assert laid(app, table, 0) == [("social", 1)]
    assert view(app, table).companies[0].products == {4: 2}


def test_a_removed_card_leaves_the_story_and_can_still_be_cited(app, coach, table):
    enter(coach, table, "lay", place=0, card="social")
    enter(coach, table, "remove", place=0, number=4)
    assert list(log(app, table).story) == ["1"]
    assert log(app, table).line("2").struck
    assert "Correction: Atlas did not lay Social." in coach.page(f"/t/{table}/cards")


def test_traps_sent_from_a_stale_page_do_not_replace_a_correction(app, coach, table):
    enter(coach, table, "finish")
    before = log(app, table).prompt()
    enter(coach, table, "finish", traps0=["test-team"])
    assert enter(coach, table, "finish", prompt=before).status_code == 409


def test_the_projector_tells_apart_long_names_that_start_alike(app, coach, workshop_id):
    names = [f"Société Générale des Jeux Vidéo de Bretagne et du {end}" for end in ("Nord", "Sud")]
    table = open_cards(coach, workshop_id, companies=names)
    for scene in ("tables", "table", "finale"):
        if scene == "finale":
            enter(coach, table, "finish")
        coach.send(f"/w/{workshop_id}/scene", scene=scene, table=table)
        shown = re.findall(r">(Soc[^<]*)</(?:h2|span)>", projected(app, workshop_id))
        assert [(len(name) < 30, name.split()[-1]) for name in shown] == [(1, "Nord"), (1, "Sud")]


def test_a_typed_undo_says_what_it_will_take_back_a_correction_too(coach, workshop_id, table):
    enter(coach, table, "lay", place=0, card="social")
    enter(coach, table, "remove", place=0, number=4)
    url = f"/w/{workshop_id}/tracking/typed?entry=undo"
    assert "Atlas did not lay Social" in coach.page(url)
    enter(coach, table, "end-round")
    assert "Round 1 ends" in coach.page(url)
