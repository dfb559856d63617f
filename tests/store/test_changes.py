import pytest
from sqlalchemy import update

from tests.helpers.entreprise.paper import enter, open_cards
from workshop.store.changes import on_commit
from workshop.store.models import Workshop
from workshop.store.topics import ROWS

RETITLE = update(Workshop).values(title="Changed")


@pytest.fixture
def announced(app, workshop_id):
    commits = []
    on_commit(app, commits.append)
    return commits


def test_a_move_leaves_the_rows_that_were_read_in_date(coach, workshop_id, announced):
    enter(coach, open_cards(coach, workshop_id), "lay", place=0, card="social")
    assert [ROWS in topics for topics in announced] == [True, False]


@pytest.mark.parametrize(
    "change",
    [
        lambda session: setattr(session.get(Workshop, 1), "title", "Changed"),
        lambda session: session.execute(RETITLE),
        lambda session: session.connection().execute(RETITLE),
    ],
    ids=["row", "session", "connection"],
)
def test_any_way_of_changing_a_row_is_announced(announced, store, change):
    change(store)
    store.commit()
    assert [ROWS in topics for topics in announced] == [True]
