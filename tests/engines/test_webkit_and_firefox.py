"""A phone, the console and the projector in the two other engines, with no script error."""

import shutil
from collections import Counter
from urllib.parse import urlsplit

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.helpers.browser import LAPTOP, OLD_PROJECTOR, PHONE
from tests.helpers.chefs.tables import Projet
from tests.helpers.devices import Device
from tests.helpers.engines import Window, firefox, webkit
from tests.helpers.entreprise.phones import StoredTable
from tests.helpers.servers import Server
from tests.helpers.visitors import projector_url, stored
from workshop.games.chefs import moves as chefs
from workshop.games.contract import player
from workshop.games.entreprise import moves
from workshop.store.models import Workshop


@pytest.fixture(scope="module")
def data(blank_data, tmp_path_factory):
    """One server for all, as each test has a workshop of its own."""
    return shutil.copytree(blank_data, tmp_path_factory.mktemp("engines") / "data")


@pytest.fixture(scope="module")
def server(data):
    server = Server(data, module="tests.engines.watched")
    yield server.start()
    server.kill()


@pytest.fixture(scope="module", params=[webkit, firefox])
def engine(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as browser:
        yield browser


@pytest.fixture
def window(engine, server):
    window = Window(engine, server)
    yield window
    faults = window.faults()
    window.open("/j")  # no stream, so nothing reloads once the cookies are gone
    window.forget()
    assert faults == []


@pytest.fixture
def phone(window, app, workshop_id):
    window.open(f"/j/{stored(app, Workshop, workshop_id).join_code}", PHONE)
    window.type("input[name=name]", "Ana" + Keys.ENTER)
    window.find("button", "Not Ana?")
    window.gone("#too-old")
    return window


@pytest.fixture
def laptop(server):
    """The coach on the real server, whose changes are pushed to the pages."""
    return Device(server).as_coach()


def tap_move(phone, table, move):
    form = f"#turn-{table.id}-{move.place}-{table.log.prompt(move.place).replace('/', '-')}"

    def tick(name, values):
        for value in values:
            phone.tap(f"{form} [name={name}][value='{value}']:not(:checked)")

    button = ".hand-confirm"
    match move:
        case moves.Choose():
            button = f"[value={move.activity}]"
        case moves.Develop(teams=()) | moves.Deploy(teams=()) | moves.Buy(card=None):
            button = "[name=passes]"
        case moves.Develop():
            tick("cards", move.cards)
        case moves.Buy():
            tick("card", [move.card])
            tick("cards", move.pay)
        case moves.Discard() if phone.find(form).get_dom_attribute("data-verb") == "keep":
            among = table.log.options(player(move.place)).among
            tick("cards", (Counter(among) - Counter(move.cards)).elements())
        case moves.Discard():
            tick("cards", move.cards)
    phone.tap(f"{form} {button}")
    phone.gone(form)


def test_a_phone_plays_a_whole_card_game(app, workshop_id, phone, laptop):
    table, tapped = StoredTable(app, workshop_id, seed=8, rounds=4), set()
    phone.open(f"/me/{workshop_id}/")
    phone.tap("button", "Pixel")
    phone.find(".hand > .hand-company", "Pixel")
    table.play(moves.Deal())
    phone.open(f"/me/{workshop_id}/")
    while table.log.state.phase == "playing":
        move = table.next_move()
        if move.place == 0:
            tapped.add(table.log.state.task)
            tap_move(phone, table, move)
            assert not phone.too_wide()
        else:
            played = laptop.post(f"/t/{table.id}/hand/1", **table.fields(move))
            assert played.status < 300, played.text
    assert tapped >= {"choose", "develop", "deploy", "lay", "discard"}


def test_a_phone_shows_its_role_while_pressed_and_votes(app, coach, workshop_id, phone):
    projet = Projet(app, coach, workshop_id, phones=["Ana"])
    with projet.stacked("B1 E1 E2 E3 E4 E5 E6 E7 E8 B2"):
        projet.deal(specials=())
    phone.open(f"/me/{workshop_id}/")
    phone.connected()
    ActionChains(phone.browser, duration=0).click_and_hold(phone.find("#chefs-card")).perform()
    phone.find(".chefs-face", "Little boss")
    ActionChains(phone.browser, duration=0).release().perform()
    phone.gone(".chefs-face")

    projet.to_the_vote().do(chefs.OpenPoll("phones"))
    phone.open(f"/me/{workshop_id}/")
    phone.tap(".chefs-pick", "Cleo")
    phone.tap(".chefs-confirm button")
    phone.find("[role=status]", "Your vote is in")
    assert not phone.too_wide()
    assert 2 not in projet.do(chefs.ClosePoll()).state.present


def test_a_phone_answers_a_question_and_votes_with_dots(desk, phone):
    desk.finished_table()
    desk.start()
    phone.open(f"/me/{desk.id}/")
    phone.connected()
    phone.type("#answer-text", "Proud")
    phone.tap("#answer-answer button")
    phone.find("#answer-text:placeholder-shown")
    [answer] = desk.notes()
    assert answer.text == "Proud"

    desk.send("/notes/share", note=answer.id)
    desk.note("Lost")
    vote = desk.call_vote()
    phone.open(f"/me/{desk.id}/")
    for left, choice in ("2", "Proud"), ("1", "Proud"), ("0", "Lost"):
        phone.tap("[data-dot='1']", choice)
        phone.find("[data-left]", left)
    phone.tap(".answer-send button")
    phone.find(".answer-thanks", "Your vote is in")
    desk.send(f"/debrief/vote/{vote}/close")
    phone.open(projector_url(desk.app, desk.id), OLD_PROJECTOR)
    ranking = [phone.find(".say-ranking li", choice) for choice in ("Proud", "Lost")]
    assert [line.find_element("tag name", "b").text for line in ranking] == ["2", "1"]


def test_the_coach_takes_a_note_with_a_link(desk, window):
    window.open(urlsplit(window.server.coach_link).path, LAPTOP)
    window.open(f"{desk.url}/notes")
    window.connected()
    window.tap("[data-open=quick-note]")
    window.type("#quick-note textarea", "Too much at once #wip")
    window.tap("#quick-note [role=option]", "Limit")
    window.type("#quick-note textarea", Keys.ENTER)
    window.find(".note-card", "Too much at once")
    assert desk.links() == [(0, ["limit-wip"])]


def test_the_projector_follows_the_coach_and_clips_nothing(desk, window, laptop):
    cards, ring = desk.finished_table(), desk.dealt_ring()
    desk.table_in_play()
    window.open(projector_url(desk.app, desk.id), OLD_PROJECTOR)
    window.connected()
    assert window.misfits() == []
    for path, fields, shown in [
        ("/scene", {"scene": "table", "table": cards}, ".board"),
        ("/scene", {"scene": "table", "table": ring}, ".chefs-ring"),
        ("/scene", {"scene": "tables"}, ".tile"),
        ("/debrief", {"game": "entreprise-agile", "length": 30}, ".say-question"),
    ]:
        assert laptop.post(desk.url + path, **fields).status < 300
        window.find(shown)
        assert window.misfits() == [], shown


def test_leaving_a_page_is_not_a_lost_connection(phone):
    phone.connected()
    phone.run("""
      const offline = document.getElementById("offline");
      const watch = () => offline.hidden || (sessionStorage.warning = offline.textContent);
      new MutationObserver(watch).observe(offline, { attributes: true });
      location.assign("?slow");""")
    phone.until(lambda: phone.run("return location.search"), "the next page")
    assert phone.run("return sessionStorage.warning") is None


def test_a_script_error_is_noticed(window):
    window.open("/j")
    window.run("document.dispatchEvent(new Event('htmx:error'))")  # with none of its details
    [fault] = window.faults()
    window.forget()
    assert "TypeError" in fault
