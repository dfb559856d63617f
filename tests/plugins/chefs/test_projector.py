"""What the room is shown of a table, and of its story."""

import re

import pytest

from tests.helpers.chefs.games import numbered, random_game
from tests.helpers.chefs.tables import NAMES, Projet
from tests.helpers.visitors import projected
from workshop.games.chefs import moves as m
from workshop.games.chefs.story import chapters
from workshop.games.chefs.view import copil_at, table_at
from workshop.plugins.chefs.views.finale import ACTORS, as_it_stood
from workshop.store.database import db
from workshop.store.models import Table

ANA, BOB, CLEO, DAN = range(4)
GO = m.Proceed()


@pytest.fixture
def projet(app, coach, workshop_id):
    return Projet(app, coach, workshop_id)


def shown(projet, path="scene", **scene):
    projet.host.send(f"/w/{projet.workshop_id}/{path}", **scene)
    return projected(projet.app, projet.workshop_id)


def card_of(page, place):
    return re.search(rf'id="card-\d+-{place}-([\w-]+)"', page)[1]


def with_a_thief(projet):
    """Ana takes the Coach's card, and the bosses send Dan away."""
    with projet.stacked("Thief B1 B2 E1 E2 E3 E4 E5 E6 E7 Coach E8"):
        projet.deal(specials=["thief", "coach"])
    return projet.do(GO, m.Steal("coach"), m.Probe(BOB), GO, m.Dismiss(DAN), GO)


@pytest.mark.parametrize("seed", range(6))
def test_the_story_shows_each_copil_as_it_stood(seed):
    stood = {}
    for game in random_game(12, seed):
        if game.state.phase == "copil":
            stood[game.state.round] = game.state.present, game.state.director, game.state.roles
    for round, (present, director, roles) in stood.items():
        then = copil_at(game.state, round)
        assert tuple(seat.place for seat in then.present) == present
        assert (then.director and then.director.place) == director
        assert tuple(seat.role for seat in then.seats) == roles
    assert tuple(seat.role for seat in table_at(game.state, 0).seats) == game.state.dealt
    assert {line.key for each in chapters(game.state) for line in each.copil} <= set(ACTORS)


def test_the_story_shows_the_thief_with_his_spare_cards_then_with_the_one_he_took(projet):
    with_a_thief(projet).do(m.Stop())
    deal = shown(projet, scene="finale", table=projet.id)
    copil, iteration = (shown(projet, "scene/step", step=step) for step in (1, 2))
    assert [card_of(page, ANA) for page in (deal, copil, iteration)] == ["thief", "coach", "coach"]
    assert ["spare cards" in page for page in (deal, copil, iteration)] == [True, True, False]
    assert ["has left" in page for page in (deal, copil, iteration)] == [False, False, True]
    assert "The steering committee" in copil


def test_looking_back_at_a_game_in_play_shows_neither_the_thief_nor_his_spare_cards(projet, app):
    with_a_thief(projet).do(m.GoHome(ANA))
    with app.test_request_context():
        page = as_it_stood(db.session.get(Table, projet.id), 0)
    assert card_of(page, ANA) == "coach"
    assert "spare cards" not in page


@pytest.mark.parametrize(("ending", "won"), [("stop", False), ("no_show", True)])
def test_only_a_game_with_a_winner_shows_a_trophy_and_only_on_its_last_screen(
    projet, coach, ending, won
):
    Projet(projet.app, coach, projet.workshop_id, numbered(8))
    projet.deal(specials=[]).do(GO).send(ending)
    assert "trophy" not in shown(projet, scene="finale", table=projet.id)
    assert ("trophy" in shown(projet, "scene/step", step=99)) == won
    assert ("trophy" in shown(projet, scene="tables")) == won


def test_tables_whose_long_names_start_alike_are_told_apart(app, coach, workshop_id):
    for names, floor in ((NAMES, "North"), (numbered(8), "South")):
        projet = Projet(
            app, coach, workshop_id, names, name=f"The big meeting room, floor 2 {floor}"
        )
    titles = re.findall("<h2.*?>(.*?)</h2>", shown(projet, scene="tables"))
    assert [title[-5:] for title in titles] == ["North", "South"]
