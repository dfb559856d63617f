"""The Run tab: the page of the day's present step, and the day's one clock."""

from collections.abc import Sequence

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from workshop.debrief import leading
from workshop.live.region import Region
from workshop.plugin import plugin_of
from workshop.room import agenda, head_count, joining, seats, timing
from workshop.store import topics
from workshop.store.log import log_of
from workshop.store.models import AgendaStep, Table, Workshop, timer_of
from workshop.web import CONSOLE, blueprint, console_page, forms
from workshop.web.day import presses
from workshop.web.day.seating_view import seated_tables
from workshop.web.network import joining_url

bp = blueprint(__name__, CONSOLE)

PAGES = {"review": "follow_up.page", "closing": "ratings.page", "debrief": "debrief.page"}


class RunForm(forms.Form):
    resume = forms.present()  # from the home page: a day that hasn't begun opens on its checklist


def console_url(workshop: Workshop) -> str:
    """The page from which the coach leads what the room is doing now."""
    steps, scene = agenda.steps_of(workshop), workshop.scene["name"]
    step = agenda.present(steps)
    if debrief := leading.under_way(workshop.id):
        deciding = scene == "actions" and f"actions-{debrief.id}" in presses.keys(workshop).values()
        page = "actions" if deciding else "sorting" if scene == "sorting" else "debrief"
        return url_for(f"{page}.page", workshop=workshop)
    if workshop.rehearsal:
        return url_for("rehearsal.page", workshop=workshop)
    if table := unplanned_variant(workshop, steps):
        return url_for(plugin_of(table.game).screens.run_table, table=table)
    if not steps:
        return _tables_url(opened_last(workshop)) or url_for("console.tables", workshop=workshop)
    if agenda.is_over(steps):
        return url_for("report.page", workshop=workshop)
    if step and step.kind == "play" and (url := _tables_url(tables_of(workshop, step))):
        return url
    return url_for(PAGES.get(step.kind if step else "", "run.page"), workshop=workshop)


def unplanned_variant(workshop: Workshop, steps: Sequence[AgendaStep]) -> Table | None:
    """A table for the whole room that was opened by hand: until it ends, it comes first."""
    for table in reversed(workshop.tables):
        if plugin_of(table.game).variants and not log_of(table).status.over:
            planned = (step for step in steps if step.kind == "play" and step.variant)
            if all(agenda.table_for(workshop, step) is not table for step in planned):
                return table
    return None


def _tables_url(tables: list[Table]) -> str | None:
    """The page that tracks these tables, if one does."""
    if not tables:
        return None
    screens, on_paper = (
        plugin_of(tables[0].game).screens,
        [log_of(t).status.on_paper for t in tables],
    )
    # A Consultant's page is long, and is theirs: the coach only needs to know where they stand.
    hosted = (rules := plugin_of(tables[0].game).seating) and rules.shape.hosted
    if len(tables) == 1 and not hosted:
        return url_for(screens.run_table, table=tables[0])
    if screens.all_paper_tables and all(on_paper):
        return url_for(screens.all_paper_tables, workshop=tables[0].workshop_id)
    return None


def opened_last(workshop: Workshop) -> list[Table]:
    """The tables of the game that was opened last, or the last table of a variant."""
    newest = workshop.tables[-1:]
    if not newest or plugin_of(newest[0].game).variants:
        return newest
    return [table for table in workshop.tables if table.game == newest[0].game]


def tables_of(workshop: Workshop, step: AgendaStep) -> list[Table]:
    if step.variant:
        return list(filter(None, [agenda.table_for(workshop, step)]))
    return [table for table in workshop.tables if table.game == step.game]


@bp.get("/run")
def present_step(workshop: Workshop) -> ResponseReturnValue:
    steps = agenda.steps_of(workshop)
    to_prepare = forms.checked(RunForm).resume and steps and not agenda.begun(steps)
    return redirect(
        url_for("prepare.page", workshop=workshop) if to_prepare else console_url(workshop)
    )


@bp.get("/day")
def page(workshop: Workshop) -> str:
    """For the steps that have no page of their own."""
    return console_page("day/page.html", {"step": Region(draw_step, (workshop,))})


def draw_step(workshop: Workshop) -> str:
    steps = agenda.steps_of(workshop)
    step, url = agenda.present(steps), console_url(workshop)
    seating = None
    if step and step.kind == "seating" and step.game in seats.seated_games():
        seating = head_count.foreseen(seats.seating_of(workshop, step.game))
    return render_template(
        "day/step.html",
        workshop=workshop,
        steps=steps,
        step=step,
        elsewhere=None if url == url_for("run.page", workshop=workshop) else url,
        phones=bool(joining_url(workshop)),
        joined=len(joining.with_phone(workshop)),
        seating=seating,
        seated=seated_tables(seating) if seating else [],
        logs=[(table, log_of(table)) for table in (tables_of(workshop, step) if step else ())],
        paces=_paces(workshop, step),
    )


def clock(workshop: Workshop, mirrored: bool = False) -> Region:
    return Region(draw_clock, (workshop, mirrored), (*topics.ALL_BUT_MOVES, topics.ROUNDS))


def draw_clock(workshop: Workshop, mirrored: bool) -> str:
    steps = agenda.steps_of(workshop)
    present, starts = agenda.present(steps), [step.started_at or 0 for step in agenda.begun(steps)]
    return render_template(
        "day/clock.html",
        workshop=workshop,
        mirrored=mirrored,
        timer=timer_of(workshop.id),
        steps=steps,
        reached=len(starts),
        present=present,
        prompt=agenda.prompt_of(steps),
        due=timing.due_at(steps, len(starts), starts[0]) if present else None,
        paces=_paces(workshop, present),
    )


def _paces(workshop: Workshop, step: AgendaStep | None) -> list[tuple[str, int, int | None]]:
    if not step or step.kind != "play" or step.variant:
        return []
    return [
        (table.name, reach, log_of(table).status.rounds)
        for table in seats.tables_in_play(workshop, step.game or "")
        if (reach := agenda.round_in_reach(log_of(table), step))
    ]
