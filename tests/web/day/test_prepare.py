import re

import pytest

from tests.helpers.day import CARDS, prepared
from tests.helpers.report_readers import pdf_pages
from tests.helpers.visitors import join, projected
from workshop.store.log import log_of


@pytest.mark.parametrize(
    ("plan", "heads", "places"),
    [("two-hours", 7, [3]), ("two-hours", 21, [4, 4]), ("deciding", 40, [19, 19])],
)
def test_a_head_count_is_enough_to_play(app, coach, plan, heads, places):
    day = prepared(app, coach, plan, head_count=heads)
    day.next_until("last round" if plan == "two-hours" else "Close the game")
    assert [len(status.places) for status in day.statuses()] == places
    assert day.people() == {}


def test_the_answers_give_the_agenda_and_the_kind_of_table(app, coach):
    day = prepared(app, coach, "two-hours", minutes=100, medium="phones")
    day.next_until("Briefing")
    assert sum(step.minutes for step in day.steps()) == 100
    assert [status.on_paper for status in day.statuses()] == [False]


def test_phones_do_not_wait_for_the_few_who_never_came(app, coach):
    day = prepared(app, coach, "two-hours", head_count=8, medium="phones")
    for name in ("Ana", "Bo", "Cy", "Di", "Ed", "Flo"):
        join(app, day.id, name)
    day.next_until("Briefing")
    assert [len(status.places) for status in day.statuses()] == [3]


def test_a_whole_list_corrects_the_head_count_and_a_few_names_do_not(app, coach):
    day = prepared(app, coach, "two-hours", head_count=30)
    counts = [(day.invite(n), day.read(lambda workshop: workshop.head_count))[1] for n in (5, 26)]
    assert counts == [30, 26]


def test_too_few_people_for_a_game_are_told_so_and_nothing_is_created(coach):
    fields = {"title": "A", "date": "2026-03-04", "language": "en"}
    refused = coach.post("/workshops", **fields, plan="dinner", head_count=5)
    assert "Les petits chefs needs at least 8 people" in refused.text
    assert "No workshop yet" in coach.page("/")


def test_the_seating_names_a_scribe_for_each_paper_table(app, coach):
    unnamed, named = (prepared(app, coach, "two-hours", head_count=16) for _ in "12")
    named.invite(16)
    for day in (unnamed, named):
        day.next_until("Briefing")
        assert projected(app, day.id).count("Scribe") == 2
    assert "someone from Atlas" in projected(app, unnamed.id)


def test_what_the_day_does_not_use_is_out_of_sight(app, coach):
    day = prepared(app, coach, "two-hours")
    for path in ("prepare", "people", "mirror"):
        assert "petits chefs" not in day.page(path)
    assert "Connect phones" not in day.page("prepare")


def test_the_example_is_on_offer_beside_ones_own_workshops(coach, workshop_id):
    assert "Open the example workshop" in coach.page("/")


@pytest.mark.slow
def test_the_print_pack_holds_the_sheets_that_the_checklist_counts(app, coach):
    day = prepared(app, coach, "half-day", head_count=16, one_screen=1)
    counted = day.page("pack/count")
    sheets, heavy, cards = map(int, re.search(r"(\d+) sheets.*?(\d+).*?(\d+)", counted).groups())
    whole, light = (coach.get(f"/w/{day.id}/pack{query}").data for query in ("", "?no_cards"))
    pages = pdf_pages(whole)
    assert (len(pages), len(pdf_pages(light))) == (sheets, sheets - heavy)
    assert sum(page.count("cut from mark to mark") for page in pages) == heavy
    assert 9 * (heavy - 3) < cards <= 9 * heavy
    day.next_until("Briefing")
    names = day.read(lambda w: [name for t in w.tables for name in log_of(t).status.places])
    assert len(names) == 8 and all(any(name in page for page in pages) for name in names)


def test_a_day_on_phones_has_nothing_to_print(app, coach):
    day = prepared(app, coach, "half-day", medium="phones")
    assert "Print pack" not in day.page("prepare")
    day.send(f"seating/{CARDS}/open")
    assert "Nothing to print" in day.page("pack/count")


def test_the_report_does_not_take_a_few_names_for_the_whole_room(app, coach):
    day = prepared(app, coach, "two-hours", head_count=14, medium="mixed")
    join(app, day.id, "Ana")
    assert "Planned for 14 people" in day.page("report/download/md")
    day.invite(12)
    assert "13 participants" in day.page("report/download/md")


def test_the_same_words_are_quoted_once_in_the_opening(app, coach):
    day = prepared(app, coach, "ninety-minutes")
    day.next_until("What if")
    for text in ("No tests!", "no tests"):
        day.send("notes", text=text)
    opening = day.page("report/download/md").partition("What was said")[0]
    assert opening.lower().count("no tests") == 1
