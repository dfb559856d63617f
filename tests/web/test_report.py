import io
import re

import pytest

from tests.helpers.report_readers import pdf_pages, read
from tests.helpers.report_workshops import card_table, full_workshop, png, shared
from tests.helpers.visitors import join
from workshop.exports import typesetting
from workshop.exports.formats import FORMATS
from workshop.exports.report import notes
from workshop.exports.report.choices import SECTIONS
from workshop.exports.report.signature import checked_logo
from workshop.games.contract import Refusal
from workshop.store.database import db
from workshop.store.models import Workshop


@pytest.fixture
def workshop_id(app):
    with app.app_context():
        return full_workshop().id


@pytest.fixture
def tab(workshop_id):
    return f"/w/{workshop_id}/report"


def choose(coach, tab, **fields):
    coach.send(f"{tab}/choices", **{"sections": list(SECTIONS), **fields})


def upload(content):
    return io.BytesIO(content), "logo.png"


def test_the_tab_offers_every_format_as_a_named_file(coach, tab):
    page = coach.page(tab)
    assert all(f"{tab}/download/{kind}?" in page for kind in FORMATS)
    assert "Cap work at three items (Ops, 18 March 2026)" in page
    file = coach.get(f"{tab}/download/csv?lang=fr")
    name = "2026-03-04-example-workshop-notes.csv"
    assert file.headers["Content-Disposition"] == f"attachment; filename={name}"
    assert "Pratiques" in file.text
    assert coach.get(f"{tab}/download/archive").status_code == 404


def test_choices_are_kept_but_private_notes_must_be_asked_for_each_time(app, coach, tab):
    choose(coach, tab, names="1", private="1", offered=["1", "2"], tables=["2"])
    with app.app_context():
        card_table(db.session.get(Workshop, 1), "Opened later")
        db.session.commit()
    for url in (f"{tab}/preview", f"{tab}/download/md"):
        page = coach.page(url)
        assert "Bogumił" in page
        assert "Opened later" in page
        assert "Window table" not in page
        assert "sponsor looked bored" not in page
        assert "sponsor looked bored" in coach.page(f"{url}?private=1")
    assert "These files hold 2 private notes." in coach.page(f"{tab}/outcome?private=1")


def test_the_preview_points_out_a_typed_name_while_names_are_left_out(app, coach, tab):
    with app.app_context():
        shared(db.session.get(Workshop, 1), "Chidi saved the day")
        db.session.commit()
    page = coach.page(tab)
    assert "1 text seems to name someone" in page
    assert "Chidi saved the day" in coach.page(re.search(r'href="(.*?)">Edit<', page)[1])
    choose(coach, tab, names="1")
    assert "seems to name someone" not in coach.page(tab)


def test_the_name_and_logo_sign_the_report_and_serve_the_next_workshop(coach, tab):
    coach.send(f"{tab}/signature", coach="Camille Exemple", logo=upload(png()))
    pdf = coach.get(f"{tab}/download/pdf").data
    assert "Led by Camille Exemple" in pdf_pages(pdf)[0]
    assert b"/Subtype/Image" in pdf.replace(b" ", b"")
    assert 'src="data:image/png;base64,' in coach.page(f"{tab}/download/html")

    later = f"/w/{coach.create_workshop()}/report"
    assert "Led by Camille Exemple" in coach.page(f"{later}/preview")
    assert coach.get(f"{later}/logo").mimetype == "image/png"
    coach.send(f"{later}/signature", coach="", no_logo="1")
    assert coach.get(f"{later}/logo").status_code == 404
    assert "Led by Camille Exemple" in coach.page(f"{tab}/preview")


def test_a_tablet_signs_its_own_workshop_and_no_other(coach, workshop_id, tab):
    coach.send(f"{tab}/signature", coach="Camille")
    coach.pair_tablet(workshop_id).send(f"{tab}/signature", coach="Sam")
    assert "Led by Sam" in coach.page(f"{tab}/preview")
    assert "Led by Camille" in coach.page(f"/w/{coach.create_workshop()}/report/preview")


def test_a_logo_that_a_report_could_not_hold_is_refused_with_the_cause(coach, workshop_id, tab):
    causes = {
        b"<svg xmlns='http://www.w3.org/2000/svg'/>": "not a readable PNG or JPEG",
        b"\xff\xd8\xff\xe0\x00\x10JFIF\x00": "not a readable PNG or JPEG",
        png()[:30]: "not a readable PNG or JPEG",
        png().replace(b"IDATx", b"IDAT!"): "not a readable PNG or JPEG",
        png(6001, 1): "6000 pixels",
    }
    for content, cause in causes.items():
        refusal = coach.post(f"{tab}/signature", coach="Camille", logo=upload(content))
        assert (refusal.status_code, cause in refusal.text) == (422, True), refusal.text
    assert "Camille" not in coach.page(tab)
    with pytest.raises(Refusal, match="logo_too_large"):
        checked_logo(png() + bytes(2 * 2**20))


def test_a_logo_larger_than_any_request_is_told_the_limit_of_a_logo(app, coach, tab):
    app.config["MAX_CONTENT_LENGTH"] = 1000
    refusal = coach.post(f"{tab}/signature", logo=upload(png() + bytes(1000)))
    assert refusal.status_code == 413
    assert "the limit is 2 MB" in refusal.text


def test_files_of_actions_read_no_note_and_an_edited_lesson_reads_only_its_own(
    coach, tab, monkeypatch
):
    first, *_ = re.findall('<li id="lesson-(.*?)"', coach.page(f"{tab}/lessons"))
    coach.send(f"{tab}/lessons/title", lesson=first, title="Mine")
    with monkeypatch.context() as patch:
        patch.setattr(notes, "for_report", None)
        for kind in ("jira", "ics"):
            assert "Cap work at three items" in coach.page(f"{tab}/download/{kind}")
        coach.send(f"{tab}/lessons/title", lesson=first, title="Still mine")
    assert "Still mine" in coach.page(f"{tab}/preview/brief")


def test_a_phone_gets_the_handout_only_while_the_coach_allows_it(app, coach, workshop_id, tab):
    phone = join(app, workshop_id, "Noor")
    url = f"/me/{workshop_id}/handout"
    assert url not in phone.page(f"/me/{workshop_id}/")
    assert phone.get(url).status_code == 403

    choose(coach, tab, handout="1")
    assert url in phone.page(f"/me/{workshop_id}/")
    handout = phone.get(f"{url}?private=1").data
    text = read("pdf", handout)
    for words in ("Pairing early paid", "Pair on Fridays", "Count the items in progress", "Azeau"):
        assert words in text
    for words in ("sponsor looked bored", "never shared", "Bogumił"):
        assert words not in text
    assert len(pdf_pages(handout)) <= 2
    assert phone.get(f"{tab}/download/md").status_code == 403

    choose(coach, tab)
    assert phone.get(url).status_code == 403


def test_without_typst_the_browser_prints(app, coach, workshop_id, tab, monkeypatch):
    monkeypatch.setattr(typesetting, "available", lambda: False)
    page = coach.page(tab)
    assert "Print the preview, or save it as PDF" in page
    assert "download/pdf" not in page and "download/brief" not in page
    for paper in ("sheet", "certificates"):
        assert "Bogumił" in coach.page(f"/w/{workshop_id}/attendance/{paper}")
    choose(coach, tab, handout="1")
    assert join(app, workshop_id, "Noor").get(f"/me/{workshop_id}/handout").mimetype == "text/html"


def test_the_laptop_saves_and_restores_an_archive_and_a_tablet_does_neither(
    coach, workshop_id, tab
):
    archive = coach.get(f"/w/{workshop_id}/archive").data
    assert "hidden cards are in it" in coach.page(tab)
    assert coach.send("/archives", archive=upload(archive)) == "/w/2/"
    assert coach.page("/w/2/report/download/md") == coach.page(f"{tab}/download/md")
    assert "cut short" in coach.post("/archives", archive=upload(archive[:-40])).text
    assert "Choose the archive" in coach.post("/archives").text

    tablet = coach.pair_tablet(workshop_id)
    assert "/archive" not in tablet.page(tab)
    assert tablet.get(f"/w/{workshop_id}/archive").status_code == 403
    assert tablet.post("/archives", archive=upload(archive)).status_code == 403
