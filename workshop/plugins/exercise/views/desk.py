"""The screen of whoever leads a run: its next step, the timer, and every team's figures."""

from functools import partial

from flask import Response, render_template

from workshop.games.contract import HOST, Phrase, phrase
from workshop.games.exercise.exercise import TEAM_LENGTH, TEAMS
from workshop.games.exercise.figures import written
from workshop.games.exercise.rules import GoOn, next_event
from workshop.games.exercise.run import Ended, RoundAnnounced, RoundStarted, Run, TeamsNamed
from workshop.live.region import Region
from workshop.plugin import Nudge
from workshop.plugins.exercise.runs import run_at, run_table, team_names
from workshop.plugins.exercise.views import grid
from workshop.room import joining
from workshop.store import topics
from workshop.store.log import Stale, log_of, play
from workshop.store.models import Table, clear_timer, start_timer, timer_of
from workshop.web import TABLE, blueprint, forms
from workshop.web.scenes import show
from workshop.web.table import table_page
from workshop.web.visitor import runs_workshop

bp = blueprint(__name__, TABLE)
bp.add_app_template_global(grid.figure_text)


class TeamsForm(forms.Form):
    count = forms.number("exercise_desk.team_count", 1, TEAMS)
    was = forms.as_sent()  # the names that the form showed


@bp.get("/exercise")
def page(table: Table) -> str:
    desk = Region(draw_desk, (table, runs_workshop(table.workshop_id)), (table.topic, topics.TIMER))
    return table_page("exercise/desk.html", table, {"desk": desk}, run=run_at(table))


def draw_desk(table: Table, coach: bool) -> str:
    return render_template(
        "exercise/leading.html",
        table=table,
        log=log_of(table),
        run=run_at(table),
        timer=timer_of(table.workshop_id),
        coach=coach,
        TEAMS=TEAMS,
    )


@bp.app_template_global()
def next_step_of(run: Run) -> Phrase:
    match next_event(run):
        case RoundStarted():
            length = written(run.this_round.seconds, is_time=True)
            return phrase("exercise_desk.start", n=run.round, length=length)
        case RoundAnnounced(round):
            return phrase("exercise_desk.announce", n=round)
    return phrase("exercise_desk.finish")


def nudge(table: Table) -> Nudge:
    return Nudge(0, next_step_of(run_at(table)), partial(_move_the_room, table, GoOn()))


@bp.post("/exercise/next")
def go_on(table: Table) -> Response:
    _move_the_room(table, GoOn(), forms.sent_prompt())
    return forms.done()


@bp.post("/exercise/finish")
def finish(table: Table) -> Response:
    _move_the_room(table, Ended(), forms.sent_prompt())
    return forms.done()


def _move_the_room(table: Table, move: GoOn | Ended, prompt: str | None = None) -> None:
    """The room's timer follows the run and, for the coach, so does the projector."""
    run: Run = play(run_table(table), move, prompt).state
    if run.started and not run.over:
        start_timer(table.workshop_id, run.this_round.seconds, counts_up=run.exercise.has_stopwatch)
    else:
        clear_timer(table.workshop_id)
    if runs_workshop(table.workshop_id):
        show(table.workshop, "table", table=table.id)


@bp.post("/exercise/figure")
def enter(table: Table) -> Response:
    return grid.enter(table, HOST)


@bp.post("/exercise/teams")
def name_teams(table: Table) -> Response:
    run, form = run_at(table), forms.checked(TeamsForm)
    fields = {
        f"team{n}": forms.line("exercise_run.team", required=False, limit=TEAM_LENGTH)
        for n in range(form.count)
    }
    teams = team_names(table.workshop, list(forms.checked_fields(fields).values()))
    if not run.teams or (teams != run.teams and form.was != "/".join(run.teams)):
        raise Stale("errors.changed_elsewhere")
    play(table, TeamsNamed(teams))
    joining.free_lost_places(table)
    return forms.done()
