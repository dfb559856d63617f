from playwright.sync_api import expect

from tests.helpers.browser import connected, inaccessible
from tests.helpers.debrief import Desk
from workshop.room.secrecy import reveal


def test_notes_are_taken_by_keyboard_and_nothing_typed_is_lost(app, coach, workshop_id, room):
    desk = Desk(app, coach, workshop_id)
    desk.table_in_play()
    page = room.coach()
    page.goto(f"{desk.url}/notes")
    connected(page)
    keys, cards, dialog = page.keyboard, page.locator(".note-card"), page.locator("#quick-note")
    chosen = page.locator("[role=option][aria-selected=true]")

    # An event, the practice that it suggests, and one more; all of it survives a reload.
    keys.press("n")
    keys.type("Two heads @pix pair")
    expect(chosen).to_contain_text("Pixel lays Pair programming")
    assert inaccessible(page) == []
    keys.press("Enter")
    keys.type("#")
    expect(chosen).to_have_text("Pair programming")
    keys.press("Enter")
    keys.type("#zzz")
    expect(dialog.get_by_text("Nothing found")).to_be_visible()
    for _ in "zzz":
        keys.press("Backspace")
    keys.type("wip")
    keys.press("Tab")
    dialog.get_by_label("Private").check()
    page.reload()
    connected(page)
    keys.press("n")
    expect(dialog.locator("[data-chip]")).to_have_count(3)
    keys.press("Enter")
    expect(dialog).to_be_hidden()
    for part in ("Two heads", "Pixel lays", "Private", "Limit"):
        expect(cards).to_contain_text(part)

    cards.locator(".note-text").click()
    cards.get_by_label("Edit and link").click()
    page.locator("#sheet [data-chip=event]").click()
    page.locator("#sheet textarea").fill("Four eyes")
    keys.press("Enter")
    expect(cards).to_contain_text("Four eyes")
    expect(cards).not_to_contain_text("Pixel lays")
    expect(cards.locator(".tag.tone-green")).to_have_count(2)
    assert inaccessible(page) == []

    # A refused note comes back into its field.
    field = page.locator("#pen textarea")
    field.fill("x" * 5001)
    keys.press("Enter")
    expect(page.locator("p.toast.failed")).to_contain_text("5000")
    expect(field).to_have_value("x" * 5001)

    # Notes typed while the server is down arrive once it is back, in order.
    room.server.kill()
    field.fill("")
    keys.type("We are #1\nSecond\n")
    expect(page.locator("p.toast.failed")).to_contain_text("Your note is kept")
    room.server.start()
    expect(cards.locator(".note-text")).to_have_text(["Second", "We are #1", "Four eyes"])

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('Ana: yes\\n\\nBen: no')")
    keys.press("ControlOrMeta+v")
    keys.press("Enter")
    expect(cards).to_have_count(5)

    page.goto(f"{desk.url}/mirror")
    connected(page)
    keys.press("n")
    keys.type("From the bar #wip")
    expect(chosen).to_contain_text("Limit")
    keys.type("\n\n")
    expect(page.get_by_text("1 note added.").first).to_be_visible()
    assert "From the bar" in desk.page("/notes?practice=limit-wip")

    # With a debrief under way, the bar projects a moment.
    desk.with_table(desk.finished_table(), reveal)
    desk.start()
    page.locator("[data-open=scenes]").click()
    moment = page.locator("#debrief-choices [name=moment]").first
    fact = moment.inner_text().strip()
    moment.click()
    expect(page.locator(".say-fact")).to_contain_text(fact)
    expect(page.locator("#scenes")).to_be_hidden()
