"""Moving the room from one step of the agenda to another, whatever is left to do in it."""

import time

from flask import Response

from workshop.debrief import leading, ratings
from workshop.debrief.actions import actions_of
from workshop.plugin import plugin_of
from workshop.room import agenda, seats
from workshop.store.models import AgendaStep, Rating, Table, Workshop, clear_timer
from workshop.web import CONSOLE, blueprint, forms
from workshop.web.day import presses
from workshop.web.day.run import console_url
from workshop.web.debrief.debrief import show_debrief
from workshop.web.debrief.follow_up import show_reviews
from workshop.web.scenes import show

bp = blueprint(__name__, CONSOLE)


class MirrorForm(forms.Form):
    mirrored = forms.flag()


@bp.post("/agenda/next")
def go_on(workshop: Workshop) -> Response:
    with presses.recorded(workshop, "skip"):
        advance(workshop, forms.sent_prompt())
    return forms.done(go=None if forms.checked(MirrorForm).mirrored else console_url(workshop))


@bp.post("/agenda/back")
def go_back(workshop: Workshop) -> Response:
    retreat(workshop, forms.sent_prompt())
    agenda.forget_presses(workshop)
    return forms.done(go=console_url(workshop))


def advance(workshop: Workshop, prompt: str) -> AgendaStep | None:
    """End the present step and begin the next, if there is one."""
    _leave_step(workshop)
    _finish_variant(workshop)
    left = agenda.present(agenda.steps_of(workshop))
    rating = ratings.open_rating(workshop.id)
    keeps_rating = rating and waits(workshop, rating)
    step = agenda.go_on(workshop, prompt, time.time())
    # A rating left open would stay on the phones, and be missing from the report.
    if not keeps_rating and (step is None or step.kind != "closing"):
        ratings.end(workshop)
    if step:
        _open_variant(workshop, step)
        project(workshop, step)
        agenda.count_down(step, time.time())
    elif not (left and left.kind == "closing" and workshop.scene["name"] == "rating"):
        show(workshop, "actions" if actions_of(workshop) else "welcome")
    return step


def waits(workshop: Workshop, rating: Rating) -> bool:
    """A closing that Back has left keeps its rating open, with its answers, for when it resumes."""
    steps = agenda.steps_of(workshop)
    left = any(s.kind == "closing" and s.scene_before and not s.started_at for s in steps)
    return left and not rating.statement and workshop.scene.get("rating") != rating.id


def retreat(workshop: Workshop, prompt: str) -> None:
    _leave_step(workshop)
    left = agenda.present(agenda.steps_of(workshop))
    step = agenda.go_back(workshop, prompt)
    if left and left.kind == "closing":
        ratings.take_back(workshop)
    if step is None:
        return
    if step.kind == "closing" and (asked := ratings.last_return(workshop.id)):
        show(workshop, "rating", rating=asked.id)
    elif left is None:  # the day was over
        project(workshop, step)
    elif step.kind == "debrief":
        scene = workshop.scene
        project(workshop, step)  # resumes the debrief; the scene is then put back
        workshop.scene = scene
    agenda.count_down(step, time.time())


def _leave_step(workshop: Workshop) -> None:
    """Clear the step's timer, and finish its debrief to free the phones. It can be resumed."""
    step = agenda.present(agenda.steps_of(workshop))
    if step and step.kind == "debrief" and (debrief := leading.under_way(workshop.id)):
        leading.finish(debrief)
    if step and step.kind in agenda.COUNTED_DOWN:
        clear_timer(workshop.id)


def _open_variant(workshop: Workshop, step: AgendaStep) -> None:
    """A variant that is no longer offered isn't opened, and the coach is led to choose another."""
    variants = plugin_of(step.game).variants if step.game else None
    offered = [each.id for each in variants.offered()] if variants else []
    unopened = step.kind == "play" and not agenda.table_for(workshop, step)
    if variants and step.variant and step.variant in offered and unopened:
        variants.open(workshop, step.variant)


def _finish_variant(workshop: Workshop) -> None:
    """Left in play, its table would share the projector and the phones with what comes next."""
    step = agenda.present(agenda.steps_of(workshop))
    table = _table_in_play(workshop, step) if step else None
    if table and (variants := plugin_of(table.game).variants):
        variants.finish(table)


def _table_in_play(workshop: Workshop, step: AgendaStep) -> Table | None:
    return agenda.table_for(workshop, step) if step.kind == "play" and step.variant else None


def project(workshop: Workshop, step: AgendaStep) -> None:
    match step.kind:
        case "play" if table := _table_in_play(workshop, step):
            show(workshop, "table", table=table.id)
        case "play" if step.variant or not step.game:
            show(workshop, "timer" if not step.game else "agenda")
        case "seating":
            show(workshop, "seating", game=step.game)
        case "briefing":
            show(workshop, "briefing", game=step.game)
        case "play" if not seats.has_tables(workshop, step.game):
            show(workshop, "seating", game=step.game)
        case "play":
            show(workshop, "tables", game=step.game)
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
