"""The agenda strip atop the console. Its "next" button advances the console and the projector."""

import time

from flask import Response, render_template, url_for

from workshop.debrief import leading, ratings
from workshop.debrief.actions import actions_of
from workshop.live.region import Region
from workshop.plugin import plugin_of
from workshop.room import agenda, seats, timing
from workshop.store import topics
from workshop.store.log import log_of
from workshop.store.models import AgendaStep, Table, Workshop, clear_timer
from workshop.web import CONSOLE, blueprint, forms
from workshop.web.debrief.debrief import show_debrief
from workshop.web.debrief.follow_up import show_reviews
from workshop.web.scenes import show

bp = blueprint(__name__, CONSOLE)


class NextForm(forms.Form):
    mirrored = forms.flag()


def strip(workshop: Workshop) -> Region:
    # The strip shows the tables' pace only with an agenda, so watch moves only then.
    watch = () if agenda.steps_of(workshop) else topics.ALL_BUT_MOVES
    return Region(draw_strip, (workshop,), watch)


def draw_strip(workshop: Workshop) -> str:
    steps = agenda.steps_of(workshop)
    if not steps:
        return ""
    present = agenda.present(steps)
    starts = [step.started_at or 0 for step in agenda.begun(steps)]
    return render_template(
        "agenda/strip.html",
        workshop=workshop,
        steps=steps,
        reached=len(starts),
        present=present,
        upcoming=agenda.upcoming(steps),
        prompt=agenda.prompt_of(steps),
        due=timing.due_at(steps, len(starts), starts[0]) if present else None,
        open_url=_open_url(workshop, present) if present else None,
        paces=_paces(workshop, present) if present else [],
    )


def mirrored_next(workshop: Workshop) -> Region:
    return Region(draw_next, (workshop,), topics.ALL_BUT_MOVES)


def draw_next(workshop: Workshop) -> str:
    steps = agenda.steps_of(workshop)
    if not (upcoming := agenda.upcoming(steps)):
        return ""
    return render_template(
        "agenda/mirror.html", workshop=workshop, upcoming=upcoming, prompt=agenda.prompt_of(steps)
    )


def _lacks_tables(workshop: Workshop, step: AgendaStep) -> bool:
    if step.variant:
        return step.kind == "play" and not agenda.table_for(workshop, step)
    needs_tables = step.game is not None and step.kind in ("seating", "briefing", "play")
    return needs_tables and not seats.has_tables(workshop, step.game)


def _open_url(workshop: Workshop, step: AgendaStep) -> str | None:
    """The URL of the page that opens this step's tables, or None if no tables are missing."""
    if not step.game or not _lacks_tables(workshop, step):
        return None
    if step.game in seats.seated_games():
        return url_for("seating.page", workshop=workshop, game=step.game, open=1)
    return url_for(plugin_of(step.game).screens.new_table, workshop=workshop)


def _paces(workshop: Workshop, step: AgendaStep) -> list[tuple[str, int, int | None]]:
    if step.kind != "play" or step.variant:
        return []
    return [
        (table.name, reach, log_of(table).status.rounds)
        for table in seats.tables_in_play(workshop, step.game or "")
        if (reach := agenda.round_in_reach(log_of(table), step))
    ]


@bp.post("/agenda/next")
def go_on(workshop: Workshop) -> Response:
    _leave_step(workshop)
    _finish_variant(workshop)
    left = agenda.present(agenda.steps_of(workshop))
    step = agenda.go_on(workshop, forms.sent_prompt(), time.time())
    # A rating left open would stay on the phones, and be missing from the report.
    if step is None or step.kind != "closing":
        ratings.end(workshop)
    if step is None:
        if not (left and left.kind == "closing" and workshop.scene["name"] == "rating"):
            show(workshop, "actions" if actions_of(workshop) else "welcome")
        return forms.done(go=url_for("report.page", workshop=workshop))
    _open_variant(workshop, step)
    _project(workshop, step)
    agenda.count_down(step, time.time())
    # The mirrored mode stays on its page, unless tables must be opened: that needs the console.
    must_open = step.kind == "play" and _lacks_tables(workshop, step)
    if forms.checked(NextForm).mirrored and not must_open:
        return forms.done()
    return forms.done(go=_console_url(workshop, step))


@bp.post("/agenda/back")
def go_back(workshop: Workshop) -> Response:
    _leave_step(workshop)
    left = agenda.present(agenda.steps_of(workshop))
    step = agenda.go_back(workshop, forms.sent_prompt())
    if left and left.kind == "closing":
        ratings.take_back(workshop)
    if step is None:
        return forms.done(go=url_for("agenda.page", workshop=workshop))
    if step.kind == "closing" and (asked := ratings.last_return(workshop.id)):
        show(workshop, "rating", rating=asked.id)
    elif left is None:  # the day was over
        _project(workshop, step)
    elif step.kind == "debrief":
        scene = workshop.scene
        _project(workshop, step)  # resumes the debrief; the scene is then put back
        workshop.scene = scene
    agenda.count_down(step, time.time())
    return forms.done(go=_console_url(workshop, step))


def _leave_step(workshop: Workshop) -> None:
    """Clear the step's timer, and finish its debrief to free the phones. It can be resumed."""
    step = agenda.present(agenda.steps_of(workshop))
    if step and step.kind in agenda.COUNTED_DOWN:
        clear_timer(workshop.id)
    if step and step.kind == "debrief" and (debrief := leading.under_way(workshop.id)):
        leading.finish(debrief)


def _open_variant(workshop: Workshop, step: AgendaStep) -> None:
    """A variant that is no longer offered isn't opened, and the coach is led to choose another."""
    variants = plugin_of(step.game).variants if step.game else None
    offered = [each.id for each in variants.offered()] if variants else []
    if variants and step.variant and step.variant in offered and _lacks_tables(workshop, step):
        variants.open(workshop, step.variant)


def _finish_variant(workshop: Workshop) -> None:
    """Left in play, its table would share the projector and the phones with what comes next."""
    step = agenda.present(agenda.steps_of(workshop))
    table = _table_in_play(workshop, step) if step else None
    if table and (variants := plugin_of(table.game).variants):
        variants.finish(table)


def _table_in_play(workshop: Workshop, step: AgendaStep) -> Table | None:
    return agenda.table_for(workshop, step) if step.kind == "play" and step.variant else None


def _project(workshop: Workshop, step: AgendaStep) -> None:
    match step.kind:
        case "play" if table := _table_in_play(workshop, step):
            show(workshop, "table", table=table.id)
        case "play" if step.variant or not step.game:
            show(workshop, "timer" if not step.game else "agenda")
        case "seating":
            show(workshop, "seating", game=step.game)
        case "briefing":
            show(workshop, "briefing", game=step.game)
        case "play" if _lacks_tables(workshop, step):
            show(workshop, "seating", game=step.game)
        case "play":
            show(workshop, "tables")
        case "debrief":
            table = agenda.table_for(workshop, step) if step.variant else None
            turn = agenda.turn_of(workshop, step)
            show_debrief(workshop, step.game or "", step.minutes, table, step.guide_id, turn)
        case "break":
            show(workshop, "break")
        case "review":
            show_reviews(workshop)
        case "closing":
            show(workshop, "rating", rating=ratings.ask(workshop).id)
        case _:
            show(workshop, "welcome")


def _console_url(workshop: Workshop, step: AgendaStep) -> str:
    match step.kind:
        case "welcome":
            return url_for("people.page", workshop=workshop)
        case "seating" if step.game in seats.seated_games():
            return url_for("seating.page", workshop=workshop, game=step.game)
        case "play" if table := _table_in_play(workshop, step):
            return url_for("table.page", table=table)
        case "play" if url := _open_url(workshop, step):
            return url
        case "debrief":
            return url_for("debrief.page", workshop=workshop)
        case "break":
            return url_for("agenda.page", workshop=workshop)
        case "review":
            return url_for("follow_up.page", workshop=workshop)
        case "closing":
            return url_for("ratings.page", workshop=workshop)
    return url_for("console.tables", workshop=workshop)
