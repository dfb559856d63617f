"""On-screen play through the web: who may see and send what, and that a move counts once."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import cycle

import pytest

from tests.helpers.entreprise.games import staged, with_other_secrets, without_faces
from tests.helpers.entreprise.phones import StoredTable, starting_with
from tests.helpers.visitors import join, projected
from workshop.content.texts import english
from workshop.games.entreprise.moves import Buy, Choose, Deal, Deploy, Develop
from workshop.games.entreprise.news import news


def seated(table, name, place):
    phone = join(table.app, table.workshop_id, name)
    phone.send(f"/me/{table.workshop_id}/seat", table=table.id, place=place)
    return phone


@pytest.fixture
def table(app, workshop_id):
    return StoredTable(app, workshop_id, lead=0, seed=8, rounds=4, simultaneous=True)


@pytest.fixture
def phones(table):
    """Two phones of the first company, then one of the second. The cards are then dealt."""
    phones = [seated(table, name, place) for name, place in (("Ana", 0), ("Ben", 0), ("Cyd", 1))]
    table.play(Deal())
    return phones


@pytest.fixture
def url(workshop_id):
    return f"/me/{workshop_id}/hand"


def test_a_double_tap_gives_one_move(table, phones, url):
    fields = table.fields(Choose(0, "retrospective"))
    assert [phones[0].post(url, **fields).status_code for _ in range(2)] == [204, 409]
    assert len(table.log.steps) == 3


def test_two_phones_of_a_group_acting_at_once_give_one_move(table, phones, url):
    sent = [table.fields(Choose(0, activity)) for activity in ("conference", "retrospective")]
    with ThreadPoolExecutor() as pool:
        answers = pool.map(lambda phone, fields: phone.post(url, **fields), phones, sent)
        assert sorted(answer.status_code for answer in answers) == [204, 409]
    assert len(table.log.steps) == 3


def test_two_groups_playing_at_the_same_time_both_count(table, phones, url):
    table.play(Choose(0, "retrospective"))
    first, second = table.fields(Buy(0, None)), table.fields(Buy(1, None))
    phones[2].send(url, **second)
    phones[0].send(url, **first)
    assert table.log.state.task == "choose"


def test_a_page_from_before_an_undo_or_from_another_table_is_stale(table, phones, url, coach):
    fields = table.fields(Choose(0, "coach"))
    assert phones[0].post(url, **fields | {"table": table.id + 1}).status_code == 409
    before = table.log.state
    phones[0].send(url, **fields)
    coach.send(f"/t/{table.id}/undo", step=table.log.undoable.number)
    assert phones[1].post(url, **fields).status_code == 409
    assert table.log.state == before


def test_a_phone_plays_and_sees_only_its_own_company(table, phones, url):
    fields = table.fields(Choose(0, "coach"))
    latecomer = seated(table, "Dan", 0)
    assert phones[2].post(url, **fields).status_code == 409
    assert latecomer.post(url, **fields).status_code == 403
    assert "hand-card" not in latecomer.page(f"/me/{table.workshop_id}/")
    for path in ("hand/0", "around", "referee"):
        assert phones[2].get(f"/t/{table.id}/{path}").status_code == 403
    assert phones[2].post(f"/t/{table.id}/hand/0", **fields).status_code == 403
    assert len(table.log.steps) == 2


def test_no_page_changes_with_the_secrets_that_are_not_its_own(app, table, phones, coach):
    home = f"/me/{table.workshop_id}/"
    coach.send(f"/w/{table.workshop_id}/scene", scene="table", table=table.id)

    def pages():
        shown = [phones[0].page(home), phones[2].page(home), projected(app, table.workshop_id)]
        shown += [coach.page(f"/t/{table.id}/{path}") for path in ("referee", "around")]
        return [re.sub(r'name="csrf" content=".*?"', "", page) for page in shown]

    tasks = set()
    while (log := table.log).state.phase == "playing":
        if log.state.task not in tasks and log.state.secrets.hands[1]:
            tasks.add(log.state.task)
            real = pages()
            app.extensions["logs"][table.id] = known_to_first_company(log)
            same = [one == other for one, other in zip(real, pages(), strict=True)]
            assert same == [True, False, True, True, True]
            app.extensions["logs"].clear()
        table.play(table.next_move())
    assert tasks >= {"choose", "develop", "deploy", "lay", "discard"}


def known_to_first_company(log):
    """The same log, with every secret changed but those of the first company."""

    def masked(entry):
        own = getattr(entry.event, "place", None) == 0
        return entry if own else replace(entry, event=without_faces(entry.event))

    steps = [replace(step, events=tuple(map(masked, step.events))) for step in log.steps]
    return replace(log, state=with_other_secrets(log.state, but=0), steps=tuple(steps))


def test_the_coach_alone_can_deal_play_for_every_group_and_end_early(table, coach):
    base = f"/t/{table.id}"
    coach.send(f"{base}/referee/deal", prompt=table.log.prompt(), seed=77)
    coach.send(f"{base}/cards/last-round", prompt=table.log.prompt(), last=2)
    while table.log.state.phase == "playing":
        move = table.next_move()
        page = coach.page(f"{base}/hand/{move.place}")
        assert 'class="hand-turn' in page and "Open it anyway" not in page
        coach.send(f"{base}/hand/{move.place}", **table.fields(move))
    assert (table.log.state.round, table.log.state.secrets.seed) == (2, 77)
    coach.send(f"{base}/undo", step=table.log.undoable.number)
    coach.send(f"{base}/cards/end-now", prompt=table.log.prompt())
    assert "See the final scores" in coach.page(f"{base}/referee")


def test_a_hand_opened_out_of_turn_stays_folded(table, coach):
    table.play(Deal())
    assert table.log.state.waiting == (0,)
    assert "Open it anyway" in coach.page(f"/t/{table.id}/hand/1")


def test_a_company_on_screen_is_renamed_once(table, coach):
    for _ in range(2):
        coach.send(f"/t/{table.id}/cards/rename", prompt=table.log.prompt(1), place=1, name="Neo")
    assert (table.log.status.places[1], len(table.log.steps)) == ("Neo", 2)


@pytest.mark.parametrize(
    "wrong",
    [
        {"verb": "keep", "cards": ["humour", "humour"]},
        {"verb": "keep"},
        {"verb": "choose", "activity": "lunch"},
        {"verb": "deploy", "teams": ["7"]},
        {"verb": "lay", "card": "scrum"},
    ],
)
def test_a_wrong_answer_is_refused_and_changes_nothing(table, phones, url, wrong):
    table.play(Choose(0, "conference"))
    fields = {"table": table.id, "place": 0, "prompt": table.log.prompt(0), **wrong}
    assert phones[0].post(url, **fields).status_code == 422
    assert len(table.log.steps) == 3


def test_the_phone_gives_each_real_cost_and_offers_no_card_that_is_too_dear(app, workshop_id):
    table = StoredTable(app, workshop_id, deck=starting_with("team_discount"), seed=7, lead=1)
    phone = seated(table, "Ana", 0)
    table.play(Deal(), Choose(1, "retrospective"), Buy(1, None))
    page = phone.page(f"/me/{workshop_id}/")
    assert re.search(r"Costs you 2 cards\S+\s*<span>3 as printed\S+\s*<span>−1 Advergame", page)
    assert "Too costly: 4 cards" in page
    assert set(re.findall('aria-label="Lay (.*?)"', page)) == {"Social", "Pair programming"}


def test_a_practitioner_and_a_full_hand_pick_what_to_discard(app, workshop_id):
    table = StoredTable(app, workshop_id, deck=starting_with("discard_from_hand"), seed=7)
    phones = [seated(table, "Ana", 0), seated(table, "Ben", 1)]
    table.activities = cycle(("conference", "coach"))
    table.play(Deal())
    while table.log.state.task != "trim":
        if table.log.state.task == "discard":
            page = phones[table.log.state.waiting[0]].page(f"/me/{workshop_id}/")
            assert "You may choose from your whole hand" in page
        table.play(table.next_move())
    page = phones[table.log.state.waiting[0]].page(f"/me/{workshop_id}/")
    assert "your limit is 6 cards, so discard 1." in page
    assert page.count('aria-label="Discard ') == 7


def test_a_company_is_told_which_practice_gave_a_bonus_and_why_it_was_passed_over():
    table = staged(("mmog", "mmog", "clean-code", "engaged-users"), ("trust",) * 3)

    def told(place):
        latest = news(table.log, table.state.deck, place)
        return [english.say(each) for each in (*latest.bonuses, latest.missed) if each]

    table.play(Choose(0, "development"), Develop(0, (0, 2, 3), ("trust",) * 3))
    assert told(0) == ["Clean code gave you 1 extra product."]
    assert told(1) == ["No Development for you: it takes a card and a free team."]
    table.play(Choose(1, "deployment"), Deploy(0, (2,)))
    assert told(0) == ["Engaged users earned you 1 card."]
    assert sorted(news(table.log, table.state.deck, 0).fresh) == table.hand(0)


def test_undoing_one_groups_move_leaves_the_others_forms_good(app, workshop_id, coach):
    table = StoredTable(app, workshop_id, ("A", "B", "C"), seed=7, lead=0, simultaneous=True)
    table.play(Deal(), Choose(0, "retrospective"))
    answered, open_form = table.fields(Buy(0, None)), table.fields(Buy(1, None))
    table.play(Buy(0, None))
    coach.send(f"/t/{table.id}/undo", step=table.log.undoable.number)
    assert coach.post(f"/t/{table.id}/hand/0", **answered).status_code == 409
    assert coach.post(f"/t/{table.id}/hand/1", **open_form).status_code == 204


@pytest.mark.parametrize(
    ("seeds", "same", "notice"),
    [
        ([2**40], False, "shuffled again"),
        ([77], True, "the same hands"),
        ([2**40, 2**40], True, "the same hands"),
    ],
)
def test_a_deal_that_was_seen_comes_again_only_if_it_was_chosen(
    app, workshop_id, coach, seeds, same, notice
):
    table, *_ = [StoredTable(app, workshop_id, seed=seed) for seed in seeds]
    hands = []
    for _ in range(2):
        coach.send(f"/t/{table.id}/referee/deal", prompt=table.log.prompt())
        hands.append(table.log.state.secrets.hands)
        assert table.log.undo_reveals
        coach.send(f"/t/{table.id}/undo", step=table.log.undoable.number)
        assert notice in coach.page(f"/t/{table.id}/referee")
    assert (hands[0] == hands[1]) == same
