"""An ordinary slip at a table does no harm."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers.browser import connected
from tests.helpers.chefs.tables import NAMES, Projet, prompt_in
from tests.helpers.visitors import join, projected, stored
from workshop.content.texts import Translator
from workshop.games.chefs import moves as m
from workshop.store.models import Note

PLAIN = "E1 E2 E3 E4 E5 E6 E7 E8 B1 B2"
ANA, BOB, CLEO, DAN = range(4)


@pytest.fixture
def projet(app, coach, workshop_id):
    return Projet(app, coach, workshop_id)


@pytest.fixture
def voting(app, coach, workshop_id):
    phone = join(app, workshop_id, "Ana")
    projet = Projet(app, coach, workshop_id, phones=["Ana"]).deal_cards(PLAIN)
    return projet.to_the_vote().send("way", way="phones"), phone


def play_again(projet):
    projet.url = projet.post("again").headers["HX-Redirect"]
    projet.id = int(projet.url.split("/")[2])
    return projet


@pytest.mark.parametrize("back_to_the_lobby", [Projet.undo, lambda p: play_again(p.do(m.Stop()))])
def test_a_lobby_starts_from_the_choices_of_the_last_deal(projet, back_to_the_lobby):
    back_to_the_lobby(projet.deal("paper", bosses=3, specials=["thief"]))
    page = projet.desk()
    assert re.findall(r'value="([\w-]+)" checked', page) == ["paper", "thief"]
    assert 'name="bosses" value="3"' in page


def test_undo_never_revives_a_game_whose_players_have_moved_on(projet, coach):
    first, step = projet.id, projet.deal().do(m.Stop()).log.undoable.number
    play_again(projet)
    refusal = coach.post(f"/t/{first}/undo", step=step)
    assert (refusal.status_code, "Projet (2)" in refusal.text) == (422, True)
    projet.id = first
    assert projet.state.over


def test_undo_names_the_voter_whose_ballot_it_would_take_back(voting, coach):
    projet, _ = voting
    before = projet.do(m.Ballot(BOB, DAN)).log.undoable.number
    projet.do(m.Ballot(ANA, CLEO, by_phone=True))
    assert coach.post(f"/t/{projet.id}/undo", step=before).status_code == 409
    assert "Ballot of Ana" in projet.desk()
    assert "Ballot of" not in coach.page(projet.url)


def test_the_way_of_voting_stays_from_one_vote_to_the_next(voting):
    projet, phone = voting
    projet.send("close").to_the_vote()
    assert "Who should leave the Project?" in phone.page(f"/me/{projet.workshop_id}/")


def test_no_hand_at_all_expels_nobody(projet):
    projet.deal_cards(PLAIN).to_the_vote().send("way", way="hands")
    assert len(projet.send("hands", hands=["0", *[""] * 9]).state.present) == 10


@pytest.mark.parametrize("since", [m.OpenPoll("hands"), m.GoHome(DAN), m.GoHome(ANA), m.Stop()])
def test_a_ballot_from_a_page_that_the_table_has_overtaken_is_stale(voting, since):
    projet, phone = voting
    url = f"/me/{projet.workshop_id}/"
    prompt = prompt_in(phone.page(url))
    projet.do(since)
    sent = phone.post(f"{url}chefs/ballot", prompt=prompt, table=projet.id, target=DAN)
    assert sent.status_code == 409


def test_a_player_sees_their_role_again_and_the_device_comes_straight_back(projet, coach):
    projet.deal("passed", specials=()).to_the_vote()
    assert f"/pass/{CLEO}?only={CLEO}" in projet.desk()
    page = coach.page(f"{projet.url}/pass/{CLEO}?only={CLEO}")
    assert ("For Cleo only" in page, "Bob" in page, "Dan" in page) == (True, False, False)
    assert "back to the Consultant" in coach.page(f"{projet.url}/pass/{DAN}?only={CLEO}")


def test_the_pair_is_entered_with_the_roles_on_paper(projet, coach):
    assert "Who was in the pair?" in projet.deal("paper").send("paper/ending", ending="pair").desk()
    assert "exactly two" in projet.post("cards", roles=[""] * 10, partners=[BOB, "nobody"]).text
    projet.send("cards", roles=[""] * 10, partners=[DAN, BOB]).send("cards", roles=[""] * 10)
    assert projet.state.pair == (BOB, DAN)
    assert "Who was in the pair?" not in projet.desk()
    assert f'value="{DAN}" selected' in coach.page(f"{projet.url}/paper/cards")


def test_no_two_players_look_alike_on_the_ring_or_on_a_ballot(app, coach, workshop_id):
    alike = [f"Anne-Charlotte Élisabeth {name}" for name in ("Dubois", "Durand")]
    projet = Projet(app, coach, workshop_id, [*alike, "Sam", "Sam", *NAMES[:6]])
    coach.send(f"/w/{workshop_id}/scene", scene="table", table=projet.id)

    def names(page, kind):
        return {name.strip() for name in re.findall(f'class="chefs-{kind}"[^>]*>([^<]*)', page)}

    assert len(names(projected(app, workshop_id), "who")) == 10
    projet.deal_cards(PLAIN).to_the_vote()
    assert len(names(projected(app, workshop_id), "who")) == 10
    ballot = re.search(r'class="chefs-picks.*?</fieldset>', projet.desk(), re.S)[0]
    assert len({name[:16] for name in names(ballot, "name") - {"Nobody"}}) == 10


def test_in_french_an_alias_reads_as_a_name(projet):
    projet.deal("paper").do(m.NoteDeparture(ANA, 1, "vote"))
    *_, line = projet.log.story.values()
    assert Translator("fr", names=False).say(line.text) == "Le vote exclut Anonyme 1."


def test_back_leads_to_no_card_and_a_skipped_player_is_gone_back_to(room, projet):
    projet.deal("passed")
    device = room.coach()
    device.goto(f"{projet.url}?lead=1")
    entries = device.evaluate("history.length")
    for link, heading in [("Pass this", "For Ana"), ("to Bob", "For Bob"), ("Ana has", "For Ana")]:
        device.get_by_role("link", name=link).press("Enter")
        expect(device.get_by_role("heading", name=heading)).to_be_visible()
        device.wait_for_load_state()
    assert device.evaluate("history.length") == entries
    device.go_back()
    expect(device.locator("#chefs-card")).to_have_count(0)


def test_a_vote_cannot_close_on_a_ballot_that_was_not_sent(room, projet):
    projet.deal_cards(PLAIN).to_the_vote().do(m.OpenPoll("phones"), m.Ballot(ANA, BOB))
    desk = room.coach()
    desk.goto(f"{projet.url}?lead=1")
    connected(desk).route("**/chefs/ballot", lambda route: route.abort(), times=1)
    desk.locator('[id^="ballot-0-"] select').select_option(str(CLEO))
    expect(desk.get_by_text("A ballot has not been sent")).to_be_visible()
    # Another ballot redraws the rows, and the warning outlives it.
    desk.locator('[id^="ballot-3-"] select').select_option(str(BOB))
    expect(desk.locator("#chefs-ballots .cast")).to_have_count(2)
    close = desk.get_by_role("button", name="Close the vote")
    expect(close).to_be_hidden()
    desk.locator("#unsent [data-again]").click()
    expect(close).to_be_visible()
    assert projet.state.ballots[ANA] == CLEO


def test_a_phone_says_that_a_vote_is_in_only_of_the_name_that_was_sent(
    room, app, coach, workshop_id
):
    phone = room.phone(app, workshop_id, "Ana")
    projet = Projet(app, coach, workshop_id, phones=["Ana"]).deal_cards(PLAIN)
    projet.to_the_vote().do(m.OpenPoll("phones"), m.Ballot(ANA, BOB))
    phone.reload()
    expect(phone.get_by_text("Your vote is in")).to_be_visible()
    phone.get_by_role("radio", name="Cleo").check()
    expect(phone.get_by_text("Your vote is in")).to_be_hidden()
    phone.get_by_role("button", name="Change my vote").click()
    expect(phone.get_by_text("Your vote is in")).to_be_visible()


def test_playing_again_leaves_an_observer_the_note_being_typed(room, app, coach, workshop_id):
    phone = room.phone(app, workshop_id, "Ana")
    projet = Projet(app, coach, workshop_id, phones=["Ana"]).deal_cards(PLAIN)
    first = projet.to_the_vote().do(m.Declare(ANA), m.Stop()).id
    phone.reload()
    connected(phone).get_by_role("textbox").fill("Nobody asked Bob")
    console = room.coach()
    console.goto(projet.url)
    console.get_by_role("button", name="Play again").click()
    console.get_by_role("radio").first.check()
    console.get_by_role("button", name="Deal to 10 players").click()
    expect(phone.get_by_text("Hold to see your role")).to_be_visible()
    expect(phone.get_by_role("textbox")).to_have_value("Nobody asked Bob")
    phone.get_by_role("button", name="Keep this note").click()
    expect(phone.get_by_role("textbox")).to_be_hidden()
    assert stored(app, Note, 1).table_id == first
