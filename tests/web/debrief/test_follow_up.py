import datetime
import re

import pytest

from tests.helpers.debrief import Desk
from workshop.debrief import follow_up
from workshop.debrief.actions import actions_of
from workshop.room import agenda

TODAY = datetime.date.today()
SOON = TODAY + datetime.timedelta(days=9)


@pytest.fixture
def desk(desk):
    desk.send("/people", name="Ana")
    desk.send("/report/words", goal="Ship sooner")
    desk.send("/debrief/actions", text="Cap the work", owner="Ana", due=TODAY, sign="Less waiting")
    desk.send("/debrief/actions", text="Pair on Fridays", due=SOON)
    desk.send("/debrief/actions", text="Done already", due=TODAY)
    desk.send("/debrief/actions/3/outcome", status="worked")
    return desk


def prepared(desk):
    return Desk(desk.app, desk.coach, int(desk.send("/prepare-follow-up").split("/")[2]))


def texts(desk):
    return [review.text for review in desk.with_workshop(follow_up.reviews_of)]


def test_a_follow_up_is_a_short_workshop_of_the_open_actions(desk):
    later = prepared(desk)
    assert texts(later) == ["Cap the work", "Pair on Fridays"]
    steps = later.with_workshop(agenda.steps_of)
    assert [(step.kind, step.minutes) for step in steps] == [
        ("welcome", 5),
        ("review", 15),
        ("closing", 5),
    ]
    assert "Follow-up: Example workshop" in later.report() and "Ship sooner" in later.report()
    assert "Ana" in later.page("/people")


def test_it_walks_through_them_and_tells_the_earlier_workshop_how_each_went(desk):
    later = prepared(desk)
    for _ in range(2):
        later.send("/agenda/next", prompt=agenda.prompt_of(later.with_workshop(agenda.steps_of)))
    assert "Cap the work" in later.projected() and "Less waiting" in later.projected()
    later.send("/follow-up/1", status="mixed", outcome="Held for a week")
    assert "Pair on Fridays" in later.projected()
    assert "**1** mixed · **1** not reviewed" in later.report()
    later.send("/follow-up/2", status="planned")
    assert re.search(r"1</b> mixed.*1</b> still to try", later.projected(), re.S)
    assert "Mixed<br>Held for a week" in desk.report()


def test_preparing_again_opens_the_same_one_with_the_actions_as_they_now_are(desk):
    later = prepared(desk)
    desk.send("/debrief/actions", edited=1, text="Cap it at five")
    desk.send("/debrief/actions/2/delete")
    desk.send("/debrief/actions", text="A newer one")
    assert prepared(desk).id == later.id
    assert texts(later) == ["Cap it at five", "A newer one"]


def test_what_a_follow_up_found_stays_and_what_it_left_open_goes_to_the_next(desk):
    second = prepared(desk)
    second.send("/follow-up/1", status="worked")
    second.send("/follow-up/2", status="planned", outcome="No time")
    second.send("/debrief/actions", text="Demo each week")
    third = prepared(second)
    assert texts(third) == ["Pair on Fridays", "Demo each week"]
    third.send("/follow-up/3", status="dropped")
    assert [each.status for each in desk.with_workshop(actions_of)][:2] == ["worked", "dropped"]
    desk.send("/delete")
    assert "Still to try<br>No time" in second.report()


def test_with_nothing_open_there_is_no_follow_up(desk):
    for action in (1, 2):
        desk.send(f"/debrief/actions/{action}/outcome", status="dropped")
    assert "No action is waiting" in desk.post("/prepare-follow-up").text


def test_the_reminder_lists_the_open_actions_in_the_rooms_language(desk):
    desk.send("/settings", title="Rétro", date="2026-03-04", language="fr")
    reminder = re.search(r'id="reminder".*?>(.*?)<', desk.page("/debrief/actions"), re.S)[1]
    assert "Le 4 mars 2026" in reminder and "• Cap the work (Ana, bilan le " in reminder
    assert "Pair on Fridays" in reminder and "Done already" not in reminder


def test_the_home_page_shows_the_reviews_that_are_due_until_they_are_made(desk):
    assert "1 action, today" in desk.coach.page("/")
    later = prepared(desk)
    assert "Open the follow-up" in desk.coach.page("/")
    later.send("/follow-up/1", status="worked")
    assert "Reviews that are due" not in desk.coach.page("/")


def test_the_home_page_groups_workshops_by_client_however_it_was_typed_and_finds_them(coach):
    made = [
        ("One", "Société Exemple"),
        ("Two", ""),
        ("Three", "Other"),
        ("Four", "societe-exemple"),
    ]
    for month, (title, client) in enumerate(made, 1):
        coach.send(
            "/workshops", title=title, client=client, date=f"2026-0{month}-04", language="en"
        )

    def listed(query):
        found = coach.page(f"/{query}").partition('id="found"')[2]
        return re.findall(r'(?:<h3 class="typed">|<strong>)(.*?)<', found)

    assert listed("") == ["societe-exemple", "Four", "One", "Other", "Three", "No client", "Two"]
    assert listed("?q=SOCIÉTÉ+jan") == ["Société Exemple", "One"]
    assert "No workshop matches “zzz”" in coach.page("/?q=zzz")
