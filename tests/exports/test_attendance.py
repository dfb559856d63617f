import datetime

import pytest

from tests.helpers.report_readers import Text, pdf_pages
from tests.helpers.report_workshops import PLAYERS, new_workshop, png
from workshop.content.texts import english
from workshop.exports import attendance
from workshop.exports.kit.pieces import Grid, as_pdf
from workshop.exports.report.signature import Signature, sign
from workshop.games.contract import Refusal
from workshop.room import agenda, joining

pytestmark = pytest.mark.usefixtures("shared_store")


def planned(start, *minutes):
    """A negative length is a break's."""
    workshop = new_workshop()
    workshop.starts_at = start and datetime.time.fromisoformat(start)
    for length in minutes:
        agenda.add_step(workshop, "break" if length < 0 else "play", abs(length), None, "")
    return workshop


@pytest.mark.parametrize(
    ("start", "minutes", "columns", "length"),
    [
        ("14:00", (90,), ["Afternoon · from 14:00 to 15:30"], "1 h 30"),
        ("09:00", (120, -15, 105), ["Morning · from 9:00 to 13:00"], "4 h 00"),
        ("19:30", (50, -35, 95), ["Evening · from 19:30 to 22:30"], "3 h 00"),
        (
            "09:00",
            (90, -30, 90, -60, 180),
            ["Morning · from 9:00 to 12:30", "Afternoon · from 13:30 to 16:30"],
            "6 h 30",
        ),
        (
            "09:00",
            (100, 130, 170),
            ["Morning · from 9:00 to 12:50", "Afternoon · from 12:50 to 15:40"],
            "6 h 40",
        ),
        (None, (90,), ["Signature"], "1 h 30"),
        (None, (180, -60, 180), ["Morning", "Afternoon"], "6 h 00"),
        (None, (), ["Morning", "Afternoon"], ""),
    ],
)
def test_the_sheet_has_a_column_for_each_half_day_and_lunch_doesnt_count(
    start, minutes, columns, length
):
    workshop = planned(start, *minutes)
    [grid] = [each for each in attendance.sign_in_sheet(workshop).blocks if isinstance(each, Grid)]
    assert grid.header[1:] == columns
    told = english.say(attendance.hours_of(workshop) or "").replace("\u00a0", " ")
    assert told.removeprefix("Length: ").partition(" min")[0] == length


def test_with_no_planned_start_the_real_one_counts_but_not_a_rehearsal_the_night_before():
    workshop = planned(None, 90)
    [step] = agenda.steps_of(workshop)
    step.started_at = datetime.datetime(2026, 3, 3, 22, 0).timestamp()
    assert "from" not in english.say(attendance.hours_of(workshop))
    step.started_at = datetime.datetime(2026, 3, 4, 9, 4).timestamp()
    assert english.say(attendance.hours_of(workshop)).endswith("from 9:05 to 10:35")


def test_everyone_has_a_line_and_a_certificate_of_their_own():
    workshop = planned("14:00", 90)
    with pytest.raises(Refusal, match=r"attendance\.nobody"):
        attendance.certificates(workshop)
    names = [*(name for name in PLAYERS if name.isascii()), "W" * 80, "#panic() *x*"]
    names += [f"Person {n:02}" for n in range(12)]
    for name in names:
        joining.add_participant(workshop, name)
    sign(workshop.id, Signature("Camille Exemple", png()))
    sheets = pdf_pages(as_pdf(attendance.sign_in_sheet(workshop), "a4"))
    assert len(sheets) == 2 and all("4 March 2026" in Text(page) for page in sheets)
    assert all(name in Text(" ".join(sheets)) for name in names)
    pages = [Text(page) for page in pdf_pages(attendance.certificates(workshop).as_pdf("letter"))]
    assert [sum(name in page for page in pages) for name in names] == [1] * len(pages)
    for words in ("Example workshop", "4 March 2026", "from 14:00 to 15:30", "Camille Exemple"):
        assert words in pages[0]
