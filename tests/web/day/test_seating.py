import json

import pytest

from tests.helpers.day import CARDS, CHEFS
from tests.helpers.entreprise.paper import open_cards
from tests.helpers.visitors import join, projected
from workshop.games.chefs.moves import Start
from workshop.games.entreprise.moves import Deal, EndRound
from workshop.room.joining import present_seat
from workshop.room.seating import Spot, groups_at
from workshop.store.log import log_of
from workshop.web.network import Network
from workshop.web.templating import qr


@pytest.mark.parametrize(("game", "tables"), [(CARDS, 2), (CHEFS, 2)])
def test_opening_the_tables_seats_everyone_as_planned_once(day, game, tables):
    day.seat(game, 20, tables)
    planned = day.plan(game)
    day.send(f"seating/{game}/open")
    assert list(day.plan(game).items()) == list(planned.items())
    assert day.post(f"seating/{game}/open").status_code == 422
    assert len(day.statuses()) == tables


def test_card_tables_get_the_rounds_of_the_agenda_and_companies_of_their_own(day):
    day.send("agenda/plan", plan="ninety-minutes")
    day.seat(CARDS, 80, 8)
    day.send(f"seating/{CARDS}/open")
    assert {status.rounds for status in day.statuses()} == {9}
    assert len({name for status in day.statuses() for name in status.places}) == 32


@pytest.mark.parametrize(("same", "seeds"), [("1", 1), ("", 2)])
def test_tables_share_a_deal_only_when_asked(day, same, seeds):
    day.seat(CARDS, 16, 2)
    day.send(f"seating/{CARDS}/open", on_phones=1, same_deal=same)
    assert (
        day.read(lambda w: len({log_of(table).events[0].event.seed for table in w.tables})) == seeds
    )


def test_a_phone_follows_its_owner_from_one_game_to_the_next(app, day):
    day.seat(CARDS, 10, 1)
    day.send(f"seating/{CHEFS}/shuffle", count=1)
    phone = join(app, day.id, next(iter(day.people().values())))
    for game, table in ((CARDS, "Table 1"), (CHEFS, "Project 1")):
        day.play_out(CARDS)
        day.send(f"seating/{game}/open")
        assert day.read(lambda w: present_seat(w.participants[0]).table.name) == table
        assert table in phone.page(f"/me/{day.id}/")
    assert len(day.people()) == 10


def test_a_plan_that_breaks_a_limit_opens_no_table(day):
    day.seat(CARDS, 24, 2)
    day.send(f"seating/{CARDS}/move", person=groups_at(day.plan(CARDS), 0)[0][0], table=1, group=0)
    assert "Table 2 can’t play" in day.post(f"seating/{CARDS}/open").text
    assert day.statuses() == []


def test_full_groups_can_swap_in_play_but_not_grow(day):
    day.seat(CARDS, 12, 1)
    day.send(f"seating/{CARDS}/open", on_phones=1)
    day.play(0, Deal())
    (one, *_), (other, *_), *_ = groups_at(day.plan(CARDS), 0).values()
    day.send(f"seating/{CARDS}/swap", person=[one, other])
    assert day.post(f"seating/{CARDS}/move", person=one, table=0, group=0).status_code == 422
    assert (day.plan(CARDS)[one], day.plan(CARDS)[other]) == (Spot(0, 1), Spot(0, 0))


def test_latecomers_fill_the_seats_left_and_nobody_else_moves(day):
    day.seat(CARDS, 11, 1)
    day.send(f"seating/{CARDS}/open")
    before = day.plan(CARDS)
    day.invite(13)
    assert "No seat left for 1 person" in day.post(f"seating/{CARDS}/latecomers").headers["X-Toast"]
    assert before.items() < day.plan(CARDS).items() and len(day.plan(CARDS)) == 12
    open_cards(day.coach, day.id, "Spare table")
    day.send(f"seating/{CARDS}/latecomers")
    assert day.plan(CARDS)[max(day.people())] == Spot(1, 0)


def test_nobody_joins_or_leaves_a_table_whose_roles_are_dealt(day):
    day.seat(CHEFS, 9, 1)
    day.send(f"seating/{CHEFS}/open")
    day.play(0, Start(tuple("ABCDEFGH"), None, True, "phones"))
    before = day.plan(CHEFS)
    day.invite(10)
    day.send(f"seating/{CHEFS}/latecomers")
    refused = day.post(f"seating/{CHEFS}/move", person=max(day.people()), table=0, group=0)
    assert "are dealt" in refused.text and day.plan(CHEFS) == before


def test_people_kept_apart_stay_so_in_both_games_and_the_projector_never_says_it(app, day):
    day.seat(CARDS, 20, 2)
    one, other, *_ = day.plan(CARDS)
    day.send(f"seating/{CARDS}/project")
    day.send("seating/apart", person=[one, other])
    day.send(f"seating/{CHEFS}/shuffle", count=2)
    for game in (CARDS, CHEFS):
        assert day.plan(game)[one].table != day.plan(game)[other].table
    assert "Kept apart" in day.page(f"seating/{CARDS}")
    shown = projected(app, day.id)
    assert "apart" not in shown and all(name in shown for name in day.people().values())


def test_an_observer_is_left_out_of_shuffles_until_given_a_seat(day):
    day.seat(CARDS, 7, 1)
    ana = min(day.people())
    day.send("seating/observers", person=ana)
    day.send(f"seating/{CARDS}/shuffle", count=1)
    assert ana not in day.plan(CARDS)
    day.send(f"seating/{CARDS}/move", person=ana, table=0, group=3)
    assert day.plan(CARDS)[ana] == Spot(0, 3)
    assert not day.read(lambda workshop: workshop.participants[0].observer)


def test_opening_can_be_taken_back_until_something_is_played(day):
    day.seat(CARDS, 6, 1)
    planned = day.plan(CARDS)
    day.send(f"seating/{CARDS}/open")
    day.send(f"seating/{CARDS}/withdraw")
    assert (day.statuses(), day.plan(CARDS)) == ([], planned)
    day.send(f"seating/{CARDS}/open")
    day.play(0, EndRound())
    assert day.post(f"seating/{CARDS}/withdraw").status_code == 422


def test_some_tables_can_have_printed_cards_and_the_others_phones(day):
    day.seat(CARDS, 24, 3)
    day.send(f"seating/{CARDS}/open", on_phones=1, but_on_paper=1)
    assert [status.on_paper for status in day.statuses()] == [False, True, False]


def test_the_seating_on_the_projector_has_the_join_code_only_if_phones_can_come_in(app, day):
    day.seat(CARDS, 8, 1)
    day.send(f"seating/{CARDS}/project")
    assert 'class="qr"' not in projected(app, day.id)
    app.config["NETWORK"] = Network(public_url="https://games.example.org")
    code = day.read(lambda workshop: workshop.join_code)
    assert qr(f"https://games.example.org/j/{code}") in projected(app, day.id)


def test_keeping_people_apart_says_who_moves_and_never_changes_a_consultant(day):
    day.seat(CHEFS, 20, 2)
    before = day.plan(CHEFS)
    consultant, player, *_ = before
    told = json.loads(day.post("seating/apart", person=[consultant, player]).headers["X-Toast"])
    after = day.plan(CHEFS)
    assert after[player] == Spot(1, 0) and day.people()[player] in told
    assert all(after[person] == spot for person, spot in before.items() if spot.group is None)


def test_a_phone_gives_its_planned_seat_from_when_the_projector_does_until_the_tables_open(
    app, day
):
    day.seat(CARDS, 4, 1)
    one, partner = (day.people()[person] for person in groups_at(day.plan(CARDS), 0)[0])
    phone, me = join(app, day.id, one), f"/me/{day.id}/"
    assert "Your seat" not in phone.page(me)
    day.send(f"seating/{CARDS}/project")
    assert "Table 1 · Atlas" in phone.page(me) and f"With {partner}" in phone.page(me)
    day.send(f"seating/{CARDS}/open")
    assert f"With {partner}" not in phone.page(me)
