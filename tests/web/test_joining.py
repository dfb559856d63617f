import re

import pytest

from tests.helpers.entreprise.paper import open_cards
from tests.helpers.visitors import PHONE_ADDRESS, Visitor, join, projected, stored
from workshop.app import create_app
from workshop.games.entreprise.moves import Deal
from workshop.store.database import db
from workshop.store.log import play
from workshop.store.models import Participant, Seat, Table, Workshop
from workshop.web import network


@pytest.fixture
def table(coach, workshop_id):
    return open_cards(coach, workshop_id, cards="screen")


def deal(app, table):
    with app.app_context():
        play(db.session.get(Table, table), Deal())
        db.session.commit()


def seated(app, workshop_id, table, name, place):
    phone = join(app, workshop_id, name)
    phone.send(f"/me/{workshop_id}/seat", table=table, place=place)
    return phone


def seats(app):
    with app.app_context():
        every = db.session.query(Seat)
        return {seat.participant.name: seat.place for seat in every if not seat.pending}


def request_on(page):
    return re.search('name="request" value="(.*?)"', page)[1]


def test_a_group_takes_three_phones_at_most(app, workshop_id, table):
    for name in "ABC":
        seated(app, workshop_id, table, name, 0)
    refusal = join(app, workshop_id, "D").post(f"/me/{workshop_id}/seat", table=table, place=0)
    assert "Atlas is full" in refusal.text
    assert seats(app) == {"A": 0, "B": 0, "C": 0}


def test_after_the_deal_only_that_group_can_agree_to_a_new_phone(app, workshop_id, table):
    me, consent = f"/me/{workshop_id}/", f"/me/{workshop_id}/consent"
    ana, bo = seated(app, workshop_id, table, "Ana", 0), seated(app, workshop_id, table, "Bo", 1)
    deal(app, table)
    late = seated(app, workshop_id, table, "Late", 0)
    request = request_on(ana.page(me))
    for other in (late, bo):
        assert other.post(consent, request=request, agreed="1").status_code == 409
    assert "Late" not in seats(app)
    ana.send(consent, request=request, agreed="1")
    assert seats(app)["Late"] == 0


def test_nobody_changes_group_after_seeing_a_hand(app, workshop_id, table):
    ana = seated(app, workshop_id, table, "Ana", 0)
    deal(app, table)
    assert ana.post(f"/me/{workshop_id}/seat", table=table, place=1).status_code == 422
    assert seats(app) == {"Ana": 0}


def test_a_dead_battery_costs_no_seat(app, coach, workshop_id, table):
    old = seated(app, workshop_id, table, "Ana", 2)
    deal(app, table)
    new = Visitor(app, PHONE_ADDRESS)
    new.send(f"/j/{stored(app, Workshop, workshop_id).join_code}/claim", participant=1)
    assert new.get(f"/me/{workshop_id}/").status_code == 403
    request = request_on(coach.page(f"/w/{workshop_id}/"))
    coach.send(f"/w/{workshop_id}/consent", request=request, agreed="1")
    assert "Cobalt" in new.page(f"/me/{workshop_id}/")
    assert old.get(f"/me/{workshop_id}/").status_code == 403


@pytest.mark.parametrize(("dealt", "status"), [(False, 200), (True, 403)])
def test_a_listed_name_is_free_to_take_until_it_holds_cards(
    app, coach, workshop_id, table, dealt, status
):
    with app.app_context():
        db.session.add(Participant(workshop_id=workshop_id, name="Hélène"))
        db.session.commit()
    coach.send(f"/w/{workshop_id}/phones/seat", participant=1, seat=f"{table}:1")
    if dealt:
        deal(app, table)
    assert join(app, workshop_id, "helene").get(f"/me/{workshop_id}/").status_code == status
    assert seats(app) == {"Hélène": 1}


@pytest.mark.parametrize("typed", ["tom", "O'Brien"])
def test_part_of_a_listed_name_makes_no_second_person(app, coach, workshop_id, typed):
    coach.send(f"/w/{workshop_id}/people", name="Tom O'Brien")
    url = f"/j/{stored(app, Workshop, workshop_id).join_code}"
    phone = Visitor(app, PHONE_ADDRESS)
    assert "Yes, I am Tom O'Brien" in phone.page(phone.send(url, name=typed))
    join(app, workshop_id, "Tom Baker")
    assert stored(app, Participant, 2).name == "Tom Baker"


def test_a_name_taken_by_mistake_is_given_back_and_is_free_again(app, workshop_id):
    me, phone = f"/me/{workshop_id}/", join(app, workshop_id, "Ana")
    assert "Tap your name" in phone.page(phone.send(f"{me}leave"))
    assert phone.get(me).status_code == 403
    assert "Ana" in join(app, workshop_id, "Ana").page(me)
    assert stored(app, Participant, 2) is None


def test_a_device_that_loses_its_access_is_told_the_way_back_but_not_the_code(
    app, coach, workshop_id, table
):
    ways = [
        (join(app, workshop_id, "Ana"), f"/me/{workshop_id}/", "enter the code"),
        (coach.invite_host(workshop_id, table), f"/t/{table}/", "I was running a table"),
        (coach.pair_tablet(workshop_id), f"/w/{workshop_id}/", "open More › Phones"),
    ]
    for path in ("phones/sign-out", f"tables/{table}/host/revoke", "tablet/revoke"):
        coach.send(f"/w/{workshop_id}/{path}", participant=1)
    for device, url, way in ways:
        page = device.get(url)
        assert page.status_code == 403 and way in page.text and 'name="code"' in page.text
        assert stored(app, Workshop, workshop_id).join_code not in page.text


def test_a_phone_that_is_refused_a_name_is_told_so_until_it_takes_another(app, coach, workshop_id):
    door = f"/j/{stored(app, Workshop, workshop_id).join_code}"
    old, new = join(app, workshop_id, "Ana"), Visitor(app, PHONE_ADDRESS)
    new.send(f"{door}/claim", participant=1)
    request = request_on(coach.page(f"/w/{workshop_id}/"))
    coach.send(f"/w/{workshop_id}/consent", request=request)
    assert "not let in as Ana" in new.page(door)
    assert "not let in" not in old.page(door) + Visitor(app, PHONE_ADDRESS).page(door)
    assert new.get(f"/me/{workshop_id}/").status_code == 403
    assert coach.post(f"/w/{workshop_id}/consent", request=request, agreed=1).status_code == 409
    new.send(door, name="Bo")
    assert "not let in" not in new.page(new.send(f"/me/{workshop_id}/leave"))


def test_a_phone_that_is_refused_a_seat_is_told_so_until_it_asks_again(
    app, coach, workshop_id, table
):
    me = f"/me/{workshop_id}/"
    deal(app, table)
    late = seated(app, workshop_id, table, "Late", 0)
    coach.send(f"/w/{workshop_id}/consent", request=request_on(coach.page(f"/w/{workshop_id}/")))
    assert "not let in at" in late.page(me) and "Where are you playing?" in late.page(me)
    late.send(f"{me}seat", table=table, place=1)
    late.send(f"{me}seat/withdraw")
    assert "not let in" not in late.page(me)


def test_the_coach_frees_and_hands_over_any_seat(app, coach, workshop_id, table):
    seated(app, workshop_id, table, "Ana", 0), join(app, workshop_id, "Bo")
    deal(app, table)
    coach.send(f"/w/{workshop_id}/phones/free", participant=1)
    coach.send(f"/w/{workshop_id}/phones/seat", participant=2, seat=f"{table}:0")
    assert seats(app) == {"Bo": 0}


def test_wrong_codes_are_slowed_for_that_device_alone(app, workshop_id):
    code, guesser = stored(app, Workshop, workshop_id).join_code, Visitor(app, "192.0.2.9")
    assert {guesser.post("/j", code="AAAAAA").status_code for _ in range(10)} == {422}
    assert guesser.post("/j", code=code).status_code == 429
    assert Visitor(app, PHONE_ADDRESS).send("/j", code=f" {code.lower()}") == f"/j/{code}"


def test_an_invitation_works_once_and_a_preview_does_not_use_it(app, coach, workshop_id, table):
    url = f"/w/{workshop_id}/tables/{table}/host"
    coach.send(url)
    link = re.search(r"/in/[\w-]+", coach.page(url))[0]
    first, second = Visitor(app, PHONE_ADDRESS), Visitor(app, PHONE_ADDRESS)
    second.page(link)
    first.send(link)
    assert second.post(link).status_code == 422
    assert [phone.get(f"/t/{table}/").status_code for phone in (first, second)] == [200, 403]


def test_the_projector_gives_the_address_that_the_coach_chose(data, workshop_id):
    app = create_app(data, network.Network(8421, True, addresses=("192.0.2.1", "192.0.2.2")))
    assert "192.0.2.1:8421" in projected(app, workshop_id)
    coach = Visitor(app).as_coach()
    coach.send(f"/w/{workshop_id}/phones/address", address="192.0.2.2")
    assert "192.0.2.2:8421" in projected(app, workshop_id)
    assert "firewall" in coach.page(f"/w/{workshop_id}/phones")
    with app.app_context():
        db.engine.dispose()
