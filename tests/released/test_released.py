"""Each folder here was written by that release, and is never made again."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.helpers.stored_facts import event_fields, facts_of
from tests.helpers.visitors import Visitor
from workshop.app import opened
from workshop.debrief.notes import add_note
from workshop.exports.archive.restoring import restore
from workshop.plugins.entreprise.decks.file import read_deck
from workshop.plugins.entreprise.decks.storage import deck_of
from workshop.plugins.exercise.file import read_exercise
from workshop.room.secrecy import is_veiled
from workshop.store.database import FILE_NAME, db
from workshop.store.models import Table, Workshop

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.slow
def test_its_database_opens_whole(release, expected, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress((release / "database.gz").read_bytes()))
    with opened(tmp_path) as app:
        coach = Visitor(app).as_coach()
        for number, facts in enumerate(expected["workshops"], 1):
            workshop = db.session.get(Workshop, number)
            assert facts_of(workshop) == facts
            for page in ("", "notes", "debrief", "agenda", "report/download/md"):
                coach.page(f"/w/{number}/{page}")
            coach.page(f"/wall/{workshop.projector_token}/")
            for table in workshop.tables:
                coach.page(f"/t/{table.id}/")
        assert [card.name.en for card in deck_of(1).cards] == expected["deck"]
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []


def test_a_migration_keeps_each_reveal_and_never_gives_a_deleted_id_again(tmp_path):
    released = Path(__file__).with_name("0.1.0-schema-0002") / "database.gz"
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(released.read_bytes()))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        revealed = [row[0] for row in database.execute("SELECT id FROM tables WHERE revealed")]
        database.execute("UPDATE sqlite_sequence SET seq = 900")
    with opened(tmp_path):
        tables = db.session.query(Table).order_by(Table.id).all()
        assert [table.id for table in tables if table.revealed_step] == revealed
        assert [table.id for table in tables if is_veiled(table)] == [7]
        assert add_note(tables[0].workshop, "New").id == 901


def test_its_archives_are_restored_whole(release, expected, store):
    archives = sorted(release.glob("*.workshop"))
    assert [facts_of(restore(file.read_bytes())) for file in archives] == expected["workshops"]


def test_its_deck_file_is_read_whole(release, expected):
    deck = read_deck((release / "deck.json").read_bytes())
    assert [card.name.en for card in deck.cards] == expected["deck"]


def test_a_released_exercise_file_is_read_whole():
    exercise = read_exercise(Path(__file__).with_name("exercise-1.json").read_bytes())
    assert [each.seconds for each in exercise.rounds] == [120, 90]
    assert (exercise.title.en, len(exercise.measures)) == ("Paper planes", 4)


def test_every_released_address_still_has_a_view(app):
    routes = app.url_map.bind("localhost")
    listed = [
        line.split()
        for file in Path(__file__).parent.glob("*/addresses.txt")
        for line in file.read_text(encoding="utf-8").splitlines()
    ]
    assert listed
    assert [address for address in listed if not routes.test(*address)] == []


def test_its_events_keep_their_names_and_fields_and_gain_only_optional_ones(expected):
    known, required = event_fields(), event_fields(required=True)
    for kind, stored in expected["events"].items():
        assert set(required[kind]) <= set(stored) <= set(known[kind]), kind
