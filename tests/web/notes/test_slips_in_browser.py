from playwright.sync_api import expect

from tests.helpers.browser import connected, inaccessible, press_next

MIXED = "نحتاج إلى DevOps قبل الإصدار!"
# For each place that shows MIXED: whether its first word is to the right of its last.
STARTS_ON_THE_RIGHT = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const [first, last] = ["نحتاج", "الإصدار"].map((word) => {
      const range = document.createRange(), at = text.data.indexOf(word);
      if (at >= 0) range.setStart(text, at), range.setEnd(text, at + word.length);
      return range.getBoundingClientRect();
    });
    if (first.width && first.top === last.top) found.push(first.left > last.left);
  }
  return found;
}"""


def opened(room, url):
    page = room.coach()
    page.goto(url)
    return connected(page)


def edit_the_note(page):
    page.locator(".note-text").click()
    page.get_by_label("Edit and link").click()


def stored_notes(desk):
    return [(note.text, note.visibility) for note in desk.notes()]


def test_a_private_note_stays_private_in_the_mirrored_bar(desk, room):
    page = opened(room, f"{desk.url}/mirror")
    keys, line = page.keyboard, page.locator("#note-line [name=text]")
    line.fill("Hush")
    keys.press("Control+Enter")
    expect(page.locator(".toast", has_text="1 note added")).to_be_visible()

    page.get_by_label("Private").check()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('One\\nTwo')")
    line.press("ControlOrMeta+v")
    expect(page.locator(".toast", has_text="2 notes added")).to_be_visible()
    assert stored_notes(desk) == [(text, "private") for text in ("Hush", "One", "Two")]

    # Neither a reload nor a refusal shows one to the room, and neither loses it.
    line.fill("Half written")
    expect(line).to_have_css("-webkit-text-security", "disc")
    page.reload()
    expect(page.get_by_text("waiting in More › Notes")).to_be_visible()
    expect(line).to_have_value("")
    assert inaccessible(page) == []
    line.fill("x" * 5001)
    keys.press("Control+Enter")
    expect(page.locator("p.toast.failed")).to_contain_text("5000")
    expect(line).to_have_value("")
    page.goto(f"{desk.url}/notes")
    expect(page.locator("#pen textarea")).to_have_value("x" * 5001 + "\nHalf written")
    expect(page.locator("#pen").get_by_label("Private")).to_be_checked()


def test_text_stays_as_typed(desk, room):
    desk.table_in_play()
    page = opened(room, f"{desk.url}/notes")
    keys, field = page.keyboard, page.locator("#pen textarea")
    for text, then in (("We need more #feedback", "Enter"), ("Ask @Pixel", "Control+Enter")):
        field.press_sequentially(text)
        expect(page.locator("#pen [role=option]").first).to_be_visible()
        keys.press(then)
        keys.press("Enter")
    expect(page.locator(".note-card")).to_have_count(2)
    assert stored_notes(desk) == [("We need more #feedback", "shared"), ("Ask @Pixel", "private")]

    # Safari's order: the composition ends, then comes the Enter that confirmed it.
    field.fill("改善")
    field.dispatch_event("compositionend")
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    expect(field).to_have_value("改善")

    # A note that is refused while its form is on another page joins that form's draft.
    page.route("**/notes", lambda route: route.abort(), times=1)
    field.fill("x" * 5001)
    with page.expect_event("requestfailed"):
        keys.press("Enter")
    field.fill("Typed since")
    page.goto(f"{desk.url}/people")
    expect(page.locator(".toast.failed", has_text="5000")).to_be_visible()
    page.goto(f"{desk.url}/notes")
    expect(field).to_have_value("x" * 5001 + "\nTyped since")


def test_what_an_editor_did_not_touch_follows_the_stored_note(desk, room):
    note = desk.note("Frist", practice=["slack", "limit-wip"])
    page = opened(room, f"{desk.url}/notes")
    edit_the_note(page)
    chips, field = page.locator("#sheet [data-chip]"), page.locator("#sheet textarea")
    page.locator("#sheet [data-value=slack]").click()
    field.fill("First")
    desk.send(f"/notes/{note}", text="Frist", practice=["slack", "pair-programming"])
    field.press("Enter")
    expect(chips).to_have_text(["Pair programming"])

    # So does a draft that a reload interrupted.
    desk.send(f"/notes/{note}", text="Frist", practice=["slack"], private="1")
    page.reload()
    edit_the_note(page)
    expect(field).to_have_value("First")
    expect(chips).to_have_count(0)
    expect(page.locator("#sheet").get_by_label("Private")).to_be_checked()


def test_right_to_left_text_takes_its_own_direction(app, desk, room):
    desk.start()
    desk.note(MIXED)
    desk.send("/debrief/actions", text=MIXED, sign=MIXED)
    desk.send("/debrief/show/actions")
    page = room.projector(app, desk.id)
    assert set(page.evaluate(STARTS_ON_THE_RIGHT)) == {True}
    page = room.coach()
    for path in ("/notes", "/debrief/actions", "/report/preview"):
        page.goto(desk.url + path)
        assert set(page.evaluate(STARTS_ON_THE_RIGHT)) == {True}, path


def test_the_close_counts_a_ballot_being_changed_and_hands_being_typed(app, desk, room):
    desk.start()
    desk.note("Alpha"), desk.note("Beta")
    desk.call_vote(allowance=1)
    phone, console = room.phone(app, desk.id, "Ana"), opened(room, f"{desk.url}/debrief")
    for name in ("Alpha", "Vote", "Change my vote", "Take a dot back", "Beta", "Vote"):
        phone.get_by_role("button", name=name, exact=True).press("Enter")
    for name in ("Change my vote", "Take a dot back"):
        phone.get_by_role("button", name=name).press("Enter")
    expect(phone.get_by_text("Your earlier vote counts")).to_be_visible()

    count, dialog = console.get_by_role("button", name="Count"), console.get_by_role("dialog")
    hands = dialog.locator(".tally li", has_text="Alpha").get_by_label("Raised hands")
    count.click()
    hands.fill("7")
    dialog.get_by_role("button", name="Close and reveal").click()
    expect(console.get_by_role("button", name="Reopen the vote")).to_be_visible()
    expect(console.locator(".tally b")).to_have_text(["7", "1"])

    # A close that doesn't come from that button, such as the clicker's.
    console.get_by_role("button", name="Reopen the vote").press("Enter")
    count.click()
    hands.fill("2")
    console.keyboard.press("Escape")
    press_next(console, "Close and reveal", "PageDown")
    expect(console.locator(".tally b")).to_have_text(["9", "1"])
