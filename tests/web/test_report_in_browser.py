from playwright.sync_api import expect

from tests.helpers.browser import inaccessible
from tests.helpers.report_readers import read
from tests.helpers.report_workshops import full_workshop, png, shared
from workshop.store.database import db


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("link", name=name).click()
    return download.value.path()


def test_the_coach_is_told_how_a_file_is_getting_on_and_why_it_is_refused(room, workshop_id):
    page, asked = room.coach(), []
    page.goto(f"/w/{workshop_id}/report")
    page.route("**/download/docx*", lambda route: asked.append(route))
    page.route("**/report/progress", lambda route: route.fulfill(body="Writing the file"))
    page.get_by_role("link", name="Word").click()
    expect(page.locator("#progress")).to_have_text("Writing the file")
    with page.expect_download() as download:
        asked.pop().continue_()
    assert download.value.suggested_filename == "2026-03-04-example-workshop-report.docx"
    expect(page.locator("#progress")).to_be_hidden()

    page.get_by_role("link", name="Word").click()
    expect(page.locator("#progress")).to_have_text("Writing the file")
    asked.pop().fulfill(status=422, content_type="text/plain", body="Too many files")
    expect(page.get_by_role("alert")).to_have_text("Too many files")

    page.goto("/")
    page.route("**/archives", lambda route: asked.append(route))
    page.get_by_text("Restore an archive").click()
    page.get_by_role("button", name="Restore").click()
    expect(page.locator("#progress")).to_be_visible()
    page.wait_for_event("requestfinished")
    asked.pop().continue_()
    expect(page.get_by_role("alert")).to_contain_text("Choose the archive")
    expect(page.locator("#progress")).to_be_hidden()


def test_the_coach_decides_what_goes_out_and_the_preview_and_files_follow(room, app):
    with app.app_context():
        workshop = full_workshop()
        shared(workshop, "Chidi saved the day")
        db.session.commit()
    phone = room.phone(app, workshop.id, "Noor")
    page = room.coach()
    page.goto(f"/w/{workshop.id}/report")
    preview = page.frame_locator("#report-preview").locator("main")
    expect(preview).to_contain_text("Pairing early paid for itself")
    expect(page.locator("#report-namings")).to_contain_text("Chidi saved the day")
    assert inaccessible(page) == []

    page.get_by_label("Your name").fill("Camille Exemple")
    logo = {"name": "logo.png", "mimeType": "image/png", "buffer": png()}
    page.get_by_label("Your logo").set_input_files(logo)
    page.locator("form[enctype]").get_by_role("button", name="Save").click()
    expect(preview.get_by_role("img", name="Camille Exemple")).to_be_visible()

    page.get_by_role("radio", name="Full report").check()
    page.get_by_text("What goes out").click()
    for choice in ("Private notes", "Handout on phones"):
        page.locator("#report-choices").get_by_label(choice).check()
    page.get_by_label("Round table").uncheck()
    expect(preview).to_contain_text("The sponsor looked bored")
    expect(preview).not_to_contain_text("Les petits chefs")
    page.get_by_role("button", name="Other formats").click()
    markdown = downloaded(page, "Markdown").read_text(encoding="utf-8")
    assert "The sponsor looked bored" in markdown
    assert "Les petits chefs" not in markdown
    assert "Pair on Fridays" in read("pdf", downloaded(phone, "Download the handout").read_bytes())

    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#report-formats")).to_contain_text("Actions copied.")
    page.keyboard.press("Escape")

    archive = downloaded(page, "Download the archive")
    page.goto("/")
    page.get_by_text("Restore an archive").click()
    page.get_by_label("A .workshop file").set_input_files(archive)
    page.get_by_role("button", name="Restore").click()
    page.wait_for_url(f"**/w/{workshop.id + 1}/")

    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"/w/{workshop.id}/report/preview")
    assert inaccessible(page) == []
