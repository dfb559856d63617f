"""Who enters a paper table's cards, besides the coach."""

from dataclasses import replace

import pytest

from tests.helpers.day import prepared
from tests.helpers.visitors import join, projected
from workshop.games.entreprise.moves import EndNow, Finish
from workshop.games.entreprise.setup import Settings
from workshop.plugins.entreprise.codes import codes_of
from workshop.plugins.entreprise.content import standard_deck
from workshop.store.database import db
from workshop.store.log import log_of, open_table


@pytest.fixture
def day(app, coach):
    day = prepared(app, coach, "two-hours", medium="mixed")
    day.invite(8)
    day.next_until("last round")
    return day


def state(day):
    return day.read(lambda workshop: log_of(workshop.tables[0]).state)


def phone_at(day, seat):
    return join(day.app, day.id, day.read(lambda w: w.tables[0].seats[seat].participant.name))


def enter(day, phone, entry, place=None, **fields):
    prompt = day.read(lambda workshop: log_of(workshop.tables[0]).prompt(place))
    sent = {"prompt": prompt, **({} if place is None else {"place": place}), **fields}
    return phone.post(f"/me/{day.id}/cards/1/{entry}", **sent).status_code


def test_a_phone_enters_its_own_cards_and_the_scribes_enters_everyones(day):
    scribe, other = phone_at(day, 0), phone_at(day, -1)
    assert [enter(day, other, "lay", place, card="devops") for place in (3, 1)] == [204, 403]
    assert enter(day, scribe, "lay", 1, card="trust") == 204
    assert [enter(day, phone, "end-round") for phone in (other, scribe)] == [403, 204]
    assert [len(company.laid) for company in state(day).companies] == [1, 2, 1, 2]
    day.play(0, Finish())
    assert enter(day, other, "lay", 3, card="trust") == 409


def test_traps_are_entered_one_at_a_time_and_count_when_next_scores(day):
    phone = phone_at(day, -1)
    assert enter(day, phone, "hold", 3, card="test-team") == 422
    day.play(0, EndNow())
    for fields in ({}, {}, {"remove": 1}):
        assert enter(day, phone, "hold", 3, card="test-team", **fields) == 204
    day.send("tracking/typed", entry="atlas p16")
    assert day.next() == "Work out the scores"
    assert [state(day).finals[place].total for place in range(4)] == [-4, 1, 1, -3]


def test_the_typed_line_and_the_sheet_take_a_cards_code(day, coach):
    day.send("tracking/typed", entry="bam P 8")
    prompt = day.read(lambda workshop: log_of(workshop.tables[0]).prompt())
    coach.send("/t/1/cards/sheet", prompt=prompt, still_playing=1, **{"round1-0": "v1, T2"})
    laid = [{each.card.id for each in company.laid} for company in state(day).companies[:2]]
    assert laid == [{"advergame", "humour", "education"}, {"advergame", "continuous-delivery"}]


def test_a_house_deck_keeps_the_standard_codes():
    deck = standard_deck()
    own = replace(deck.by_id["devops"], id="own")
    house = codes_of(replace(deck, cards=(own, *deck.cards[5:])))
    assert house.pop("own") not in codes_of(deck).values()
    assert house.items() <= codes_of(deck).items()
    assert len(set(codes_of(deck).values())) == len(deck.cards)


def test_the_entry_screen_shows_nothing_private_and_no_score_once_play_ends(day):
    day.send("notes", text="Watch the sponsor", private=1)
    day.send("tracking/typed", entry="atlas v1")
    day.play(0, EndNow())
    page = day.page("entry")
    assert "Traps in hand" in page and page.count("?</p>") == 4
    assert "sponsor" not in page and page.count("<a ") == 1


def test_a_house_decks_players_are_shown_how_it_differs(app, coach):
    day, deck = prepared(app, coach, "two-hours"), standard_deck()
    cards = [replace(c, cost=9) if c.id == "devops" else c for c in deck.cards if c.id != "trust"]
    settings = Settings(replace(deck, cards=tuple(cards)), ("A", "B"))
    day.read(lambda w: (open_table(w, "Ours", "entreprise-agile", settings), db.session.commit()))
    day.next_until("Next: Play")
    assert "Not in the deck: Trust" in projected(app, day.id)
    day.back()
    assert deck.by_id["devops"].name.en in projected(app, day.id)
    rules = "/rules/entreprise-agile?table=1"
    assert "House deck" in join(app, day.id, "Ana").page(rules)
    assert "House deck" not in join(app, coach.create_workshop(), "Bo").page(rules)
