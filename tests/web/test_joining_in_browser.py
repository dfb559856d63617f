import pytest
from playwright.sync_api import expect

from tests.helpers.browser import connected
from tests.helpers.visitors import join, stored
from workshop.store.models import Workshop


@pytest.fixture
def door(app, workshop_id):
    return f"/j/{stored(app, Workshop, workshop_id).join_code}"


def test_a_phone_follows_the_list_a_refusal_and_a_corrected_name(app, day, door, room):
    join(app, day.id, "Ana")
    coach, phone = room.coach(), connected(room.device(door))
    coach.goto(f"/w/{day.id}/people")

    phone.locator("[name=name]").fill("an")
    coach.get_by_label("Paste names").fill("Anatole\nBob")
    coach.get_by_role("button", name="Add 2 people").click()
    expect(phone.get_by_role("button", name="Anatole")).to_be_visible()
    expect(phone.get_by_role("button", name="Bob")).to_be_hidden()
    phone.keyboard.type("a\n")

    phone.get_by_role("button", name="Yes, I am Ana").click()
    connected(coach).get_by_role("button", name="Refuse").click()
    expect(phone.get_by_text("not let in as Ana")).to_be_visible()

    phone.get_by_role("button", name="Bob").click()
    expect(phone.get_by_role("button", name="Not Bob?")).to_be_visible()
    coach.get_by_role("button", name="Bob").click()
    coach.locator("dialog[open] [name=name]").fill("Rob")
    coach.keyboard.press("Enter")
    expect(phone.get_by_role("button", name="Not Rob?")).to_be_visible()
    expect(phone.get_by_role("banner").get_by_text("Rob")).to_be_visible()


def opened_with_slow_scripts(page, url):
    """Gives the requests for the script that adds the CSRF token, which the test lets through."""
    held = []
    page.route("**/requests.js", lambda route: held.append(route))
    page.goto(url, wait_until="commit")
    expect(page.locator("[name=name]").last).to_be_visible()
    page.wait_for_timeout(600)
    return held


def test_no_request_leaves_before_the_scripts_that_sign_it(workshop_id, room):
    coach = room.coach()
    with coach.expect_response("**/people/preview") as preview:
        opened_with_slow_scripts(coach, f"/w/{workshop_id}/people")[0].continue_()
    assert preview.value.ok


def test_a_form_sent_before_the_scripts_have_come_waits_for_them(door, room):
    phone = room.device("/j")
    held = opened_with_slow_scripts(phone, door)
    phone.locator("[name=name]").fill("Ana")
    phone.keyboard.press("Enter")
    held[0].continue_()
    expect(phone.get_by_role("button", name="Not Ana?")).to_be_visible()
