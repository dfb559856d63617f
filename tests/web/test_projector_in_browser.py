import datetime

from playwright.sync_api import expect

from tests.helpers.browser import connected, inaccessible, misfits


def seconds(page):
    minutes, rest = page.locator(".clock").first.inner_text().split(":")
    return 60 * int(minutes) + int(rest)


def test_the_timer_agrees_on_every_screen_whatever_their_clocks_and_across_a_restart(
    room, app, workshop_id
):
    console = room.coach()
    console.goto(f"/w/{workshop_id}/")
    projector = room.projector(app, workshop_id)
    projector.clock.set_system_time(datetime.datetime(2001, 1, 1))
    console.get_by_role("button", name="Timer").click()
    console.get_by_role("button", name="10 min").click()
    expect(projector.locator(".clock")).to_contain_text("9:5")

    room.server.kill()
    expect(projector.locator("#offline")).to_be_visible()
    room.server.start()
    expect(projector.locator("#offline")).to_be_hidden()
    expect(console.locator("#offline")).to_be_hidden()
    console.locator("#day-clock").click()
    console.get_by_role("button", name="+1 minute").click()
    expect(projector.locator(".clock")).to_contain_text("10:")
    expect(console.locator(".clock")).to_contain_text("10:")
    # Read on both sides of the projector, so that a slow machine can't fail it.
    before, on_projector, after = seconds(console), seconds(projector), seconds(console)
    assert after - 1 <= on_projector <= before + 1

    console.get_by_role("button", name="Pause").click()
    expect(projector.locator(".clock")).to_have_attribute("data-state", "paused")
    expect(console.locator(".clock")).to_have_text(projector.locator(".clock").inner_text())
    assert misfits(projector) == []
    assert inaccessible(projector) == inaccessible(console) == []


def test_a_clickers_keys_work_from_the_projectors_window(room, workshop_id):
    console = room.coach()
    console.goto(f"/w/{workshop_id}/")
    with console.expect_popup() as popup:
        console.get_by_role("link", name="Open the projector").click()
    projector = connected(popup.value)
    projector.keyboard.press("b")
    expect(projector.locator(".projector-screen.blank")).to_be_visible()
    console.keyboard.press("b")
    expect(projector.locator(".poster")).to_be_visible()


def test_a_refused_form_says_why_and_keeps_what_was_typed_even_across_a_reload(room):
    home = room.coach("fr")
    home.get_by_label("Titre").fill("é" * 81)
    home.keyboard.press("Enter")
    expect(home.locator("p.toast.failed")).to_contain_text("80 caractères au plus")
    expect(home.get_by_label("Titre")).to_have_attribute("aria-invalid", "true")
    home.reload()
    expect(home.get_by_label("Titre")).to_have_value("é" * 81)
    assert inaccessible(home) == []


def test_the_console_listens_to_the_clicker_only_once_it_can_sign_its_requests(room, workshop_id):
    console = room.coach()
    console.goto(f"/w/{workshop_id}/")
    scripts = console.evaluate("[...document.scripts].map(({src}) => src.split('/').pop())")
    assert scripts.index("page.js") < scripts.index("clicker.js")
