from playwright.sync_api import expect

from tests.helpers.browser import OLD_PROJECTOR, PHONE, PROJECTOR, connected, inaccessible, misfits
from tests.helpers.day import CARDS, CHEFS, Day
from tests.helpers.rosters import crowd


def test_people_are_moved_by_tapping_and_the_pages_are_accessible(room, app, coach, workshop_id):
    day, console = Day(app, coach, workshop_id), room.coach()
    day.seat(CARDS, 6, 1)
    day.send("agenda/plan", plan="dinner")
    day.press("next")
    names = [day.people()[person] for person in day.plan(CARDS)]
    console.goto(f"/w/{workshop_id}/seating/{CARDS}")
    groups = connected(console).locator(".seatplan-group")
    groups.get_by_text(names[0]).click()
    assert inaccessible(console) == []
    console.get_by_role("button", name="Here Table 1 Cobalt").click()
    expect(groups.nth(2)).to_contain_text(names[0])
    expect(console.locator("#seatplan :checked")).to_have_count(0)
    for name in names[1:3]:
        groups.get_by_text(name).click()
    console.get_by_role("button", name="Swap").click()
    expect(groups.nth(0)).to_contain_text(names[2])

    console.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    console.goto(f"/w/{workshop_id}/people")
    connected(console).get_by_role("button", name=names[0]).click()
    console.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(console.get_by_role("heading", name="5 people")).to_be_visible()
    console.get_by_label("Paste names").fill("Name;Nickname\nAna Li;Ani")
    console.get_by_label("First name, or full name").select_option("1")
    expect(console.locator(".roster-names")).to_have_text("Ani")
    assert inaccessible(console) == []

    console.goto(f"/w/{workshop_id}/agenda")
    connected(console).get_by_role("button", name="Edit: Drinks").click()
    console.get_by_role("dialog").get_by_label("Minutes").fill("25")
    console.keyboard.press("Enter")
    expect(console.get_by_role("heading", name="3:15 in all")).to_be_visible()
    expect(console.get_by_role("dialog")).to_have_count(0)
    assert inaccessible(console) == []


def test_a_day_that_overruns_says_by_how_much(room, app, coach, workshop_id):
    day = Day(app, coach, workshop_id)
    day.send("agenda/plan", plan="ninety-minutes")
    day.press("next")
    day.turn_back_clock(minutes=12)
    console = room.coach("fr")
    console.goto(f"/w/{workshop_id}/")
    expect(console.locator("#day-clock")).to_contain_text("9 min de retard")


def test_the_seating_and_the_agenda_fit_the_projector(room, app, coach):
    longest = [f"{'Marie-Wilhelmine de La Rochefoucauld ' * 2}{n}" for n in range(100)]
    for game, names, tables in (
        (CARDS, crowd(80), 8),
        (CARDS, longest[:96], 8),
        (CHEFS, longest, 4),
        (CHEFS, crowd(80), 8),
    ):
        day = Day(app, coach, coach.create_workshop(language="fr"))
        day.send("people/roster", names="\n".join(names))
        day.send(f"seating/{game}/shuffle", count=tables)
        day.send(f"seating/{game}/project")
        projector = room.projector(app, day.id)
        expect(projector.locator(".seating-table")).to_have_count(tables)
        for width, height in (PROJECTOR, OLD_PROJECTOR):
            projector.set_viewport_size({"width": width, "height": height})
            assert misfits(projector) == [], (game, tables, width)
        if names == crowd(80):
            # Ordinary names are not even shortened.
            expect(projector.locator("[data-density='6']")).to_have_count(0)
    assert inaccessible(projector) == []

    for _ in range(13):
        day.send("agenda/steps", kind="break", game=CARDS, minutes=120, title=longest[0])
    day.press("next")
    projector.reload()
    expect(projector.locator("#scene-break")).to_be_visible()
    assert misfits(projector) == []
    day.send("agenda/project")
    projector.reload()
    expect(projector.locator("#scene-agenda")).to_be_visible()
    assert misfits(projector) == []
