"""A debrief led as in a room: no time for @ and #, and a report that quotes only what was shown."""

import re

from playwright.sync_api import expect

from tests.helpers.browser import OLD_PROJECTOR, connected, inaccessible, misfits
from tests.helpers.debrief import CHEFS, PLAYERS
from workshop.games.entreprise import moves
from workshop.plugins.chefs.example import played_table

# Invented, and as untidy as a hurried coach's.
SAID = """frustrating
fun!!
lost at first
back at two
Pixel kept pair programming too long
We have 23 projects open for 14 people
we only ship twice a year and its a nightmare each time
nobody dares tell the boss its late
everything waits for the one DBA
our backlog has 900 tickets nobody reads
we never talk to actual users
they keep hiring but nothing goes faster
no time to breathe, 110% all year
retros always get cancelled
after the outage they looked for who to blame
only marc can touch the billing code
we do standups but no one knows why
too much spent on it to stop now
every decision goes up three levels
dev and ops throw tickets over the wall
the code is such a mess we fear every change
sales and tech have opposite targets
loudest guy always wins the meeting
no idea what the product is for
window please, its hot""".splitlines()
VOTED = {6: 9, 7: 7, 8: 6, 9: 4, 15: 3}  # by the note's number on the projector

RECORD = """() => document.addEventListener("redrawn", () => {
  (window.shown ??= []).push(document.querySelector(".projector-screen").textContent);
})"""


def test_a_debrief_led_by_keyboard_ends_with_every_voted_note_on_the_map(desk, room):
    desk.table_in_play()
    console = room.coach()
    projector = room.projector(desk.app, desk.id, OLD_PROJECTOR)
    console.goto(f"{desk.url}/debrief")
    keys = connected(console).keyboard

    def press(role, name):
        console.get_by_role(role, name=name).first.press("Enter")

    press("button", "30 min")
    expect(console.get_by_role("region", name="In this phase")).to_be_visible()
    keys.press("n")
    for text in SAID:
        keys.insert_text(text)
        if text.startswith("Pixel"):  # a lull: two Tabs accept its practice and its card
            for kind in ("practice", "event"):
                expect(console.locator(f"#capture [name={kind}][aria-current]")).to_be_visible()
                keys.press("Tab")
            assert inaccessible(console) == []
        keys.press("Enter")
    expect(console.locator("#said .note-card")).to_have_count(25)
    assert [links for links in desk.links() if any(links)] == [(1, ["pair-programming"])]

    press("button", "Vote")
    expect(console.locator("#sheet")).to_contain_text("24 notes are tied to no practice")
    press("button", "Open the vote")
    press("button", "Count")
    count = console.get_by_role("dialog", name="Dot vote")
    for number, dots in VOTED.items():
        count.get_by_label("Raised hands").nth(number - 1).fill(str(dots))
    count.get_by_role("button", name="Close and reveal").press("Enter")
    expect(console.get_by_role("button", name="Reopen the vote")).to_be_visible()
    press("button", "More")
    press("link", "Sort")
    console.wait_for_url("**/sort")
    connected(console)
    assert inaccessible(console) == []

    pressed = []

    def key(name, left):
        pressed.append(name)
        keys.press(name)
        done = f"{left} note" if left else "Everything is sorted"
        expect(console.locator("#sorting-title")).to_have_text(re.compile(f"^{done}"))

    key("s", 24)
    expect(projector.locator(".say-candidates li").first).to_contain_text("Limit work in progress")
    assert misfits(projector) == []
    key("0", 23)
    key("u", 24)
    for left in range(23, -1, -1):
        key("1" if console.locator(".sorting-choice.tone-green").count() else "0", left)
    assert len(pressed) == 27

    press("link", "Map")
    console.wait_for_url("**/map")
    on_map = console.locator(".map-notes").inner_text()
    console.goto(f"{desk.url}/debrief/map?page=1")
    on_map += console.locator(".map-notes").inner_text()
    assert all(SAID[number - 1] in on_map for number in VOTED)
    links = desk.links()
    assert all(links[number - 1][1] for number in VOTED)
    assert (links[0], links[3], links[5]) == ((0, []), (0, []), (0, ["limit-wip"]))


def test_the_groups_that_are_proposed_become_themes_one_after_the_other(desk, room):
    desk.start()
    for text in (*SAID[5:7], "we start everything and finish nothing", "releases are too rare"):
        desk.note(text)
    console = room.coach()
    console.goto(f"{desk.url}/debrief/sort")
    connected(console).locator("#themes > summary").click()
    for name in ("Spread thin", "Scary releases"):
        field = console.locator(".sorting-group [name=name]").first
        field.fill(name)
        field.press("Enter")
        expect(console.locator("summary", has_text=name)).to_contain_text("2 notes")
    expect(console.locator(".sorting-group")).to_have_count(0)


def test_every_quotation_in_the_report_was_on_the_projector(desk, room):
    table = desk.table_in_play()
    desk.play(table, moves.EndRound())
    desk.with_workshop(lambda w: played_table(w, "Ring", PLAYERS, 3))
    console, projector = room.coach(), room.projector(desk.app, desk.id)
    phone = room.phone(desk.app, desk.id, "Uma")
    projector.evaluate(RECORD)
    console.goto(f"{desk.url}/debrief")
    keys, heading = connected(console).keyboard, projector.locator(".say h1")

    def press(name, within=console):
        within.get_by_role("button", name=name).first.press("Enter")

    def moves_on(step):
        before = console.locator("[data-projected]").get_attribute("data-projected")
        step()
        expect(console.locator("[data-projected]")).not_to_have_attribute("data-projected", before)

    def note(text):
        console.locator("#capture-text").fill(text)
        console.locator("#capture-text").press("Enter")
        expect(projector.locator(".say-notes")).to_contain_text(text)

    moves_on(lambda: press("mid-game pause"))
    note("We hoard cards")
    press("Guide and help")
    moves_on(lambda: press("Stop here"))
    moves_on(lambda: press("30 min", console.locator("#start-petits-chefs")))
    assert desk.debrief().game == CHEFS
    note("Betrayed")

    # The coach and a phone are still typing as the room moves on.
    first = heading.inner_text()
    console.locator("#capture-text").fill("Still uneasy")
    phone.get_by_label("Your answer").fill("Watched")
    moves_on(lambda: keys.press("PageDown"))
    console.locator("#capture-text").press("Enter")
    expect(phone.get_by_text("The room has moved on")).to_be_visible()
    press("Send", phone)
    console.locator("#held .note-text").click()
    moves_on(lambda: press("Show", console.locator("#held")))
    expect(heading).to_have_text("Watched")

    press("Key moments")
    moves_on(lambda: press("Show the room", console.locator(".moment").first))
    note("We followed the loudest")
    press("Other questions")
    moves_on(lambda: console.locator(".spares [value='1']:visible").click())
    note("Nobody checked")
    press("Other questions")
    console.locator("[name=own]:visible").fill("Who would you hire?")
    moves_on(lambda: console.locator("[name=own]:visible").press("Enter"))
    note("The quiet one")

    # The game goes on, and changes every fact that the pause's question was made from.
    for move in (moves.Lay(1, "trust"), moves.EndRound(), moves.EndRound()):
        desk.play(table, move)
    shown = " ".join(" ".join(projector.evaluate("window.shown")).split())
    for names in (False, True):
        report = desk.report(names=names)
        quoted = re.findall(
            "Question asked: “(.*)”|on show: Ring · (.*?)(?= Question|$)", report, re.M
        )
        quotations = [" ".join(max(pair).replace("\\", "").split()) for pair in quoted]
        assert len(quotations) == 6
        assert [each for each in quotations if each not in shown] == []
    assert re.search(f"{re.escape(first)}”\\s+> Betrayed · Still uneasy · Watched", report)
