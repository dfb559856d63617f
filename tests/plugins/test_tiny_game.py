"""A game with only the required parts goes through everything that is shared."""

import io
import re

import lxml.html
import pytest

from tests.helpers import tiny
from tests.helpers.report_readers import READERS
from tests.helpers.visitors import join, projected
from workshop.app import GAMES
from workshop.content.texts import text_files
from workshop.exports.formats import FORMATS
from workshop.store.database import db
from workshop.store.models import Workshop

RESULT, SCORED = "Hares 1, Tortoises 3", "A point for the Hares."
FINISHED, IN_PLAY = 1, 2


@pytest.fixture(params=["alone", "beside the others"])
def games(request, monkeypatch):
    monkeypatch.setitem(text_files(), "tiny", tiny.TEXTS)
    return (tiny.PLUGIN,) if request.param == "alone" else (*GAMES, tiny.PLUGIN)


@pytest.fixture
def console(coach, workshop_id):
    """The address of a workshop with a finished table, and another in play."""
    console = f"/w/{workshop_id}"
    for table, places in ((FINISHED, (1, 0, 1, 1)), (IN_PLAY, (0,))):
        coach.send(f"{console}/tiny/new")
        for played, place in enumerate(places):
            coach.send(f"/t/{table}/tiny/{place}", prompt=f"0/{played}")
    return console


def start_debrief(coach, console):
    coach.send(f"{console}/debrief", game="tiny", length=30)
    coach.send(f"{console}/notes", text="Slow and steady", event=f"{FINISHED}:3", practice="slack")


def crawl(visitor, *starts):
    """Every page that links and dialogs lead to, by its address. Each must open."""
    pages, waiting = {}, list(starts)
    while waiting:
        url = waiting.pop().partition("#")[0]
        # Files have a test of their own, and so have the practices.
        apart = "/download/|/archive|/attendance/|/kit/|/practices/|/rules/|/decks"
        if url in pages or re.search(apart, url):
            continue
        pages[url] = visitor.page(url)
        if pages[url].strip():
            page = lxml.html.fromstring(visitor.get(url).text)
            links = page.xpath("//a/@href | //button/@hx-get | //iframe/@src | //iframe/@data-src")
            waiting += [link for link in links if link.startswith("/")]
    return pages


@pytest.mark.slow
def test_every_page_opens_and_none_offers_a_part_that_the_game_lacks(coach, console):
    coach.send(f"{console}/agenda/steps", kind="play", game="tiny", minutes=5)
    start_debrief(coach, console)
    pages = crawl(coach, "/", f"{console}/notes/links", f"{console}/debrief/choices")
    shared = ("", "agenda", "people", "phones", "notes", "debrief/map", "report", "mirror")
    assert {f"{console}/{path}" for path in shared} | {"/t/1/", "/library"} <= pages.keys()
    assert RESULT in pages[f"{console}/"] and SCORED in pages[f"{console}/notes"]

    lacking = (
        r"(briefings|aids|seating|compare)/tiny|kit#tiny|/t/\d/(print|bots)"
        r"|(?<!/static)/pictures|\"finale"
    )
    assert [url for url, page in pages.items() if re.search(lacking, page)] == []
    assert 'id="tiny"' not in coach.page("/library/kit")


def test_what_it_lacks_is_not_found_and_never_another_games(coach, console):
    for url in ("/t/1/print", "/library/kit/aids/tiny", "/library/briefings/tiny"):
        assert coach.get(url).status_code == 404, url
    assert coach.get(f"{console}/seating/tiny").status_code == 404
    assert coach.post("/t/2/bots/seat", place=0, bot="people").status_code == 404
    assert coach.post(f"{console}/scene/briefing", game="tiny").status_code == 422


def test_the_projector_shows_it_in_every_scene(app, coach, workshop_id, console):
    start_debrief(coach, console)
    shown = {}
    for name in app.extensions["scenes"].keys() - {"what_if_card", "what_if_bots"}:
        with app.app_context():
            scene = {"name": name, "game": "tiny", "table": FINISHED, "note": 1}
            db.session.get(Workshop, workshop_id).scene = scene
            db.session.commit()
        shown[name] = projected(app, workshop_id)
    assert {name for name in shown if RESULT in shown[name]} == {"table", "tables", "finale"}
    assert "Which word sums up" in shown["question"] and SCORED in shown["map"]


def test_the_agenda_leads_to_its_table_and_through_its_debrief(app, coach, workshop_id):
    console = f"/w/{workshop_id}"
    for kind in ("seating", "briefing", "play", "debrief"):
        coach.send(f"{console}/agenda/steps", kind=kind, game="tiny", minutes=15)
    visited = []
    for step in range(4):
        visited.append(coach.send(f"{console}/agenda/next", prompt=f"{step}/{step + 1}"))
        assert ("tiny/new" in coach.page(visited[-1])) == (step in (0, 2))
        shown = projected(app, workshop_id)
    assert visited == [f"{console}/{path}" for path in ("day", "day", "day", "debrief")]
    assert "Which word sums up" in shown


def test_a_phone_takes_a_place_and_answers_in_the_debrief(app, coach, workshop_id, console):
    phone = join(app, workshop_id, "Ada")
    assert "Tortoises" in phone.page(f"/me/{workshop_id}/")
    phone.send(f"/me/{workshop_id}/seat", table=IN_PLAY, place=1)
    start_debrief(coach, console)
    assert "Which word sums up" in phone.page(f"/me/{workshop_id}/")
    phone.send(f"/me/{workshop_id}/debrief/1/answer", text="Breathless", phase="feelings")
    assert "Breathless" in coach.page(f"{console}/debrief")


def test_its_scribe_plays_and_undoes(coach, workshop_id, console):
    scribe = coach.invite_host(workshop_id, IN_PLAY)
    scribe.send(f"/t/{IN_PLAY}/tiny/1", prompt="0/1")
    assert "Hares 1, Tortoises 1" in scribe.page(f"/t/{IN_PLAY}/")
    scribe.send(f"/t/{IN_PLAY}/undo", step=3)
    assert "Hares 1, Tortoises 0" in scribe.page(f"/t/{IN_PLAY}/")


def test_each_export_tells_of_it(coach, console):
    start_debrief(coach, console)
    coach.send(f"{console}/debrief/actions", text="Start fewer races", due="2026-03-18")
    for kind in FORMATS:
        read = READERS[kind](coach.get(f"{console}/report/download/{kind}").data)
        assert ("Start fewer races" if kind in ("brief", "jira", "ics") else SCORED) in read, kind
        assert RESULT in read or FORMATS[kind].holds != "report", kind


def test_its_archive_comes_back_whole(app, coach, console):
    start_debrief(coach, console)
    archive = coach.get(f"{console}/archive").data
    copy = coach.send("/archives", archive=(io.BytesIO(archive), "race.workshop"))
    assert copy != f"{console}/"
    assert coach.page(f"{copy}report/download/md") == coach.page(f"{console}/report/download/md")
    assert SCORED in coach.page(f"{copy}report/download/md")


def test_the_example_does_without_it(coach):
    assert "Race to three" not in coach.page(coach.send("/demo") + "report/download/md")
