"""What every form and page gets from the shared scripts."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers.browser import connected, from_another_tab, inaccessible
from tests.helpers.entreprise.paper import enter, open_cards
from tests.helpers.visitors import stored
from workshop.store.log import log_of
from workshop.store.models import Table


def opened(room, url):
    page = room.coach()
    page.goto(url)
    return connected(page)


def tap(page, box):
    """As an iPhone does it: the click says nothing of the finger, and never counts to two."""
    page.evaluate(
        """({ x, y }) => {
          const target = document.elementFromPoint(x, y);
          const at = { bubbles: true, cancelable: true, clientX: x, clientY: y, detail: 1 };
          target.dispatchEvent(new PointerEvent("pointerdown", { ...at, pointerType: "touch" }));
          target.dispatchEvent(new MouseEvent("click", at));
        }""",
        {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2},
    )


def test_the_second_tap_of_a_double_tap_presses_nothing(desk, coach, room):
    table = open_cards(coach, desk.id, companies=("Nord", "Sud"))
    for card in ("trust", "courage", "respect"):
        enter(coach, table, "lay", place=0, card=card)
    page = opened(room, f"/t/{table}/cards")
    undo, said = page.get_by_role("button", name="Undo"), page.locator(".undo")
    expect(said).to_contain_text("Respect")

    # The page's clock stands still, so the two taps are a double tap however slow the machine.
    page.clock.set_fixed_time(1_000_000)
    tap(page, box := undo.bounding_box())
    expect(said).to_contain_text("Courage")
    tap(page, box)
    assert desk.with_table(table, lambda row: log_of(row).undoable.number) == 3
    page.clock.set_fixed_time(1_000_001)
    tap(page, undo.bounding_box())
    expect(said).to_contain_text("Trust")


@pytest.fixture
def renaming(desk, room):
    table = desk.table_in_play()
    page = opened(room, f"{desk.url}/")
    page.get_by_role("button", name="South").click()
    page.locator("dialog[open] [name=name]").fill("Mine")
    return page, table


def test_a_stale_form_keeps_its_text_and_shows_what_is_stored(app, desk, renaming):
    page, table = renaming
    from_another_tab(page, f"{desk.url}/tables/{table}/name", name="Theirs")
    expect(page.locator(".table-card h2").first).to_have_text("Theirs")
    page.keyboard.press("Enter")
    form = page.locator("dialog[open] form[data-notice*=Theirs]")
    expect(form.locator("[name=name]")).to_have_value("Mine")
    assert stored(app, Table, table).name == "Theirs"
    form.get_by_role("button", name="Save").click()
    expect(page.locator(".table-card h2").first).to_have_text("Mine")


def test_a_form_whose_answer_was_lost_is_marked_and_acts_once_when_sent_again(desk, room):
    page = opened(room, f"{desk.url}/people")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.get_by_label("Paste names").fill("Ana")
    add = page.get_by_role("button", name="Add 1 person")
    page.route(
        f"**{add.evaluate('button => button.form.getAttribute(`action`)')}",
        lose_the_answer,
        times=1,
    )
    add.click()
    expect(page.locator("#unsent")).to_be_visible()
    expect(page.locator("form[data-notice]")).to_be_visible()
    assert inaccessible(page) == []
    page.get_by_role("button", name="Send again").click()
    expect(page.locator("#unsent")).to_be_hidden()
    expect(page.get_by_label("Paste names")).to_have_value("")
    assert desk.with_workshop(lambda row: [person.name for person in row.participants]) == ["Ana"]


def test_a_restored_draft_says_so(desk, room):
    page = opened(room, f"{desk.url}/people")
    page.get_by_label("Paste names").fill("Ana")
    page.reload()
    expect(page.get_by_label("Paste names")).to_have_value("Ana")
    expect(page.locator("form[data-notice]")).to_be_visible()


def test_a_header_and_its_tab_follow_a_new_title(desk, room):
    page = opened(room, f"{desk.url}/")
    from_another_tab(
        page, f"{desk.url}/settings", title="Second thoughts", date="2026-05-04", language="en"
    )
    expect(page.get_by_role("banner").get_by_text("Second thoughts")).to_be_visible()
    expect(page).to_have_title("Second thoughts · Agile Workshop")


def test_each_quick_tap_on_a_button_that_counts_is_counted(desk, room):
    desk.send("/timer", minutes=10)
    desk.send("/timer/pause")
    page = opened(room, f"{desk.url}/")
    page.locator("#day-clock").click()
    page.get_by_role("button", name="+1 minute").dblclick()
    expect(page.locator(".console-bar .clock")).to_have_text(re.compile("11:5|12:00"))


def test_a_tick_that_waits_behind_another_is_not_stale(desk, room):
    page, held = opened(room, f"{desk.url}/report"), []
    page.route("**/report/choices", lambda route: held.append(route), times=1)
    page.get_by_text("What goes out").click()
    for choice in ("Handout on phones", "Private notes"):
        page.locator("#report-choices").get_by_label(choice).check()
    page.locator("#report-choices [name=sections]").first.uncheck()
    with page.expect_response(lambda sent: "private=" in (sent.request.post_data or "")) as last:
        held[0].continue_()
    assert last.value.ok
