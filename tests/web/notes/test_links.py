"""The list of what a note can cite is short, and any event can still be found."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers.browser import connected
from tests.helpers.debrief import Desk
from workshop.web.notes import links


def events(html):
    return dict(re.findall(r'data-kind="event" data-value="(.*?)">(.*?)</li>', html))


def test_only_the_first_events_are_sent_and_each_is_found_by_its_words(desk, monkeypatch):
    desk.finished_table()
    whole = desk.page("/notes/links")
    every = events(whole)
    monkeypatch.setattr(links, "EVENTS_SENT", 12)
    short = desk.page("/notes/links")
    assert list(events(short)) == list(every)[:12]
    assert ("data-more" in whole, "data-more" in short) == (False, True)
    for key, label in every.items():
        assert key in events(desk.post("/notes/links", q=label.upper()).text)
    assert len(events(desk.post("/notes/links", q="nor").text)) == 12
    assert events(desk.post("/notes/links", q="orth").text) == {}


@pytest.mark.parametrize("table", ["dealt_ring", "finished_table"])
def test_a_search_finds_no_more_than_the_whole_list_holds(desk, table):
    getattr(desk, table)()
    assert events(desk.post("/notes/links", q="").text) == events(desk.page("/notes/links"))


def test_typing_finds_an_event_that_was_not_sent(app, coach, workshop_id, room):
    desk = Desk(app, coach, workshop_id)
    old = desk.table_in_play("Zanzibar")
    while "data-more" not in (sent := desk.page("/notes/links")) or f'"{old}:' in sent:
        desk.finished_table()
    page = room.coach()
    page.goto(f"{desk.url}/notes")
    connected(page)
    page.keyboard.press("n")
    page.keyboard.type("Two heads @zanz pair")
    page.get_by_role("option", name="Pixel lays Pair programming").click()
    expect(page.locator("#quick-note [data-chip=event]")).to_contain_text("Zanzibar")
    page.keyboard.type("@zzz")
    expect(page.locator("#quick-note").get_by_text("Nothing found")).to_be_visible()
