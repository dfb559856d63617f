"""One person is one participant, and two people, or two tables, can be told apart."""

import re

import pytest

from tests.helpers.day import CARDS
from tests.helpers.entreprise.paper import open_cards
from tests.helpers.visitors import PHONE_ADDRESS, Visitor, join, projected, stored
from workshop.store.database import db
from workshop.store.models import Seat, Table, Workshop


@pytest.fixture
def door(app, workshop_id):
    return f"/j/{stored(app, Workshop, workshop_id).join_code}"


def listed(day):
    return list(day.people().values())


@pytest.mark.parametrize(
    "typed", ["Zoë Le Gall", "le gall ZOE", "Zoé", "Zoë G.", "Zoë Le Gall-Roy"]
)
def test_a_name_typed_on_a_second_phone_asks_is_that_you(app, day, door, typed):
    join(app, day.id, "Zoë Le Gall")
    new = Visitor(app, PHONE_ADDRESS)
    question = new.page(new.send(door, name=typed))
    assert "Is that you?" in question and listed(day) == ["Zoë Le Gall"]
    me = re.search(r'name="participant" value="(\d+)"', question)[1]
    assert "Waiting for a yes" in new.page(new.send(f"{door}/claim", participant=me))
    assert "Zoë Le Gall asks to use a new phone" in day.coach.page(f"/w/{day.id}/")


def test_a_namesake_who_says_no_is_a_second_person_with_a_number(app, day, door):
    join(app, day.id, "Camille")
    for shown in ("Camille (2)", "Camille (3)"):
        new = Visitor(app, PHONE_ADDRESS)
        assert f"as {shown}" in new.page(new.send(door, name="Camille"))
        assert f"Not {shown}?" in new.page(new.send(door, name="Camille", someone_else=1))
    assert listed(day) == ["Camille", "Camille (2)", "Camille (3)"]


def test_a_listed_name_typed_in_another_order_is_that_person(app, day):
    day.send("people", name="Søren N’Diaye")
    assert "Not Søren N’Diaye?" in join(app, day.id, "ndiaye soren").page(f"/me/{day.id}/")


def test_names_that_differ_by_their_vowel_signs_are_two_people(app, day):
    for name in ("रीना", "रानी", "🙂", "🐙"):
        join(app, day.id, name)
    assert listed(day) == ["रीना", "रानी", "🙂", "🐙"]


def test_adding_a_listed_name_says_how_to_add_a_namesake(day):
    day.send("people", name="Hélène Roy")
    refused = day.post("people", name="ROY Helene")
    assert refused.status_code == 422 and "“Hélène Roy (2)”" in refused.text
    day.send("people", name="Hélène Roy (2)")
    assert listed(day) == ["Hélène Roy", "Hélène Roy (2)"]


def test_a_name_can_be_corrected_but_not_into_someone_elses(day):
    day.send("people/roster", names="Helene\nBob")
    helene, bob = day.people()
    day.send(f"people/{helene}", name="Hélène")
    assert day.post(f"people/{bob}", name="helene").status_code == 422
    assert listed(day) == ["Hélène", "Bob"]


def test_a_roster_brought_again_in_another_spelling_adds_nobody(day):
    day.send("people/roster", names="Hélène Dubœuf\nŁukasz N'Diaye\nAna Li\nAna Li")
    day.send("people/roster", names="Duboeuf Helene\nlukasz ndiaye\nLI ANA\nana li")
    assert listed(day) == ["Hélène Dubœuf", "Łukasz N'Diaye", "Ana Li", "Ana Li (2)"]


def test_a_preview_warns_of_someone_who_joined_under_part_of_their_name(app, day):
    join(app, day.id, "Ana")
    assert "Ana Li (Ana)" in day.post("people/preview", names="Ana Li\nBob Roy").text


def test_the_longest_name_still_has_room_for_its_number(day):
    day.send("people/roster", names="\n".join(["x" * 80] * 2))
    assert listed(day) == ["x" * 80, "x" * 75 + "… (2)"]


def test_a_name_typed_in_a_lobby_seats_the_person_on_the_list(app, day):
    day.send("people/roster", names="Hélène Roy\nBob")
    _, bob = day.people()
    day.send("chefs/new", name="Projet", names="roy helene\nBob\nCléo", people=[bob])
    assert listed(day) == ["Hélène Roy", "Bob", "Cléo"]
    with app.app_context():
        assert db.session.query(Seat).count() == 3


def test_a_name_typed_in_a_lobby_takes_nobody_from_another_table(day):
    day.send("chefs/new", name="Projet 1", names="Bob")
    refused = day.post("chefs/new", name="Projet 2", names="Cléo\nbob")
    assert "Projet 1" in refused.text and "“Bob (2)”" in refused.text
    assert listed(day) == ["Bob"]


@pytest.mark.parametrize("game", ["entreprise", "chefs"])
def test_the_name_suggested_for_a_table_is_never_taken(app, day, game):
    def suggested():
        return re.search('name="name" value="(.*?)"', day.coach.page(f"/w/{day.id}/{game}/new"))[1]

    tables = [open_cards(day.coach, day.id, name=suggested().upper()) for _ in range(3)]
    day.send(f"tables/{tables[1]}/delete")
    assert suggested().endswith(" 2")


def test_two_tables_never_share_a_name(app, day):
    first, second = (open_cards(day.coach, day.id, name="Blue") for _ in range(2))
    assert stored(app, Table, second).name == "Blue (2)"
    assert "already" in day.post(f"tables/{second}/name", name="blue").text
    day.send(f"tables/{first}/name", name="BLUE")


def test_a_crowded_projector_shortens_names_without_making_two_alike(app, day):
    day.send(
        "people/roster", names="Anne-Charlotte de La Tour Dubois\nAnne-Charlotte de La Tour Durand"
    )
    day.seat(CARDS, 4, 1)
    day.send(f"seating/{CARDS}/project")
    shown = projected(app, day.id)
    assert "Anne-Charlotte de… Dubois" in shown and "Anne-Charlotte de… Durand" in shown
