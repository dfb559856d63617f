import io
import re

import pytest
from sqlalchemy import func, select

from tests.helpers.bots import card_table, chefs_table, let_bots_play, log_at
from tests.helpers.visitors import join, projected
from workshop.games.contract import HOST
from workshop.lab.driver import Driver
from workshop.plugins.chefs.bot_hints import bot_hint
from workshop.store.database import db
from workshop.store.models import Table, Workshop


def visit(app, table):
    """One beat of the server's thread. Gives how many entries it added."""
    before = log_at(app, table).length
    Driver(app)._visit(table)
    return log_at(app, table).length - before


@pytest.fixture
def table(app, coach, workshop_id):
    """A card table whose next move is a bot's."""
    table = card_table(app, workshop_id)
    coach.send(f"/t/{table}/bots/seat", place=log_at(app, table).state.waiting[0], bot="values")
    return table


def test_a_bot_is_shown_as_one_everywhere_until_it_gives_its_seat_back(
    app, coach, workshop_id, table
):
    [place] = log_at(app, table).state.bots
    name = log_at(app, table).status.places[place]
    assert name.endswith(" (bot)")
    coach.send(f"/w/{workshop_id}/scene", scene="table", table=table)
    phone = join(app, workshop_id, "Ada")
    assert name in projected(app, workshop_id)
    assert name in coach.page(f"/t/{table}/")
    assert name in phone.page(f"/me/{workshop_id}/")
    assert name in coach.page(f"/w/{workshop_id}/report/preview")
    coach.send(f"/t/{table}/bots/seat", place=place, bot="people")
    assert "(bot)" not in projected(app, workshop_id)
    assert visit(app, table) == 0


def test_bots_move_one_at_a_time_and_never_for_people(app, table):
    assert visit(app, table) == 1
    state = let_bots_play(app, table).state
    assert state.waiting[0] not in state.bots


def test_only_a_table_with_a_bot_is_visited(app, coach, workshop_id):
    driver = Driver(app)
    driver.listen()
    table = card_table(app, workshop_id)
    assert not driver.due
    coach.send(f"/t/{table}/bots/seat", place=0, bot="values")
    assert list(driver.due) == [table]
    driver.stop()


def test_the_bots_of_an_imported_workshop_play_on(app, coach, workshop_id, table):
    archive = coach.get(f"/w/{workshop_id}/archive").data
    driver = Driver(app)
    driver.listen()
    coach.send("/archives", archive=(io.BytesIO(archive), "a.workshop"))
    driver.stop()
    assert list(driver.due) == [table + 1]


def test_paused_bots_wait_even_after_a_restart(app, coach, table):
    coach.send(f"/t/{table}/bots/pace", pace="paused")
    assert visit(app, table) == 0
    del app.extensions["paces"]
    assert visit(app, table) == 0
    coach.send(f"/t/{table}/bots/pace", pace="quick")
    assert visit(app, table) == 1


def test_after_an_undo_bots_wait_to_be_let_go(app, coach, table):
    visit(app, table)
    coach.send(f"/t/{table}/undo", step=log_at(app, table).undoable.number)
    assert visit(app, table) == 0
    assert "the bots are waiting" in coach.page(f"/t/{table}/")
    steps = len(log_at(app, table).steps)
    for _ in range(2):
        coach.send(f"/t/{table}/bots/resume")
    assert len(log_at(app, table).steps) == steps + 1


def test_a_consultant_leads_bots_by_entering_what_they_show(app, coach, workshop_id):
    table = chefs_table(app, workshop_id, people=0, bots=12)
    while not (log := log_at(app, table)).status.over:
        if log.options(HOST).step == "dismiss" and log.state.round == 1:
            assert "They point at" in coach.page(f"/t/{table}/chefs?lead")
            assert "They point at" not in coach.page(f"/t/{table}/chefs")
        action = "chefs/answer" if log.options(HOST).spoken else "bots/gesture"
        coach.send(f"/t/{table}/{action}", prompt=log.prompt())
        assert coach.post(f"/t/{table}/bots/gesture", prompt=log.prompt()).status_code == 409


def test_among_people_bots_raise_their_hands_or_cast_their_own_ballots(app, coach, workshop_id):
    table = chefs_table(app, workshop_id, people=1, bots=11, seed=1)
    assert log_at(app, table).state.roles[0] == "member"
    while (log := log_at(app, table)).options(HOST).step != "elect":
        action = "chefs/answer" if log.options(HOST).spoken else "bots/gesture"
        coach.send(f"/t/{table}/{action}", prompt=log.prompt())
    assert "raised hands" in coach.page(f"/t/{table}/chefs?lead")
    assert not bot_hint(log.state).moves and visit(app, table) == 0
    coach.send(f"/t/{table}/chefs/way", prompt=log.prompt(), way="phones")
    state = let_bots_play(app, table).state
    assert set(state.ballots) == set(state.present) - {0}


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 7)


def rehearse(app, coach, game, **choices):
    url = coach.send(f"/rehearsal/{game}", **choices)
    with app.app_context():
        return url, db.session.scalar(select(func.max(Table.id)))


@pytest.mark.parametrize(
    ("game", "choices"),
    [("cards", {"place": 2}), ("chefs", {"role": "consultant"}), ("chefs", {"role": "any"})],
)
def test_a_rehearsal_has_a_projector_and_a_phone_and_skips_to_its_end(app, coach, game, choices):
    url, table = rehearse(app, coach, game, **choices)
    frames = re.findall('<iframe.*? src="(.*?)"', coach.page(url))
    assert [coach.get(frame).status_code for frame in frames] == [200, 200]
    for _ in range(2):
        coach.send(f"{url}/skip")
    assert log_at(app, table).status.over
    assert "Try the debrief" in coach.page(url)


@pytest.mark.parametrize("role", ["product-manager", "thief"])
def test_the_coach_plays_any_role_to_the_end_with_a_bot_for_consultant(app, coach, role):
    url, table = rehearse(app, coach, "chefs", role=role)
    assert log_at(app, table).state.roles[0] == role
    while not (log := let_bots_play(app, table)).status.over:
        offer = log.options(HOST)
        target = offer.targets[-1] if offer.targets else "nobody"
        if offer.step in ("elect", "vote"):
            coach.send(f"/t/{table}/chefs/ballot", prompt=log.prompt(0), voter=0, target=target)
            continue
        assert offer.step == "deal" or 0 in offer.actors
        assert f'id="part-{log.prompt()}"' in coach.page(url)
        answer = {"target": target, "partners": offer.targets[:2], "role": offer.spare[:1]}
        lists = {name: list(v) if isinstance(v, tuple) else v for name, v in answer.items()}
        coach.send(f"/t/{table}/chefs/answer", prompt=log.prompt(), **lists)


def test_a_rehearsal_replaces_the_last_and_stays_out_of_real_workshops(app, coach, workshop_id):
    card_table(app, workshop_id)
    first, _ = rehearse(app, coach, "cards")
    rehearse(app, coach, "chefs", role="any")
    assert coach.get(first).status_code == 404
    with app.app_context():
        assert db.session.scalars(select(Workshop.rehearsal)).all() == [False, True]
    assert coach.page("/").count("workshop-link") == 1
    assert coach.post(f"/w/{workshop_id}/rehearsal/skip").status_code == 404
