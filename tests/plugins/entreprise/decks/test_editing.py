import re
from dataclasses import replace
from io import BytesIO

import pytest

from tests.helpers.entreprise.decks import STANDARD, copy_deck, fields
from tests.helpers.entreprise.games import Table as PlayedTable
from tests.helpers.visitors import projected, stored
from workshop.app import opened
from workshop.content.practices import practices_for
from workshop.games.contract import Refusal, Words
from workshop.games.entreprise.moves import Lay
from workshop.games.entreprise.setup import Settings
from workshop.games.entreprise.story import story
from workshop.plugins.entreprise.content import standard_deck
from workshop.plugins.entreprise.debrief import similar_topics
from workshop.plugins.entreprise.decks import storage
from workshop.plugins.entreprise.decks.model import HouseDeck
from workshop.store.database import db
from workshop.store.log import log_of, open_table, play
from workshop.store.models import Table, Workshop


@pytest.fixture
def url(coach):
    return copy_deck(coach)


def played(app, deck_id=1):
    with app.app_context():
        return storage.deck_of(deck_id)


def test_a_copy_is_the_standard_deck_even_once_every_card_is_saved_untouched(app, coach, url):
    for card in STANDARD:
        coach.send(f"{url}/cards/{card.id}", **fields(card.id))
    assert played(app) == standard_deck()
    assert "98 playing cards, 0 kinds changed" in coach.page(url)


@pytest.mark.parametrize("like", ["devops", "test-team", "mmog", "trust"])
def test_an_added_card_leads_to_the_practices_of_its_kind(like):
    added = replace(standard_deck().by_id[like], id="own-1")
    table = PlayedTable(deck=replace(standard_deck(), cards=(*STANDARD, added)))
    table.play(Lay(0, added.id))
    topics = story(table.log)[-1].topics
    assert practices_for(topics) == []
    assert like in similar_topics(topics)
    assert {standard_deck().by_id[card].family for card in similar_topics(topics)} == {added.family}


def test_a_card_can_be_renamed_repriced_and_given_another_power_then_restored(app, coach, url):
    typed = fields("devops", name_fr="L'usine !", name_en="", cost=7, power="larger_hand", amount=3)
    coach.send(f"{url}/cards/devops", **typed)
    card = played(app).by_id["devops"]
    assert card.name == Words("L’usine\u00a0!", "L’usine !")
    assert (card.cost, card.power, card.amount) == (7, "larger_hand", 3)
    assert "Your hand limit goes up by 3." in coach.page(url)
    coach.send(f"{url}/cards/devops/restore")
    assert played(app) == standard_deck()


def test_a_card_with_no_copy_leaves_the_game_and_stays_in_the_editor(app, coach, url):
    coach.send(f"{url}/cards/test-team", **fields("test-team", copies=0))
    assert "test-team" not in played(app).by_id
    assert "Left out" in coach.page(url)


def test_an_added_card_joins_its_family_and_can_be_deleted(app, coach, url):
    coach.send(f"{url}/cards/_new", **fields("mmog", name_fr="Paie", name_en="", gains_4=9))
    added = played(app).cards[4]
    assert (added.name.en, added.gains) == ("Paie", (3, 4, 4, 9))
    assert "Delete this card" in coach.page(f"{url}/cards/{added.id}")
    coach.send(f"{url}/cards/{added.id}/delete")
    assert played(app) == standard_deck()


def test_fields_that_the_page_hides_are_not_read(app, coach, url):
    coach.send(f"{url}/cards/trust", **fields("trust", power="trap", amount="", gains_1="x"))
    coach.send(f"{url}/cards/test-team", **fields("test-team", amount=0))
    assert played(app) == standard_deck()


REFUSED = [
    ("advergame", {"copies": 3}, "copies", "needs at least 4 copies"),
    ("advergame", {"family": "value"}, "family", "must be one of the deck’s teams"),
    ("trust", {"name_en": "courage"}, "name_en", "Two cards would be called"),
    ("trust", {"name_fr": "", "name_en": " "}, "name_fr", "in one language at least"),
    ("trust", {"flavour_fr": "é" * 101}, "flavour_fr", "100"),
    ("trust", {"icon": "../favicon"}, "icon", "no such picture"),
    ("devops", {"amount": 6}, "amount", "goes from 1 to 5"),
    ("devops", {"power": "trap"}, "points", "must have negative points"),
    ("social", {"gains_3": ""}, "gains_3", "Cards drawn"),
]


def test_a_refused_change_names_its_field_and_changes_nothing(app, coach, url):
    for card, changes, field, reason in REFUSED:
        typed = fields(card, **changes)
        assert reason in coach.get(f"{url}/cards/{card}/preview", query_string=typed).text
        response = coach.post(f"{url}/cards/{card}", **typed)
        assert (response.status_code, response.headers["X-Field"]) == (422, field)
        assert reason in response.text
        assert played(app) == standard_deck()


def test_a_cards_words_stay_text(coach, url):
    coach.send(f"{url}/cards/trust", **fields("trust", name_en="<script>{n}</script>"))
    for page in (url, f"{url}/cards/trust"):
        assert "&lt;script&gt;{n}" in coach.get(page).text
        assert "<script>{n}" not in coach.get(page).text


def test_a_deck_can_start_with_another_team_but_not_take_anothers_name(app, coach, url):
    copy_deck(coach, "Other")
    assert coach.post(url, name="Other", starting_team="social").status_code == 422
    assert coach.post(url, name="Renamed", starting_team="trust").status_code == 422
    assert stored(app, HouseDeck, 1).name == "Example bank"
    coach.send(url, name="Renamed", starting_team="social")
    assert played(app).starting_team == "social"


def test_a_shared_file_comes_back_as_a_new_deck_beside_the_old(app, coach, url):
    coach.send(f"{url}/cards/trust", **fields("trust", points=3))
    file = coach.get(f"{url}/file")
    assert "example-bank.deck.json" in file.headers["Content-Disposition"]
    coach.send("/library/decks/import", file=(BytesIO(file.data), "x.json"))
    assert played(app, 2) == played(app, 1) != standard_deck()
    assert (
        coach.post("/library/decks/import", file=(BytesIO(file.data[:-9]), "x")).status_code == 422
    )
    assert coach.post("/library/decks/import").status_code == 422
    with app.app_context():
        assert storage.deck_choices() == [(1, "Example bank"), (2, "Example bank (2)")]


def test_the_number_of_decks_is_limited(coach, url, monkeypatch):
    monkeypatch.setattr(storage, "MOST_DECKS", 1)
    assert "delete one" in coach.post("/library/decks", name="More").text


def test_a_saved_game_keeps_its_deck_when_that_is_edited_or_deleted(
    app, data, coach, workshop_id, url
):
    coach.send(f"{url}/cards/mmog", **fields("mmog", name_en="Payroll", points=8))
    with app.app_context():
        settings = Settings(storage.deck_of(1), ("Pixel", "Moka"))
        table = open_table(db.session.get(Workshop, workshop_id), "T", "entreprise-agile", settings)
        play(table, Lay(0, "mmog"), log_of(table).prompt(0), 0)
        db.session.commit()
    coach.send(f"{url}/cards/mmog/restore")
    coach.send(f"{url}/delete")

    # Another process has only the database to go by.
    with opened(data):
        company = log_of(db.session.get(Table, 1)).state.companies[0]
        assert (company.laid[-1].card.name.en, company.score.total) == ("Payroll", 9)
        with pytest.raises(Refusal, match="gone"):
            storage.deck_of(1)
    coach.send(f"/w/{workshop_id}/scene", scene="tables")
    assert "Payroll" in projected(app, workshop_id)


def test_a_decks_page_leads_to_its_simulation_and_its_print(coach, url):
    links = re.findall(r'href="([^"]*deck=1)"', coach.page(url))
    assert ["Example bank" in coach.page(link) for link in links] == [True, True]


def test_a_table_opened_with_a_house_deck_offers_its_cards(coach, workshop_id, url):
    coach.send(f"{url}/cards/_new", **fields("mmog", name_fr="Paie", name_en="Payroll"))
    coach.send(f"{url}/cards/test-team", **fields("test-team", copies=0))
    setup = f"/w/{workshop_id}/entreprise/new"
    assert "Example bank" in coach.page(setup)
    coach.send(setup, name="T", cards="paper", company0="A", company1="B", rounds=4, deck=1)
    offered = coach.page("/t/1/cards/0/lay")
    assert "Payroll" in offered
    assert "Test team" not in offered
