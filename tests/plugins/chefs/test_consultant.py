import time
from unittest.mock import patch

import pytest
from markupsafe import Markup

from tests.helpers.chefs.tables import Projet, prompt_in
from tests.helpers.visitors import join, projected
from workshop.app import create_app
from workshop.games.chefs import moves as m
from workshop.store.database import db

ANA, BOB, CLEO, DAN, EVE, FAY, GUS, HAL, IDA, JON = range(10)
PLAIN = "E1 E2 E3 E4 E5 E6 E7 E8 B1 B2"


@pytest.fixture
def projet(app, coach, workshop_id):
    return Projet(app, coach, workshop_id)


def test_the_screen_walks_through_a_copil_and_a_chain_and_every_step_can_be_undone(projet):
    projet.deal_cards(with_director=1)
    steps = [
        ("Welcome to the Project", {}),
        ("Everyone, close your eyes", {"partners": [EVE, HAL]}),
        ("Tap the backs of 5 Eve 8 Hal", {}),
        ("Coach, open your eyes", {"target": BOB}),
        ("Little boss Bob", {}),
        ("Who decides 1 Ana 2 Bob", {"target": IDA, "caught": 1}),
        ("The victim 7 Gus", {"target": "nobody", "keep": 1}),
        ("Everyone, open your eyes", {}),
        ("The COPIL sent nobody away", {"target": JON}),
        ("Jon is elected Director", {"target": HAL}),
        ("Eve follows their partner out", {"target": JON}),
        ("Who takes over your title?", {"target": IDA}),
        ("Jon hands the Director’s title to Ida", {}),
    ]
    states = []
    for words, answer in steps:
        assert words in Markup(projet.desk()).striptags()
        states.append(projet.state)
        projet.answer(**answer)
    projet.do(m.Probe(ANA), m.Proceed(), m.Dismiss(GUS))
    assert 'name="keep"' not in projet.desk()
    for _ in range(3):
        projet.undo()
    for state in reversed(states):
        projet.undo()
        assert projet.state == state


def test_a_game_rests_in_mid_copil_and_goes_on_after_a_restart(projet, coach, data):
    projet.host = coach.invite_host(projet.workshop_id, projet.id)
    projet.deal_cards().answer().answer(partners=[ANA, JON])
    before = projet.desk()
    projet.app = projet.host.client.application = restarted = create_app(data)
    with patch("time.time", return_value=time.time() + 2 * 3600):
        assert prompt_in(projet.desk()) == prompt_in(before)
        assert "Coach, open your eyes" in projet.answer().desk()
    with restarted.app_context():
        db.engine.dispose()


def test_the_thief_chooses_between_the_spares(projet):
    roles = ["thief", "boss", *["member"] * 8]
    projet.deal("cards", 2, ["thief", "coach"]).send("cards", roles=roles).answer()
    assert projet.post("answer", role="member").status_code == 422
    assert projet.answer(role="coach").state.roles[ANA] == "coach"


def test_a_double_tap_answers_one_step(projet):
    prompt = projet.deal_cards(PLAIN).log.prompt()
    projet.answer()
    assert projet.post("answer", prompt=prompt, target="nobody").status_code == 409


def test_hands_are_counted_and_the_timer_ends_with_the_debate(projet, app, coach, workshop_id):
    projet.deal_cards(PLAIN, with_director=1).to_the_vote().answer(target=ANA)
    coach.send(f"/w/{workshop_id}/scene", scene="table", table=projet.id)
    projet.send("debate", minutes=3).send("way", way="hands")
    assert 'role="timer"' in projected(app, workshop_id)
    assert "whole number" in projet.post("hands", hands=["x"] * 10).text
    assert "11 hands for 10" in projet.post("hands", hands=["6", "5", *[""] * 8]).text
    projet.send("hands", hands=["", "4", "4", *[""] * 7], director_choice=" ")
    assert "A tie between Bob and Cleo" in projected(app, workshop_id)
    assert 'role="timer"' not in projected(app, workshop_id)
    assert CLEO not in projet.answer(target=CLEO).state.present


@pytest.fixture
def voting(app, coach, workshop_id):
    phones = [join(app, workshop_id, name) for name in ("Ana", "Bob")]
    projet = Projet(app, coach, workshop_id, phones=["Ana", "Bob"]).deal_cards(PLAIN)
    return projet.to_the_vote().send("way", way="phones"), *phones


def ballot(projet, phone):
    """The form that the phone shows now, to be sent at any time."""
    url = f"/me/{projet.workshop_id}/"
    fields = {"prompt": prompt_in(phone.page(url)), "table": projet.id}
    return lambda target: phone.post(f"{url}chefs/ballot", target=target, **fields).status_code


def test_ballots_made_at_once_all_count_and_the_consultant_votes_for_the_phoneless(voting):
    projet, ana, bob = voting
    first, second, closing = ballot(projet, ana), ballot(projet, bob), projet.log.prompt()
    projet.send("ballot", prompt=projet.log.prompt(CLEO), voter=CLEO, target=DAN)
    assert (first(EVE), second(EVE), first(DAN)) == (204, 204, 409)
    assert "3 of 10 have voted" in projet.desk()
    assert EVE not in projet.send("close", prompt=closing).state.present


def test_a_late_ballot_never_lands_in_the_next_vote(voting):
    projet, ana, _ = voting
    late = ballot(projet, ana)
    projet.do(m.Ballot(CLEO, DAN), m.Ballot(DAN, CLEO), m.ClosePoll())
    assert late(DAN) == 409
    projet.do(m.ClosePoll()).to_the_vote().do(m.OpenPoll("phones"))
    assert (late(DAN), projet.state.ballots) == (409, {})


def test_a_late_ballot_never_lands_in_the_next_game(voting):
    projet, ana, _ = voting
    late = ballot(projet, ana)
    projet.url = projet.send("stop").post("again").headers["HX-Redirect"]
    projet.id += 1
    projet.deal_cards(PLAIN).to_the_vote().do(m.OpenPoll("phones"))
    assert (late(DAN), projet.state.ballots) == (409, {})


def test_someone_goes_home_and_a_no_show_ends_the_game(projet):
    projet.deal_cards(PLAIN).answer().send("home", place=ANA)
    assert "Ana will leave the game when this COPIL ends" in projet.desk()
    assert "no Little boss showed up" in projet.send("no_show").desk()


def test_a_paper_table_takes_departures_and_roles_during_the_game_and_after(projet, coach):
    projet.deal("paper").send("paper/departure", place=BOB, round=1, cause="copil", role="coach")
    projet.send("paper/ending", ending="team")
    projet.send("paper/departure", place=ANA, round=2, cause="vote", role="")
    projet.send("paper/departure", place=DAN, round=2, cause="blame", role="")
    projet.send("cards", roles=["boss", "coach", *[""] * 8]).send("paper/strike", place=DAN)
    assert 'value="boss" selected' in coach.page(f"{projet.url}/paper/cards")
    assert "Voted out, Iteration 2" in projet.desk()
    coach.send(f"/w/{projet.workshop_id}/scene", scene="finale", table=projet.id)
    for step, words in enumerate(["Who was who?", "Bob leaves", "Ana is voted out", "team wins"]):
        coach.send(f"/w/{projet.workshop_id}/scene/step", step=step)
        assert words in projected(projet.app, projet.workshop_id)
    assert [(left.place, projet.state.roles[left.place]) for left in projet.state.departures] == [
        (BOB, "coach"),
        (ANA, "boss"),
    ]


@pytest.mark.parametrize("delivery", ["phones", "paper"])
def test_no_form_sent_at_the_wrong_step_or_with_odd_values_is_a_crash(projet, delivery):
    paths = [
        "answer",
        "close",
        "cards",
        "way",
        "hands",
        "ballot",
        "home",
        "debate",
        "paper/departure",
        "paper/strike",
    ]
    odd = {"target": 23, "voter": 23, "place": 23, "partners": [23, 23], "role": "thief"}
    odd |= {"roles": ["boss"], "hands": ["²"], "round": 40, "cause": "vote", "minutes": 1}
    for advance in (
        lambda: None,
        lambda: projet.deal(delivery),
        lambda: delivery == "phones" and projet.play_until(lambda s: s.phase == "iteration"),
        lambda: projet.do(m.Stop()),
    ):
        advance()
        for path in paths:
            assert projet.post(path, **odd).status_code in (204, 409, 422), path
        assert projet.desk()


def test_roles_go_to_phones_by_default_only_once_a_player_has_one(app, coach, workshop_id):
    url = coach.send(f"/w/{workshop_id}/chefs/new", name="Projet", names="Ana\nBo")
    assert 'value="passed" checked' in coach.page(url)
    join(app, workshop_id, "Ana")
    assert 'value="phones" checked' in coach.page(url)


def test_choosing_how_to_vote_keeps_the_announcement_and_tells_the_room(projet, coach):
    coach.send(f"/w/{projet.workshop_id}/scene", scene="table", table=projet.id)
    projet.deal(specials=(), with_director=1).to_the_vote().send("way", way="phones")
    assert "The COPIL sent nobody away" in projet.desk()
    assert "Vote on your phone" in projected(projet.app, projet.workshop_id)


def test_an_election_by_hands_leaves_its_way_and_not_its_count_to_the_vote(projet, coach):
    coach.send(f"/w/{projet.workshop_id}/scene", scene="table", table=projet.id)
    projet.deal(specials=(), with_director=1).to_the_vote().send("way", way="hands")
    projet.send("hands", hands=[3] + [0] * 9)
    assert "chefs-votes" not in projected(projet.app, projet.workshop_id)
    assert "Hands counted" in projet.desk()
    assert "Hands counted" not in projet.send("way", way="result").desk()
