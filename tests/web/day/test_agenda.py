from dataclasses import replace
from datetime import datetime, time

from tests.helpers.day import CARDS, Day
from tests.helpers.visitors import projected
from workshop.debrief import leading
from workshop.games.entreprise.moves import EndRound
from workshop.room import agenda, seats
from workshop.store.log import log_of
from workshop.store.models import AgendaStep, timer_of


def scene(day):
    return day.read(lambda workshop: workshop.scene["name"])


def test_skipping_a_step_moves_the_console_and_the_projector_together(day):
    day.send("agenda/plan", plan="two-hours")
    day.send(f"agenda/steps/{day.steps()[-1].id}/remove")  # test_ratings.py has the closing
    day.seat(CARDS, 8, 1)
    day.send(f"seating/{CARDS}/open")
    visited = [(day.press("next").removeprefix(f"/w/{day.id}/"), scene(day)) for _ in range(7)]
    assert visited == [
        ("day", "welcome"),
        ("day", "seating"),
        ("day", "briefing"),
        ("/t/1/cards", "tables"),
        ("day", "break"),
        ("debrief", "question"),
        ("report", "welcome"),
    ]
    assert "The workshop is over" in day.page("day")
    day.press("back")
    assert scene(day) == "question"
    day.send("debrief/actions", text="Ship every week")
    day.press("next")
    assert scene(day) == "actions"


def test_steps_are_timed_from_the_start_then_by_the_clock(app, day):
    day.send("agenda/plan", plan="ninety-minutes")
    assert "+0:12" in day.page("agenda") and ">9:42<" in day.page("agenda?start=09:30")
    day.send("agenda/start", start="14:00")
    assert ">14:12<" in day.page("agenda")
    day.send("agenda/project")
    assert "45 min" in projected(app, day.id)
    steps = day.steps()
    steps[0].started_at = datetime(2026, 3, 4, 23, 30).timestamp()
    steps[1].started_at = datetime(2026, 3, 4, 23, 55).timestamp()
    assert agenda.timetable(steps, time(9)) == [23 * 60 + 30, 23 * 60 + 55, 23 * 60 + 57, 4, 49, 79]


def test_the_projector_counts_down_a_game_and_says_when_a_break_ends(app, day):
    for kind in ("play", "break"):
        day.send("agenda/steps", kind=kind, game=CARDS, minutes=10)
    day.press("next")
    day.send(f"agenda/steps/{day.steps()[0].id}", minutes=20)
    assert 1100 < day.read(lambda workshop: timer_of(workshop.id).left) <= 1200
    day.press("next")
    back = datetime.fromtimestamp(day.read(lambda workshop: timer_of(workshop.id).ends_at))
    assert f"Back at {back.hour}:{back:%M}" in projected(app, day.id)


def test_a_step_that_is_edited_keeps_its_pause_and_its_added_minutes(day):
    day.send("agenda/steps", kind="break", game="", minutes=10)
    day.press("next")
    day.send("timer/extend"), day.send("timer/pause")
    day.send(f"agenda/steps/{day.steps()[0].id}", minutes=12, title="Coffee")
    timer = day.read(lambda workshop: timer_of(workshop.id))
    assert timer.ends_at is None and 12 * 60 < timer.left <= 13 * 60
    day.send("agenda/rewind")
    assert day.read(lambda workshop: timer_of(workshop.id)) is None


def test_back_restores_the_projector_the_clock_and_the_timer(day):
    for kind in ("welcome", "break"):
        day.send("agenda/steps", kind=kind, game=CARDS, minutes=10)
    day.press("next")
    day.send("scene", scene="tables")
    before = [(step.started_at, step.ended_at) for step in day.steps()]
    day.press("next")
    assert 500 < day.read(lambda workshop: timer_of(workshop.id).left) <= 600
    day.press("back")
    assert [(step.started_at, step.ended_at) for step in day.steps()] == before
    assert scene(day) == "tables" and day.read(lambda workshop: timer_of(workshop.id)) is None


def test_a_debrief_that_is_left_frees_the_phones_and_is_resumed_by_back(day):
    for kind in ("debrief", "break"):
        day.send("agenda/steps", kind=kind, game=CARDS, minutes=35)

    def under_way():
        debrief = day.read(lambda workshop: leading.under_way(workshop.id))
        return debrief and (debrief.id, debrief.length)

    presses = [(day.press(button), under_way())[1] for button in ("next", "next", "back", "back")]
    assert presses == [(1, 35), None, (1, 35), None]


def test_a_double_tap_moves_the_day_once(day):
    day.send("agenda/plan", plan="dinner")
    prompt = agenda.prompt_of(day.steps())
    assert [day.post("agenda/next", prompt=prompt).status_code for _ in range(2)] == [204, 409]
    assert len(agenda.begun(day.steps())) == 1


def test_the_minutes_available_give_the_rounds_as_an_estimate(day):
    day.send("agenda/plan", plan="two-hours")
    assert "12 rounds with 4 groups: about 220 moves in 55 min. This is an estimate" in day.page(
        "agenda"
    )
    day.send("agenda/fit", minutes=95)
    assert [step.minutes for step in day.steps()] == [4, 3, 10, 40, 5, 30, 3]
    assert "8 rounds" in day.page("agenda")


def test_steps_can_be_edited_but_the_past_keeps_its_order(day):
    day.send("agenda/plan", plan="ninety-minutes")
    welcome, sit, brief, game, debrief, closing = (step.id for step in day.steps())
    day.press("next")
    day.send(f"agenda/steps/{sit}/order", later=brief)
    day.send(f"agenda/steps/{debrief}", minutes=10, title="Talk")
    day.send(f"agenda/steps/{game}/remove")
    day.send(f"agenda/steps/{closing}/remove")
    assert day.post(f"agenda/steps/{welcome}/order", later=brief).status_code == 422
    assert day.post(f"agenda/steps/{welcome}/remove").status_code == 422
    assert [step.id for step in day.steps()] == [welcome, brief, sit, debrief]
    assert (day.steps()[-1].title, day.steps()[-1].minutes) == ("Talk", 10)
    day.send("agenda/rewind")
    assert agenda.begun(day.steps()) == []


def test_a_tables_pace_counts_the_rounds_of_this_step_alone(day):
    day.seat(CARDS, 8, 1)
    day.send(f"seating/{CARDS}/open")
    for _ in range(3):
        day.play(0, EndRound())
    log = day.read(lambda workshop: log_of(workshop.tables[0]))

    def reach(*minutes):
        """The table is opened, then ends three rounds, that long after a 30-minute step began."""
        moves = [replace(m, at=60 * at) for m, at in zip(log.steps, minutes, strict=True)]
        return agenda.round_in_reach(
            replace(log, steps=moves), AgendaStep(started_at=0, minutes=30)
        )

    assert reach(-600, 5, 10, 15) == 6
    assert reach(-600, 1, 2, 3) == 12
    assert reach(-60, -50, -40, 5) == 8
    assert reach(-60, -50, -40, -30) is None


def test_a_copy_has_the_plan_and_nothing_of_what_happened(app, coach, day):
    day.send("agenda/plan", plan="half-day")
    day.seat(CARDS, 20, 2)
    day.send("seating/apart", person=list(day.people())[:2])
    day.send(f"seating/{CARDS}/open")
    day.press("next")
    bare, full = (
        Day(app, coach, int(url.split("/")[2]))
        for url in (day.send("copy", title="B", date="2026-05-06", with_people=p) for p in ("", 1))
    )
    for copy in (bare, full):
        assert [(s.kind, s.minutes) for s in copy.steps()] == [
            (s.kind, s.minutes) for s in day.steps()
        ]
        assert copy.statuses() == agenda.begun(copy.steps()) == []
    assert bare.people() == {}
    old, new = ({d.people()[p]: spot for p, spot in d.plan(CARDS).items()} for d in (day, full))
    assert old == new and len(full.read(seats.pairs_apart)) == 1
