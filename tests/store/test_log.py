from tests.web.paper import enter, laid, log, open_cards
from workshop.content.texts import english
from workshop.demo import add_demo
from workshop.games.registry import PACKAGES
from workshop.store.log import log_of
from workshop.store.packed import Packed


def test_a_game_packed_away_by_the_next_still_reads_and_undoes(app, coach, workshop_id):
    first, second = (open_cards(coach, workshop_id, name) for name in ("First", "Second"))
    enter(coach, first, "lay", place=0, card="social")
    enter(coach, first, "finish")
    finished = log(app, first)
    enter(coach, second, "finish")
    packed = log(app, first)
    assert isinstance(packed.steps, Packed)
    assert (packed.events, packed.story) == (finished.events, finished.story)
    coach.send(f"/t/{first}/undo", step=packed.undoable.number)
    assert (log(app, first).status.over, laid(app, first, 0)) == (False, [("social", 1)])


def test_every_games_steps_come_out_of_packing_as_they_went_in(store):
    logs = [log_of(table) for table in add_demo(english).tables]
    assert {each.game.id for each in logs} == set(PACKAGES)
    for each in logs:
        assert list(Packed(each.steps)) == list(each.steps)
