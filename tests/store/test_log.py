import random
from dataclasses import replace
from itertools import groupby
from unittest.mock import Mock, patch

import pytest

from tests.helpers.entreprise.paper import enter, laid, log, open_cards
from tests.helpers.entreprise.phones import StoredTable
from workshop.games.entreprise.bots import bot_move
from workshop.games.entreprise.evolve import state_after
from workshop.games.entreprise.moves import Deal
from workshop.store.database import db
from workshop.store.log import STATES_KEPT, undo
from workshop.store.models import Table


def test_the_log_unread_the_longest_is_evicted_and_still_reads_and_undoes(
    app, coach, workshop_id, monkeypatch
):
    monkeypatch.setattr("workshop.store.log.LOGS_KEPT", 2)
    first, second = (open_cards(coach, workshop_id, name) for name in ("First", "Second"))
    enter(coach, first, "lay", place=0, card="social")
    enter(coach, first, "finish")
    finished = log(app, first)
    log(app, second)
    third = open_cards(coach, workshop_id, "Third")
    assert list(app.extensions["logs"]) == [second, third]

    again = log(app, first)
    assert (again.events, again.story) == (finished.events, finished.story)
    coach.send(f"/t/{first}/undo", step=again.undoable.number)
    assert (log(app, first).status.over, laid(app, first, 0)) == (False, [("social", 1)])


def random_history(table, seed):
    """Moves and runs of undos, some longer than the states kept. Yields after each entry."""
    rng = random.Random(seed)
    table.play(Deal())
    for _ in range(6):
        for _ in range(rng.randint(1, 4 * STATES_KEPT)):
            state = table.log.state
            table.play(bot_move(state, state.waiting[0], "general", rng))
            yield
        for _ in range(min(rng.randint(1, 3 * STATES_KEPT), len(table.log.steps) - 2)):
            with table.app.app_context():
                undo(db.session.get(Table, table.id), table.log.undoable.number)
                db.session.commit()
            yield


def given_by(log):
    return log.state, log.steps, log.undone, [log.prompt(place) for place in (None, 0, 1)]


@pytest.mark.parametrize("seed", range(2))
def test_a_log_with_undos_is_the_same_kept_in_memory_or_read_afresh(app, workshop_id, seed):
    table = StoredTable(app, workshop_id, rounds=24, seed=seed)
    for _ in random_history(table, seed):
        kept = table.log
        assert kept.state == state_after(recorded.event for recorded in kept.events)
        assert len(kept.earlier) <= STATES_KEPT
        app.extensions["logs"].clear()
        assert given_by(table.log) == given_by(kept)
        app.extensions["logs"][table.id] = kept


def test_no_undo_brings_back_the_prompt_of_a_question(app, workshop_id):
    table = StoredTable(app, workshop_id, rounds=24, seed=0)
    prompts = [table.log.prompt(0) for _ in random_history(table, 0)]
    in_turn = [prompt for prompt, _ in groupby(prompts) if "waiting" not in prompt]
    assert len(in_turn) == len(set(in_turn)) > 10


def test_reading_a_log_applies_each_event_once_however_many_undos(app, workshop_id):
    table = StoredTable(app, workshop_id, rounds=24, seed=0)
    list(random_history(table, 0))
    before = table.log
    evolve = Mock(wraps=before.game.evolve)
    app.extensions["logs"].clear()
    with patch("workshop.store.log.plugin_of") as plugin_of:
        plugin_of().rules = replace(before.game, evolve=evolve)
        assert table.log.state == before.state
    assert evolve.call_count == before.public_count + before.secret_count
