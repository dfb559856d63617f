import sqlite3
from contextlib import closing

from sqlalchemy import event

from tests.helpers.entreprise.paper import enter, laid, open_cards
from tests.helpers.visitors import join
from workshop.store.backups import back_up
from workshop.store.database import FILE_NAME, db


def on_every_connection(app, pragma):
    with app.app_context():
        event.listen(db.engine, "checkout", lambda connection, *_: connection.execute(pragma))


def test_a_locked_database_is_named_and_the_same_form_works_afterwards(
    app, coach, workshop_id, data
):
    table = open_cards(coach, workshop_id)
    on_every_connection(app, "PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(data / FILE_NAME)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        refusal = enter(coach, table, "lay", place=0, card="social")
    assert (refusal.status_code, "holding the database" in refusal.text) == (503, True)
    assert enter(coach, table, "lay", place=0, card="social").status_code == 204
    assert laid(app, table, 0) == [("social", 1)]


def test_a_full_disk_is_named_and_pages_still_open(app, coach, workshop_id):
    # With no free page and no new one, SQLite fails as it does on a full disk.
    on_every_connection(app, "VACUUM")
    on_every_connection(app, "PRAGMA max_page_count = 1")
    refusal = coach.post(
        f"/w/{workshop_id}/entreprise/new",
        name="T",
        cards="paper",
        rounds=12,
        company0="A",
        company1="B",
    )
    assert (refusal.status_code, "disk is full" in refusal.text) == (503, True)
    assert "No table yet" in coach.page(f"/w/{workshop_id}/")


def test_deleting_a_workshop_leaves_none_of_it_in_the_file_and_names_the_backups(app, coach, data):
    kept, gone = coach.create_workshop("Kept"), coach.create_workshop("Zanzibar")
    open_cards(coach, gone, companies=["Zanzibar Games", "B"])
    join(app, gone, "Zanzibar Smith")
    back_up(data, "start")
    assert "still in 1 backup" in coach.post(f"/w/{gone}/delete").headers["X-Toast"]
    assert [file for file in data.glob(f"{FILE_NAME}*") if b"Zanzibar" in file.read_bytes()] == []
    assert coach.get(f"/w/{gone}/").status_code == 404
    assert "Kept" in coach.page(f"/w/{kept}/")
