"""The mechanisms that make a slip harmless in any form."""

import re

import pytest

from tests.helpers.entreprise.paper import enter, open_cards
from tests.helpers.visitors import Visitor, stored
from workshop.app import create_app
from workshop.store import receipts, topics
from workshop.store.changes import on_commit
from workshop.store.database import db
from workshop.store.models import Note, Receipt, Workshop


def stamp_on(page, action):
    return re.search(f'action="[^"]*{action}"[^>]* data-seen="(.*?)"', page)[1]


def test_a_form_sent_twice_acts_once_even_after_a_restart(app, data, coach, workshop_id):
    sent = {"title": "Twice", "date": "2026-03-04", "language": "en", "form_key": "k"}
    first = coach.send("/workshops", **sent)
    restarted = create_app(data)
    assert Visitor(restarted).as_coach().send("/workshops", **sent) == first
    with restarted.app_context():
        assert db.session.query(Workshop).filter_by(title="Twice").count() == 1
        db.session.remove()
        db.engine.dispose()


def test_another_key_or_none_is_another_request(desk):
    for key in ("a", "a", "b", "", ""):
        desk.send("/notes", text="Again", form_key=key)
    assert len(desk.notes()) == 4


def test_a_deletion_sent_twice_is_answered_as_the_first(coach, workshop_id):
    url = f"/w/{workshop_id}/tables/{open_cards(coach, workshop_id)}/delete"
    assert coach.send(url, form_key="k") == coach.send(url, form_key="k") == f"/w/{workshop_id}/"


def test_a_refused_form_can_be_sent_again_with_its_key(desk):
    assert desk.post("/notes", text="", form_key="k").status_code == 422
    desk.send("/notes", text="Now with words", form_key="k")
    assert len(desk.notes()) == 1


def test_only_the_latest_receipts_are_kept(app, desk, monkeypatch):
    monkeypatch.setattr(receipts, "KEPT", 2)
    monkeypatch.setattr(receipts, "PRUNED_EVERY", 5)
    for key in range(5):
        desk.send("/timer", minutes=1, form_key=key)
    with app.app_context():
        assert [receipt.id for receipt in db.session.query(Receipt).order_by("id")] == [4, 5]


@pytest.mark.parametrize("meanwhile", [("/hide", {}), ("/delete", {}), ("", {"text": "Theirs"})])
def test_a_stale_editor_overwrites_nothing_and_publishes_nothing(app, desk, meanwhile):
    note = desk.note("Typo")
    seen = stamp_on(desk.page(f"/notes/{note}/edit"), f"/notes/{note}")
    desk.send(f"/notes/{note}{meanwhile[0]}", **meanwhile[1])
    before = stored(app, Note, note)
    refusal = desk.post(f"/notes/{note}", text="Mine", seen=seen)
    after = stored(app, Note, note)
    assert (refusal.status_code, "changed elsewhere" in refusal.text) == (409, True)
    assert (after.text, after.visibility) == (before.text, before.visibility)

    seen = stamp_on(desk.page(f"/notes/{note}/edit"), f"/notes/{note}")
    desk.send(f"/notes/{note}", text="Mine", seen=seen)
    assert stored(app, Note, note).text == "Mine"


def test_a_stamp_stops_only_what_would_change_its_row(desk):
    seen = stamp_on(desk.page("/settings"), "/settings")
    fields = {"date": "2026-03-04", "language": "en", "seen": seen}
    desk.send("/scene", scene="timer")  # which no form edits
    answer = desk.post("/settings", title="First", **fields)
    assert answer.status_code == 204 and seen in answer.headers["X-Seen"]
    desk.send("/timer", minutes=5, seen=seen)
    assert desk.post("/settings", title="Second", **fields).status_code == 409


@pytest.mark.parametrize("seen", ["x", "notes:99:00000000", "nothing:1:00000000", "a b " * 999])
def test_a_stamp_that_names_nothing_is_ignored(desk, seen):
    assert desk.post("/timer", minutes=5, seen=seen).status_code == 204


def test_a_note_that_was_merged_meanwhile_is_not_said_to_be_deleted(desk):
    notes = [desk.note("One"), desk.note("Two")]
    desk.send("/notes/merge", note=notes)
    assert desk.post(f"/notes/{notes[1]}/delete").status_code == 409


def test_a_corrected_name_redraws_every_region_and_a_new_one_does_not(app, desk):
    announced = []
    on_commit(app, lambda changes: announced.append((desk.id, topics.ALL) in changes))
    desk.send("/people", name="Ada")
    desk.send("/people/1", name="Adah")
    desk.send("/settings", title="Other", date="2026-03-04", language="en")
    assert announced == [False, True, True]


def test_a_new_goal_redraws_every_form_that_carries_the_workshops_stamp(app, desk):
    announced = []
    on_commit(app, lambda changes: announced.append((desk.id, topics.ALL) in changes))
    desk.send("/report/words", goal="Ship every week")
    assert announced == [True]


def test_every_topic_but_a_move_redraws_a_region_that_shows_no_move():
    named = {value for value in vars(topics).values() if isinstance(value, str) and value.islower()}
    apart = {topics.TABLES, topics.ROUNDS, topics.ALL, topics.ACCESS}
    apart |= {topics.DEBRIEF_ON_PHONES, topics.RATINGS_ON_PHONES}
    assert {name for name in named if "." not in name} - apart == set(topics.ALL_BUT_MOVES)


def test_undo_says_which_move_it_takes_back(app, coach, workshop_id):
    table = open_cards(coach, workshop_id, companies=("Nord", "Sud"))
    enter(coach, table, "lay", place=0, card="devops")
    enter(coach, table, "lay", place=1, card="trust")
    said = re.search("Last move: (.*?)<", coach.page(f"/t/{table}/"))[1]
    assert "Sud" in said and "Trust" in said
