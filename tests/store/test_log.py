from tests.helpers.entreprise.paper import enter, laid, log, open_cards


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
