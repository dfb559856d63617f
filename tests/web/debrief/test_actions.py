import datetime

from workshop.content.practices import practices
from workshop.debrief.actions import actions_of


def test_an_action_starts_from_a_resolve_or_a_practices_experiment_and_quotes_a_problem(desk):
    note = desk.note("Releases wait", practice="limit-wip")
    from_note = desk.page(f"/debrief/actions/edit?note={note}")
    assert "Releases wait</p>" in from_note
    assert "Releases wait</textarea>" not in from_note
    desk.start()
    desk.ask("next")
    for text, private in (("Ship weekly", ""), ("Ask the sponsor", "1")):
        form = desk.page(f"/debrief/actions/edit?note={desk.note(text, private=private)}")
        assert (f"{text}</textarea>" in form) == (not private)
    assert '<option value="limit-wip" selected>' in from_note
    from_practice = desk.page("/debrief/actions/edit?practice=slack")
    assert practices()["slack"].experiment.en in from_practice
    assert str(datetime.date.today() + datetime.timedelta(days=14)) in from_practice


def test_any_practices_experiment_is_short_enough_to_be_saved_as_it_is(desk):
    longest = max(
        (words for p in practices().values() for words in (p.experiment.fr, p.experiment.en)),
        key=len,
    )
    assert desk.post("/debrief/actions", text=longest).status_code == 204


def test_an_action_is_saved_once_projected_and_followed_up(desk):
    note = desk.note("Releases wait")
    fields = {"text": "Ship one", "owner": "Ana", "due": "2020-01-15", "sign": "A user has it"}
    for _ in range(2):
        desk.send("/debrief/actions", note=note, practice="devops", form_key="k", **fields)
    [action] = desk.with_workshop(actions_of)
    assert (action.note_id, action.practice_id) == (note, "devops")
    desk.send("/debrief/show/actions")
    assert all(
        part in desk.projected() for part in ("Ship one", "Ana", "15 January 2020", "A user has it")
    )

    assert "Time to review" in desk.page("/debrief/actions")
    desk.send(f"/debrief/actions/{action.id}/outcome", status="worked", outcome="In three days")
    desk.send("/debrief/actions", edited=action.id, **fields | {"owner": "Ben"})
    page = desk.page("/debrief/actions")
    assert all(part in page for part in ("It worked", "In three days", "Ben", "Releases wait"))
    assert "Time to review" not in page

    desk.send(f"/debrief/actions/{action.id}/delete")
    assert desk.with_workshop(actions_of) == []


def test_a_wrong_action_is_refused_and_names_its_field(desk):
    assert desk.post("/debrief/actions", text=" ").headers["X-Field"] == "text"
    assert desk.post("/debrief/actions", text="Try", due="soon").headers["X-Field"] == "due"
    assert desk.post("/debrief/actions", text="Try", practice="magic").status_code == 422
    assert desk.with_workshop(actions_of) == []
