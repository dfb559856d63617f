"""Exercises in a workshop's day: none is taken for another, or for a game."""

from tests.helpers.day import CARDS
from tests.helpers.exercise import Run, make_exercise
from tests.helpers.visitors import projected
from workshop.debrief import leading
from workshop.store.models import timer_of


def add_steps(day, *steps):
    for kind, game, *title in steps:
        day.send("agenda/steps", kind=kind, game=game, minutes=15, title="".join(title))


def tables(day):
    names = day.read(lambda workshop: [table.name for table in workshop.tables])
    return dict(zip(names, (status.over for status in day.statuses()), strict=True))


def debriefed(day):
    return day.read(lambda w: [t.name for t in leading.tables_of(w, leading.under_way(w.id))])


def test_next_opens_projects_ends_and_debriefs_each_exercise_in_turn(app, day):
    balls, coins = "exercise/ball-point", "exercise/coin-game"
    add_steps(day, ("play", balls), ("play", coins), ("debrief", balls), ("play", balls))
    assert "Start: Ball Point" in day.page("")
    assert day.press("next") == "/t/1/exercise"
    assert "Boris Gloger" in projected(app, day.id)
    assert day.read(lambda workshop: timer_of(workshop.id)) is None
    day.press("back"), day.press("next"), day.press("next")
    assert tables(day) == {"Ball Point": True, "The coin game": False}
    day.press("next")
    assert debriefed(day) == ["Ball Point"]
    day.press("next")
    assert tables(day) == {"Ball Point": True, "The coin game": True, "Ball Point (2)": False}


def test_a_step_with_a_title_of_its_own_is_never_labelled_as_a_game(app, day):
    add_steps(day, ("play", "", "Marshmallow tower"), ("play", CARDS, "Second half"))
    day.send("agenda/project")
    assert "Mon Entreprise Agile" not in projected(app, day.id)
    assert day.press("next") == f"/w/{day.id}/day"
    assert day.read(lambda workshop: workshop.scene["name"]) == "timer"


def test_a_step_that_could_not_be_run_is_refused(day):
    for kind, game in [("play", ""), ("seating", "exercise/ball-point"), ("briefing", "")]:
        assert day.post("agenda/steps", kind=kind, game=game, minutes=5).status_code == 422
    assert day.steps() == []


def test_the_step_of_a_deleted_exercise_leads_to_choosing_another(coach, day):
    exercise_id = make_exercise(coach)
    add_steps(day, ("play", f"exercise/{exercise_id}"), ("debrief", f"exercise/{exercise_id}"))
    coach.send(f"/library/exercises/{exercise_id}/delete")
    assert f"/w/{day.id}/exercise/new" in coach.page(day.press("next"))
    assert day.press("next") == f"/w/{day.id}/debrief"


def test_two_exercises_keep_their_own_debrief_and_chapter(app, coach, day):
    assert "Exercise" not in day.page("debrief")
    balls, coins = Run(coach, day.id, "ball-point"), Run(coach, day.id, "coin-game")
    for round, figure in enumerate(["20", "50"], 1):
        balls.enter(round, 0, 1, figure)
        coins.enter(round, 1, 0, f"{3 - round}:00")
    start = day.page("debrief")
    assert start.index("Team 2 made the biggest") < start.index("Team 1 made the biggest")

    day.send("debrief", game="exercise", table=balls.id, length=30)
    guide = day.page("debrief")
    assert "Team 1 made the biggest" in guide and "Team 2 made" not in guide
    assert day.read(lambda workshop: leading.under_way(workshop.id).guide_id) == "ball-point"

    report = day.page("report/download/md")
    assert report.index("# Annex: Ball Point") < report.index("# Annex: The coin game")
    assert "Boris Gloger" in report and "Penny Game" in report and "Exercise" not in report


def test_the_report_gives_an_exercise_no_aims_but_its_own(coach, day):
    Run(coach, day.id, make_exercise(coach))
    assert "Aims" not in coach.page(f"/w/{day.id}/report/preview")
    Run(coach, day.id, "ball-point")
    assert coach.page(f"/w/{day.id}/report/preview").count("Aims") == 1
