import io
import re

from tests.helpers.day import CARDS
from tests.helpers.rosters import FOUR
from workshop.content.files import ROOT

SAMPLES = ROOT / "tests/room/rosters"


def upload(name):
    return io.BytesIO((SAMPLES / name).read_bytes()), "list.xls"


def test_a_preview_shows_what_is_read_and_left_out_and_stores_nothing(day):
    preview = day.post("people/preview", file=upload("eventbrite.csv")).text
    assert "Add 4 people" in preview and "Attendee Status: Refunded" in preview
    assert day.people() == {}


def test_only_the_names_reach_the_disk(day, data):
    day.send("people/roster", file=upload("eventbrite.csv"))
    assert list(day.people().values()) == FOUR
    stored = b"".join(path.read_bytes() for path in data.rglob("*") if path.is_file())
    assert FOUR[0].encode() in stored and b"example.org" not in stored and b"Absent" not in stored


def test_a_picked_column_holds_for_that_roster_alone(day):
    text = "Name;Nickname\nAna Li;Ani"
    source = re.search(r'name="source" value="(\d+)"', day.post("people/preview", names=text).text)
    day.send("people/roster", names=text, source=source[1], column=1)
    day.send("people/roster", names="Name;Team\nBob Roy;Red", source=source[1], column=1)
    assert list(day.people().values()) == ["Ani", "Bob Roy"]


def test_an_updated_list_adds_only_those_who_are_new(day):
    day.send("people/roster", names="Ana Li\nBob Roy")
    day.send("people/roster", names="ana li\nAna Li\nBob Roy\nCléo Paz")
    assert list(day.people().values()) == ["Ana Li", "Bob Roy", "Ana Li (2)", "Cléo Paz"]


def test_a_list_that_would_overfill_the_workshop_adds_nobody(day):
    day.invite(2)
    refused = day.post("people/roster", names="\n".join(f"Ana {n}" for n in range(299)))
    assert refused.status_code == 422 and "300" in refused.text
    assert len(day.people()) == 2


def test_a_refused_file_is_explained_in_the_preview(day):
    pdf = io.BytesIO(b"%PDF-1.7"), "list.csv"
    assert "not text, CSV or an xlsx" in day.post("people/preview", file=pdf).text


def test_renaming_observing_and_removing(day):
    day.seat(CARDS, 6, 1)
    ana, bob, *others = day.people()
    day.send(f"people/{ana}", name="<b>Ana</b>", observer=1)
    day.send(f"people/{bob}/remove")
    assert list(day.people()) == [ana, *others]
    assert sorted(day.plan(CARDS)) == others
    assert "&lt;b&gt;Ana" in day.coach.get(f"/w/{day.id}/people").text
