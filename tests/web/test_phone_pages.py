"""What a phone shows as the day goes on, and its ways between pages."""

import pytest

from tests.helpers.chefs.tables import Projet
from tests.helpers.debrief import Desk
from tests.helpers.entreprise.phones import StoredTable
from tests.helpers.visitors import PHONE_ADDRESS, Visitor, join
from workshop.games.chefs.moves import Stop
from workshop.games.entreprise import moves

BACK = "Back to the workshop"


def seated(table, name):
    phone = join(table.app, table.workshop_id, name)
    phone.send(f"/me/{table.workshop_id}/seat", table=table.id, place=0)
    return phone


@pytest.mark.parametrize("url", ["/rules/petits-chefs", "/rules/entreprise-agile", "/j"])
def test_a_phone_that_has_joined_always_has_a_way_back(app, workshop_id, url):
    page = join(app, workshop_id, "Ana").page(url)
    assert BACK in page
    assert f'href="/me/{workshop_id}/"' in page
    assert BACK not in Visitor(app, PHONE_ADDRESS).page(url)


def test_a_consultant_goes_between_their_table_and_the_debrief(app, coach, workshop_id):
    projet = Projet(app, coach, workshop_id).deal()
    phone, table = coach.invite_host(workshop_id, projet.id), f'href="/t/{projet.id}/"'
    door = phone.page(projet.url).split('id="take-part"')[1].split('href="')[1].split('"')[0]
    phone.send(phone.get(door).request.path, name="Max")
    assert table in phone.page(f"/me/{workshop_id}/")
    assert table in phone.page("/rules/petits-chefs")
    projet.do(Stop())
    assert table not in phone.page(f"/me/{workshop_id}/")


def test_a_debrief_covers_only_the_games_that_it_is_about(app, coach, workshop_id):
    table, desk = StoredTable(app, workshop_id), Desk(app, coach, workshop_id)
    phone, mine = seated(table, "Ana"), f"/me/{workshop_id}/"
    table.play(moves.Deal())
    desk.start()
    assert "Your answer" in phone.page(mine)
    projet = Projet(app, coach, workshop_id, phones=["Ana"]).deal()
    assert "Your answer" not in phone.page(mine)
    projet.do(Stop())
    assert "Your answer" in phone.page(mine)


def test_after_its_game_a_phone_is_urged_to_the_next_game_only(app, coach, workshop_id):
    table, mine = StoredTable(app, workshop_id), f"/me/{workshop_id}/"
    StoredTable(app, workshop_id)
    phone = seated(table, "Ana")
    table.play(moves.Deal(), moves.EndNow())
    assert "Where are you playing?" not in phone.page(mine)
    Projet(app, coach, workshop_id, names=["Bob"])
    assert "Where are you playing?" in phone.page(mine)


def test_the_coach_sees_which_companies_have_no_phone_yet(app, coach, workshop_id):
    table = StoredTable(app, workshop_id)
    board = f"/t/{table.id}/referee"
    coach.send(f"/w/{workshop_id}/people/roster", names="Ana")
    coach.send(f"/w/{workshop_id}/phones/seat", participant=1, seat=f"{table.id}:0")
    assert coach.page(board).count("No phone") == 2
    join(app, workshop_id, "Ana")
    assert coach.page(board).count("No phone") == 1


def test_a_latecomer_is_not_offered_a_table_with_no_free_seat(app, coach, workshop_id):
    projet, phone = Projet(app, coach, workshop_id, name="North"), join(app, workshop_id, "Max")
    assert "North" in phone.page(f"/me/{workshop_id}/")
    projet.deal()
    assert "North" not in phone.page(f"/me/{workshop_id}/")
