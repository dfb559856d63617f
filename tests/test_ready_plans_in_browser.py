"""Each ready plan, from the empty home page to the brief, moving on by Next alone."""

import re

from playwright.sync_api import expect

from tests.helpers.browser import (
    OLD_PROJECTOR,
    PROJECTOR,
    connected,
    controls_in_view,
    inaccessible,
    misfits,
    next_button,
    open_page,
    press_next,
)
from tests.helpers.day import Day
from tests.helpers.report_readers import pdf_pages
from tests.helpers.rosters import crowd, workbook

MOST_CONTROLS = 25
NOTES = (
    "we nevr ship b4 the quarter ends",
    "no tests",
    "boss decides alone",
    "2 much wip!!",
    "meh",
)


class Leader:
    """A coach, and the wall that they keep an eye on."""

    def __init__(self, room, plan, people, *answers):
        self.room, self.page = room, room.coach()
        self.page.get_by_label("Title").fill("Example day")
        self.page.get_by_label("How many people?").fill(str(people))
        for answer in (plan, *answers):
            self.page.get_by_role("radio", name=answer).check()
        self.page.get_by_role("button", name="Create the workshop").click()
        self.page.wait_for_url("**/prepare")

    def with_projector(self, size=PROJECTOR):
        link = connected(self.page).get_by_role("link", name="Open the projector")
        self.wall = connected(self.room.device(link.get_attribute("href"), size))
        return self

    def mirrored(self):
        self.page.get_by_role("link", name="One screen: project it all").click()
        self.page.wait_for_url("**/mirror")
        self.wall = connected(self.page)
        return self

    def next(self, label, scene, shows=""):
        press_next(self.page, label, "PageDown")
        expect(self.wall.locator(f"#scene-{scene}")).to_contain_text(shows)
        self.check()

    def check(self):
        assert misfits(self.wall) == []
        controls = controls_in_view(self.page)
        assert len(controls) <= MOST_CONTROLS, controls

    def turn_pages(self, scene):
        while page := re.match(r"Next screen \((\d+)/", next_button(self.page).inner_text()):
            self.next("Next screen", scene)
            step = str(int(page[1]) - 1)
            expect(self.wall.locator(".projector-screen")).to_have_attribute("data-step", step)

    def to_play(self, seated):
        self.next("Taking seats", "seating", seated)
        self.next("Briefing", "briefing")
        self.turn_pages("briefing")
        self.next("Play", "tables")

    def reveal(self, table, ends_on=""):
        self.next(f"Reveal the result: {table}", "finale")
        self.turn_pages("finale")
        expect(self.wall.locator("#scene-finale")).to_contain_text(ends_on)

    def debrief(self, notes=NOTES[:2]):
        self.next("Debrief", "question")
        for phase in range(2, 7):
            self.next("Next: ", "question")
            for text in notes if phase == 4 else ():
                self.page.locator("#capture-text, #note-line [name=text]").fill(text)
                self.page.keyboard.press("Enter")
                expect(self.wall.locator("#scene-question")).to_contain_text(text)
                self.check()
        self.next("with the room", "sorting")
        self.next("Decide on actions", "actions")

    def close(self):
        """Returns the brief's text."""
        self.next("Closing", "rating", "worth")
        if self.wall is self.page:
            self.page.get_by_role("button", name="Count", exact=True).click()
        with self.page.expect_response("**/ratings/*"):
            self.page.locator("[name=hands-4]:visible").fill("7")
        self.page.keyboard.press("Escape")
        self.next("Close and reveal the rating", "rating", "7 answers")
        press_next(self.page, "End the workshop")
        with self.page.expect_download() as download:
            self.page.get_by_role("link", name="Download the brief").click()
        return " ".join(pdf_pages(download.value.path().read_bytes()))


def test_five_clicks_lead_from_the_home_page_to_a_tracked_table_on_the_projector(room):
    console = room.coach()
    console.get_by_label("Title").click()
    console.keyboard.type("Example day")
    console.get_by_label("How many people?").click(click_count=3)
    console.keyboard.type("7")
    console.get_by_role("button", name="Create the workshop").click()
    expect(console.get_by_text("cards to cut")).to_be_visible()
    assert inaccessible(console) == []
    with console.expect_popup() as popup:
        console.get_by_role("link", name="Open the projector").click()
    projector = connected(popup.value)
    console.bring_to_front()
    console.get_by_role("button", name="Go straight to the game").click()
    expect(projector.locator(".company")).to_have_count(3)
    expect(console.get_by_role("button", name="Lay a card Atlas")).to_be_visible()

    # A clicker's keys may land in the projector's window.
    connected(console)
    projector.keyboard.press("PageDown")
    expect(next_button(console)).to_contain_text("End play")
    projector.keyboard.press("PageUp")
    expect(next_button(console)).to_contain_text("last round")


def test_the_short_game_with_no_phones_never_leaves_the_mirrored_mode(room):
    coach = Leader(room, "Short game", 16, "One The room sees").mirrored()
    page, visited = coach.page, []
    page.set_viewport_size({"width": OLD_PROJECTOR[0], "height": OLD_PROJECTOR[1]})
    page.on("framenavigated", lambda frame: frame.parent_frame or visited.append(frame.url))
    coach.next("Start: Welcome", "welcome", "Example day")
    coach.to_play("someone from Atlas")
    for line in ("atlas v1", "atlas trust", "1 end", "echo p3"):
        page.get_by_label("Typed entry").fill(line)
        page.keyboard.press("Enter")
    expect(page.locator(".tile").first).to_contain_text("Round 2/")

    # A wrong card is corrected, and a trap entered, on the entry screen over the projection.
    entry = page.frame_locator("#entry iframe")
    page.get_by_role("button", name="Table entry").click()
    entry.get_by_role("button", name="Lay a card Atlas").click()
    entry.get_by_role("button", name="Correct Atlas").click()
    entry.get_by_role("button", name="Remove Trust").click()
    expect(page.locator(".minis").first).not_to_contain_text("Trust")
    page.locator("#entry").get_by_role("button", name="Close").click()
    coach.next("Announce the last round", "tables")
    coach.next("End play, collect the traps", "tables", "?")
    page.get_by_role("button", name="Table entry").click()
    entry.get_by_role("button", name="Traps in hand Bamboo").click()
    entry.get_by_role("button", name="Test team").click()
    expect(entry.get_by_role("button", name="Traps in hand Bamboo")).to_contain_text("× 1")
    page.locator("#entry").get_by_role("button", name="Close").click()
    coach.next("Work out the scores", "tables", "?")
    coach.reveal("Table 1", "Atlas wins")
    coach.reveal("Table 2", "Echo wins")

    coach.debrief()
    page.get_by_role("button", name="New action").click()
    page.locator("#sheet textarea").fill("Ship every Friday")
    page.locator("#sheet").get_by_role("button", name="Save").click()
    expect(page.locator("#scene-actions")).to_contain_text("Ship every Friday")
    assert inaccessible(page) == []
    brief = coach.close()
    assert "Ship every Friday" in brief and NOTES[0] in brief
    assert visited == []


def test_the_full_game_meets_a_latecomer_an_early_table_and_a_restart(room, app):
    coach = Leader(room, "Full game", 16, "Cards and phones").with_projector()
    coach.next("Start: Welcome", "welcome")
    scribe = room.phone(app, 1, "Ana")
    coach.to_play("Ana")
    scribe.get_by_role("button", name="Lay a card").first.click()
    scribe.get_by_role("button", name="Courage").click()
    expect(coach.wall.locator("#scene-tables")).to_contain_text("Courage")
    assert inaccessible(scribe) == []

    latecomer = room.phone(app, 1, "Zoé")
    coach.next("Seat Zoé", "tables")
    expect(latecomer.get_by_role("button", name="Lay a card").first).to_be_visible()
    room.server.restart()
    expect(coach.page.locator("#offline")).to_be_hidden()

    # Ana's table plays all its rounds, while the other never gets past its first.
    for number in range(1, 13):
        expect(scribe.locator(".track .present")).to_have_text(str(number))
        scribe.get_by_role("button", name="End the").click()
    expect(scribe.get_by_role("button", name="Traps in hand").first).to_be_visible()
    coach.next("· Announce the last round", "tables")
    coach.next("· End play, collect the traps", "tables")
    coach.next("Work out the scores", "tables", "?")
    coach.reveal("Table 1")
    coach.reveal("Table 2")
    coach.next("Break", "break", "Back at")
    coach.debrief(NOTES)
    assert NOTES[0] in coach.close()


def test_a_half_day_on_phones_from_a_roster_of_sixty(room, app, coach):
    leader = Leader(room, "Half day", 50, "Phones The app").with_projector(OLD_PROJECTOR)
    console, day = leader.page, Day(app, coach, 1)
    rows = [";".join(["Paid", *name.split(" ", 1)[::-1]]) for name in crowd(60)]
    sheet = "\n".join(["Example list", "Status;Last name;First name", *rows, "Refunded;Gone;Al"])
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": workbook({"List": sheet})}
    open_page(console, "People").get_by_label("Or choose the file").set_input_files(file)
    with console.expect_navigation():
        console.get_by_role("button", name="Add 60 people").click()
    phone = room.phone(app, 1, crowd(60)[7])

    leader.next("Start: Welcome", "welcome")
    leader.to_play(crowd(60)[7])
    leader.next("Deal and start the game", "tables", "Table 5")
    expect(phone.locator("#live-game .card").first).to_be_visible()
    leader.next("Announce the last round", "tables")
    leader.next("Stop the game and count", "tables", "?")
    for number in range(1, 6):
        leader.reveal(f"Table {number}")
    leader.debrief(NOTES[:1])
    leader.next("Break", "break")

    leader.to_play("Project 3")
    expect(phone.locator("#live-game")).to_contain_text("Project ")
    leader.next("Hand out the roles and start", "tables", "Project 3")
    leader.next("Announce the last 2 minutes", "tables")
    leader.next("Stop the game and show every role", "tables")
    for number in range(1, 4):
        leader.reveal(f"Project {number}")
    leader.debrief(NOTES[1:2])
    brief = leader.close()
    assert "5 tables" in brief and "3 tables" in brief
    assert [status.over for status in day.statuses()] == [True] * 8


def test_deciding_together_is_entered_on_a_laptop_that_was_handed_over(room):
    coach = Leader(room, "Deciding together", 13).with_projector()
    page = coach.page
    coach.next("Start: Welcome", "welcome")
    coach.to_play("12 people")
    coach.next("Begin the game, on paper", "tables", "Player 12")
    page.get_by_role("link", name="Table entry").click()
    page.get_by_role("radio", name="Player 3").check()
    page.get_by_role("button", name="Note").click()
    expect(page.locator(".chefs-lines")).to_contain_text("Player 3")
    assert inaccessible(page) == []
    page.locator("[name=ending]").select_option("bosses")
    page.get_by_role("button", name="End the game").click()
    expect(page.get_by_text("You can hand the laptop back")).to_be_visible()
    page.get_by_role("button", name="Back to the coach").click()
    page.get_by_role("link", name="Back to the console").click()
    coach.reveal("Project 1", "Little bosses")
    coach.next("Break", "break")
    coach.debrief()
    assert "Les petits chefs" in coach.close()


def test_a_dinners_game_that_never_ends_is_closed_before_dessert(room):
    coach = Leader(room, "Dinner", 18).with_projector()
    coach.next("Start: Drinks", "welcome")
    coach.to_play("a volunteer")
    coach.next("Begin the game, on paper", "tables", "Player 17")
    coach.next("Main course", "break", "Main course")
    coach.next("Play", "tables", "Player 17")
    coach.next("Close the game, with no winner entered", "tables")
    coach.reveal("Project 1")
    coach.next("Dessert", "break", "Dessert")
    coach.debrief()
    assert NOTES[0] in coach.close()
