import pytest

from tests.helpers.chefs.tables import NAMES, Projet
from tests.helpers.visitors import join, projected
from workshop.games.chefs import moves as m
from workshop.games.chefs.roles import ROLES, SPECIALS
from workshop.plugins.chefs.views.ring import ring


@pytest.fixture
def projet(app, coach, workshop_id):
    return Projet(app, coach, workshop_id)


def seat_ids(projet):
    return projet.inside(lambda table: {seat.participant.name: seat.id for seat in table.seats})


def test_people_are_pasted_or_join_and_namesakes_stay_two(app, coach, workshop_id):
    projet = Projet(app, coach, workshop_id, [*NAMES[:7], "", " Sam "])
    join(app, workshop_id, "Zoe").send(f"/me/{workshop_id}/seat", table=projet.id)
    projet.send("people", names="Sam (2)")
    coach.send(f"/w/{workshop_id}/scene", scene="table", table=projet.id)
    assert "Zoe" in projected(app, workshop_id)
    assert projet.deal().state.names[7:] == ("Sam", "Zoe", "Sam (2)")


def test_the_seat_order_is_set_and_the_consultant_gets_no_role(projet):
    seats = seat_ids(projet)
    projet.send("people/order", seat=seats["Jon"], place=0).send("consultant", seat=seats["Bob"])
    projet.send("people/remove", seat=seats["Cleo"])
    assert projet.deal().state.names == ("Jon", "Ana", *NAMES[3:9])
    places = projet.inside(lambda table: {s.participant.name: s.place for s in table.seats})
    assert (places["Jon"], places["Ana"], places["Bob"]) == (0, 1, None)
    assert projet.post("people/remove", seat=seats["Ana"]).status_code == 409


def test_a_consultant_drawn_again_frees_the_last_one(projet):
    projet.send("consultant/draw").send("consultant/draw")
    assert len(projet.deal().state.names) == len(NAMES) - 1


def test_a_table_that_is_too_small_or_too_large_is_told_its_limits(app, coach, workshop_id):
    small = Projet(app, coach, workshop_id, NAMES[:7])
    assert "8 to 24" in small.post("deal", delivery="phones", bosses=2).text
    assert "takes 24" in small.post("people", names="Someone\n" * 19).text
    assert "80 characters" in small.post("people", names="x" * 81).text


def test_an_undone_deal_is_dealt_afresh(projet):
    dealt = projet.deal(specials=SPECIALS).state.roles
    projet.undo()
    assert "Deal to 10 players" in projet.desk()
    assert projet.deal(specials=SPECIALS).state.roles != dealt


def test_the_passed_device_holds_one_card_and_skips_those_with_a_phone(app, coach, workshop_id):
    join(app, workshop_id, "Ana")
    projet = Projet(app, coach, workshop_id, phones=["Ana"]).deal()
    page = coach.page(f"{projet.url}/pass/0")
    assert "For Bob only" in page
    assert page.count("chefs-face") == 1
    assert "back to the Consultant" in coach.page(f"{projet.url}/pass/10")
    projet.undo()
    assert "For Ana only" in coach.page(f"{projet.deal('passed').url}/pass/0")


def test_playing_again_keeps_the_people_their_order_and_the_consultants_phone(projet, coach):
    seats = seat_ids(projet)
    projet.send("people/order", seat=seats["Jon"], place=0).send("consultant", seat=seats["Bob"])
    first = projet.deal().state
    projet.host = coach.invite_host(projet.workshop_id, projet.id)
    assert projet.post("again").status_code == 409
    projet.do(m.GoHome(first.holder("member")), m.Stop())
    stayed = tuple(first.names[place] for place in projet.state.present)
    url = projet.post("again").headers["HX-Redirect"]
    assert projet.post("again").headers["HX-Redirect"] == url

    projet.url, projet.id = url, int(url.split("/")[2])
    assert "Consultant: Bob" in projet.desk()
    assert projet.deal().state.names == stayed
    assert projet.state.seed != first.seed


@pytest.mark.parametrize("still_leads", [True, False])
def test_a_consultant_follows_a_replay_that_the_coach_opened(projet, coach, still_leads):
    projet.send("consultant", seat=seat_ids(projet)["Bob"]).deal().do(m.Stop())
    phone = coach.invite_host(projet.workshop_id, projet.id)
    replay = projet.post("again").headers["HX-Redirect"]
    if still_leads:
        assert "Run Projet (2)" in phone.page(projet.url)
    else:
        coach.send(f"{replay}/consultant", seat="")
    phone.post(f"{projet.url}/again")
    assert phone.get(replay).status_code == (200 if still_leads else 403)


def test_the_rules_page_has_every_role_the_credit_and_the_licence(coach):
    page = coach.page("/rules/petits-chefs")
    assert page.count("chefs-face") == len(ROLES)
    assert "AgileFrance 2017 d'après les Loups-Garous de Thiercelieu" in page.replace("’", "'")
    assert "paid training may need" in page


@pytest.mark.parametrize("seats", range(25))
def test_the_ring_seats_everyone_once_in_order_and_eight_at_most_a_side(seats):
    sides = ring(seats)
    assert [place for side in sides.values() for place in side] == list(range(seats))
    assert max(map(len, sides.values())) <= 8
