"""From the closing to the next visit, on a day with untidy, unlinked notes."""

import datetime

from playwright.sync_api import expect

from tests.helpers.browser import (
    OLD_PROJECTOR,
    connected,
    from_another_tab,
    inaccessible,
    misfits,
    press_next,
)
from tests.helpers.report_readers import Text, pdf_pages
from workshop.store.models import start_timer

# A test can't listen, so it counts the tones.
COUNT_TONES = """() => {
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) {
    document.body.dataset.tones = +(document.body.dataset.tones ?? 0) + 1;
    start.call(this, at);
  };
}"""


def one_page(page, link):
    with page.expect_download() as download:
        page.get_by_role("link", name=link).click()
    [text] = pdf_pages(download.value.path().read_bytes())
    return Text(text)


def test_a_day_with_no_phones_ends_in_a_brief_and_goes_on_to_its_follow_up(desk, room):
    desk.start()
    notes = [desk.note(text) for text in ("14 tickets open, nothing ships", "meetings!!")]
    desk.vote(dict(zip(notes, (9, 3), strict=True)))
    desk.send("/debrief/actions", text="max 5 open", note=notes[0], due=datetime.date.today())
    desk.send("/agenda/steps", kind="closing", game="", minutes=5)
    page = room.coach()
    page.set_viewport_size(dict(zip(("width", "height"), OLD_PROJECTOR, strict=True)))
    page.goto(f"{desk.url}/mirror")
    for label in (*["Next: "] * 5, "Finish", "Start: Closing"):  # the debrief's phases come first
        press_next(page, label)
    page.get_by_role("button", name="Count").click()
    assert misfits(page) == []
    page.get_by_label("Well worth it").fill("3")
    page.get_by_label("The words that you heard").fill("useful, frank")
    page.get_by_role("dialog").get_by_role("button", name="Close and reveal").click()
    expect(page.locator(".rated-mean")).to_contain_text("5 / 5")
    assert misfits(page) == []

    page.goto(f"{desk.url}/report")
    preview = connected(page).frame_locator("#report-preview").locator("main")
    expect(preview).to_contain_text("In the room’s own words")
    title = page.get_by_label("The lesson’s title 1")
    title.fill("Start ")
    expect(preview).to_contain_text("What the room learned")
    title.press_sequentially("less")
    page.get_by_role("button", name="Remove this lesson").last.click()
    expect(preview).not_to_contain_text("meetings!!")
    from_another_tab(page, f"{desk.url}/debrief/actions", text="From the tablet")
    expect(preview).to_contain_text("From the tablet")
    page.get_by_label("Your reading").fill("They know where it waits.")
    page.reload()
    expect(preview).to_contain_text("They know where it waits.")
    page.get_by_label("What you ask of the sponsor").fill("Come on Friday.")
    brief = one_page(page, "Download the brief")
    for words in ("Start less", "max 5 open", "Come on Friday.", "3 answers", "useful · frank"):
        assert words in brief

    page.goto("/")
    page.get_by_role("button", name="Prepare the follow-up").click()
    page.wait_for_url("**/follow-up")
    assert inaccessible(page) == []
    connected(page).get_by_role("main").get_by_label("It worked").check()
    page.get_by_role("main").get_by_role("textbox").fill("Three releases")
    page.get_by_role("main").get_by_role("button", name="Save and go on").click()
    expect(page.locator("#review-1")).to_contain_text("It worked")
    page.get_by_role("link", name="Outcome").click()
    assert "It worked Three releases" in one_page(page, "Download the outcome")


def test_a_phone_rates_the_fullest_scenes_fit_and_the_timer_rings_once(app, desk, room):
    phone = room.phone(app, desk.id, "Noor")
    projector = room.projector(app, desk.id, OLD_PROJECTOR)
    console = room.coach()

    def send(path, **fields):
        from_another_tab(console, desk.url + path, **fields)

    send("/ratings")
    phone.get_by_label("Just about").check()
    assert inaccessible(phone) == []
    phone.get_by_role("button", name="Send").click()
    expect(phone.get_by_role("main")).to_contain_text("Thank you")
    expect(projector.locator("main")).to_contain_text("1 of 1 has answered")

    def fits(words):
        expect(projector.locator("main")).to_contain_text(words)
        assert misfits(projector) == []

    many = {f"hands-{mark}": 300 for mark in range(1, 6)}
    send("/ratings/1", heard=",".join(f"unforgettable {n}" for n in range(55)), close=1)
    send("/scene/step", step=1)
    fits("unforgettable 47")
    for rating in (2, 3):
        send("/ratings", statement="Wonderful " * 20)
        fits("0 of 1")
        send(f"/ratings/{rating}", **many, close=1)
        fits("1500 answers")
    long = {"text": "Measure waiting " * 31, "owner": "W" * 80, "sign": "Shorter queues " * 33}
    desk.send("/debrief/actions", **long, due="2026-09-30")
    later = desk.send("/prepare-follow-up")
    desk.coach.send(f"{later}/1", status="dropped", outcome="Nobody had time " * 300)
    desk.coach.send(f"{later}/1/show")
    projector = room.projector(app, int(later.split("/")[2]), OLD_PROJECTOR)
    fits("Nobody had time")

    console.goto(desk.url)
    console.evaluate(COUNT_TONES)
    connected(console).get_by_role("button", name="Timer").first.click()
    console.get_by_role("button", name="Ring when time is up").click()
    expect(console.locator("body")).to_have_attribute("data-tones", "3")
    desk.with_workshop(lambda workshop: start_timer(workshop.id, 2.5))
    send("/scene", scene="timer")
    expect(console.locator("body")).to_have_attribute("data-tones", "6")
