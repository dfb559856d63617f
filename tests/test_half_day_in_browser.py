from pathlib import Path

from playwright.sync_api import expect

from tests.helpers.browser import OLD_PROJECTOR, PHONE, PROJECTOR, connected, inaccessible, misfits
from tests.helpers.day import CARDS, CHEFS, Day
from tests.helpers.rosters import crowd, workbook
from tests.helpers.visitors import stored
from workshop.store.models import Workshop

SIXTY = crowd(60)


def press(console, label, then):
    """A button that takes the console to another page."""
    with console.expect_navigation(url=then):
        console.get_by_role("button", name=label).click()
    connected(console)


def open_tables(console):
    console.get_by_role("button", name="Open the tables").click()
    press(console, "Open and seat everyone", "**/w/*/")


def take_note(console, words):
    console.locator(".console-bar [data-open=quick-note]").click()
    console.locator("#quick-note textarea").fill(words)
    console.keyboard.press("Enter")
    expect(console.locator("#quick-note")).to_be_hidden()


def test_from_a_roster_of_sixty_through_a_half_day_to_the_export(room, app, coach, workshop_id):
    day, console = Day(app, coach, workshop_id), room.coach()
    rows = [";".join(["Paid", *name.split(" ", 1)[::-1]]) for name in SIXTY]
    sheet = "\n".join(["Example list", "Status;Last name;First name", *rows, "Refunded;Gone;Al"])
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": workbook({"List": sheet})}

    # The evening before.
    console.goto(f"/w/{workshop_id}/people")
    console.get_by_label("Or choose the file").set_input_files(file)
    expect(console.get_by_role("row", name="Al Gone")).to_contain_text("Refunded")
    press(console, "Add 60 people", "**/people")
    for game, tables in (("Mon Entreprise Agile", 5), ("Les petits chefs", 3)):
        console.get_by_role("link", name=f"Seating: {game}").click()
        connected(console).get_by_role("button", name="Propose a seating plan").click()
        expect(console.locator("#seatplan .panel")).to_have_count(tables)
    console.get_by_role("link", name="Agenda").click()
    press(connected(console), "Half day", "**/agenda")

    # The card game.
    projector = room.projector(app, workshop_id)
    press(console, "Start: Welcome", "**/people")
    expect(console.locator(".strip")).to_contain_text("On time")
    name = day.people()[list(day.plan(CHEFS))[1]]
    phone = room.device(f"/j/{stored(app, Workshop, workshop_id).join_code}")
    press(phone, name, "**/me/**")
    press(console, "Next: Taking seats", f"**/seating/{CARDS}")
    expect(projector.locator(".seating-scene li")).to_have_count(60)
    expect(console.locator(".strip")).to_contain_text("min ahead")
    open_tables(console)
    expect(phone.locator("body")).to_contain_text("Table ")
    press(console, "Next: Briefing", "**/w/*/")
    expect(projector.locator("#scene-briefing")).to_be_visible()
    press(console, "Back to the previous step", f"**/seating/{CARDS}")
    expect(projector.locator("#scene-seating")).to_be_visible()
    press(console, "Next: Briefing", "**/w/*/")
    press(console, "Next: Play", "**/w/*/")
    expect(projector.locator(".tile")).to_have_count(5)
    console.get_by_role("link", name="Open Table 1").click()
    connected(console).get_by_role("button", name="Lay a card Atlas").click()
    console.get_by_role("button", name="Clean code").click()
    console.get_by_role("button", name="End the round").click()
    expect(console.get_by_role("heading", name="Round 2 of 12")).to_be_visible()
    console.goto(f"/w/{workshop_id}/")
    expect(console.locator(".strip")).to_contain_text("Table 1 will be done")
    day.play_out(CARDS)
    press(console, "Next: Debrief", "**/debrief")
    expect(projector.locator("#scene-question")).to_be_visible()
    take_note(console, "We hired before we could ship")
    press(console, "Next: Break", "**/agenda")
    expect(projector.locator("#scene-break .clock")).to_contain_text("14:")

    # Les petits chefs, with the same people and the same phone.
    press(console, "Next: Taking seats", f"**/seating/{CHEFS}")
    expect(phone.locator("#live-plan")).to_contain_text("Project 1")
    press(console, "Next: Briefing", "**/w/*/")
    console.get_by_role("button", name="Next: Play").click()
    expect(console.get_by_role("dialog", name="Open the tables")).to_be_visible()
    press(console, "Open and seat everyone", "**/w/*/")
    expect(phone.locator("#live-game")).to_contain_text("Project 1")
    expect(projector.locator(".tile")).to_have_count(3)
    for number in (1, 2, 3):
        console.get_by_role("link", name=f"Open Project {number}").click()
        connected(console).get_by_role("button", name="Deal to 19 players").click()
        expect(console.get_by_role("heading", name="Handing out the roles")).to_be_visible()
        console.goto(f"/w/{workshop_id}/")
    day.play_out(CHEFS)
    press(console, "Next: Debrief", "**/debrief")
    take_note(console, "Nobody asked the quiet ones")
    press(console, "Next: Closing", "**/ratings")
    press(console, "End the workshop", "**/report")
    console.get_by_role("button", name="Other formats").click()

    with console.expect_download() as download:
        console.get_by_role("link", name="Markdown").click()
    report = Path(download.value.path()).read_text(encoding="utf-8")
    assert [status.over for status in day.statuses()] == [True] * 8
    for words in ("Table 5", "Project 3", "Atlas wins", "We hired before", "Nobody asked"):
        assert words in report
    assert len(day.people()) == 60


def test_people_are_moved_by_tapping_and_the_pages_are_accessible(room, app, coach, workshop_id):
    day, console = Day(app, coach, workshop_id), room.coach()
    day.seat(CARDS, 6, 1)
    day.send("agenda/plan", plan="dinner")
    day.press("next")
    names = [day.people()[person] for person in day.plan(CARDS)]
    console.goto(f"/w/{workshop_id}/seating/{CARDS}")
    groups = connected(console).locator(".seatplan-group")
    console.get_by_text(names[0]).click()
    assert inaccessible(console) == []
    console.get_by_role("button", name="Here Table 1 Cobalt").click()
    expect(groups.nth(2)).to_contain_text(names[0])
    expect(console.locator("#seatplan :checked")).to_have_count(0)
    for name in names[1:3]:
        console.get_by_text(name).click()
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
    expect(console.locator(".strip")).to_contain_text("9 min de retard")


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
