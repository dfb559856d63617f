"""The Prepare tab: the few questions that give a day its shape, and what is left to do."""

from typing import get_args

from flask import Response, render_template

from workshop.live.region import Region
from workshop.plugin import plugin_of
from workshop.room import agenda, head_count, joining, seating, seats, timing
from workshop.room.plans import ready_plans
from workshop.store import limits, topics
from workshop.store.log import Stale
from workshop.store.models import Workshop
from workshop.store.models.workshop import Medium
from workshop.web import CONSOLE, blueprint, console_page, forms
from workshop.web.visitor import is_coach

bp = blueprint(__name__, CONSOLE)

TO_TICK = ("print", "guide", "projector")


class RoomForm(forms.Form):
    head_count = forms.optional_number("prepare.head_count", 1, limits.PARTICIPANTS, None)
    medium = forms.preference(get_args(Medium), None)
    one_screen = forms.flag()


class DayForm(RoomForm):
    plan = forms.line("prepare.plan", required=False)
    minutes = forms.optional_number("agenda.available", 1, agenda.LONGEST_DAY, None)


class TickForm(forms.Form):
    item = forms.choice(forms.CHOICE, TO_TICK)
    done = forms.flag()


def plan_day(workshop: Workshop) -> None:
    """From the answers that came with the form that created it."""
    form = forms.checked(DayForm)
    if not form.plan:  # the other questions are then hidden
        return
    if form.plan not in ready_plans():
        raise Stale
    agenda.adopt(workshop, ready_plans()[form.plan])
    if form.minutes:
        agenda.fit(agenda.steps_of(workshop), form.minutes)
    _take_answers(workshop, form)


def _take_answers(workshop: Workshop, form: RoomForm) -> None:
    for game in seats.planned_games(workshop):
        least = seats.seated_games()[game].shape.players[0]
        if form.head_count and form.head_count < least:
            title = plugin_of(game).rules.title
            raise forms.Invalid("head_count", "prepare.too_few", game=title, least=least)
    workshop.head_count, workshop.medium = form.head_count, form.medium
    workshop.one_screen = form.one_screen


@bp.get("/prepare")
def page(workshop: Workshop) -> str:
    checklist = Region(draw_checklist, (workshop, is_coach()), topics.ALL_BUT_MOVES)
    return console_page("day/prepare.html", {"checklist": checklist})


def draw_checklist(workshop: Workshop, at_laptop: bool) -> str:
    steps = agenda.steps_of(workshop)
    plans = {
        game: head_count.foreseen(seats.seating_of(workshop, game)).plan
        for game in seats.planned_games(workshop)
    }
    return render_template(
        "day/checklist.html",
        workshop=workshop,
        at_laptop=at_laptop,
        steps=steps,
        minutes=timing.length_of(steps),
        prompt=None if agenda.begun(steps) else agenda.prompt_of(steps),
        heads=head_count.heads(workshop),
        tables={game: len(seating.tables_in(plan)) for game, plan in plans.items()},
        unhosted=[
            game
            for game, plan in plans.items()
            if plan and seats.seated_games()[game].shape.hosted
            if all(spot.group is not None for spot in plan.values())
        ],
        joined=len(joining.with_phone(workshop)),
    )


@bp.post("/prepare")
def answer(workshop: Workshop) -> Response:
    _take_answers(workshop, forms.checked(RoomForm))
    return forms.done(refresh=True)


@bp.post("/prepare/tick")
def tick(workshop: Workshop) -> Response:
    form = forms.checked(TickForm)
    workshop.ticked = [item for item in workshop.ticked if item != form.item] + [
        form.item
    ] * form.done
    return forms.done()
