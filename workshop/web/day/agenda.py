"""The Agenda tab: choosing a plan, and editing it."""

import datetime
from collections.abc import Sequence

from flask import Response, render_template

from workshop.debrief.follow_up import reviews_of
from workshop.debrief.guides import find_guide
from workshop.games.contract import Json, Phrase, Refusal, phrase
from workshop.live.region import Region
from workshop.plugin import Variant, plugins
from workshop.room import agenda, seating, seats, timing
from workshop.room.plans import KINDS, ready_plans
from workshop.room.variants import variant_named, whole_game
from workshop.store import topics
from workshop.store.database import db, get_or_404, owned_or_404
from workshop.store.log import Stale
from workshop.store.models import AgendaStep, Workshop, timer_of
from workshop.web import CONSOLE, blueprint, console_page, forms, t
from workshop.web.guides import chosen_guide_id
from workshop.web.scenes import Scene, show

bp = blueprint(__name__, CONSOLE)
bp.add_app_template_global(agenda.games_today)


def playable() -> dict[str, Variant]:
    """What a step can be about, by its value in the form: the games, then any variants."""
    games = [whole_game(game) for game, plugin in plugins().items() if not plugin.variants]
    variants = [each for p in plugins().values() if p.variants for each in p.variants.offered()]
    return {"/".join(filter(None, (each.game, each.id))): each for each in (*games, *variants)}


class PlanForm(forms.Form):
    plan = forms.choice(forms.CHOICE, ready_plans)


class MinutesForm(forms.Form):
    minutes = forms.number("agenda.minutes", 1, agenda.LONGEST_DAY)


class StepForm(MinutesForm):
    title = forms.line("agenda.step_title", required=False)
    guide = forms.line("guides.guide", required=False)


class NewStepForm(StepForm):
    kind = forms.choice("agenda.kind", KINDS)
    game = forms.choice("agenda.game", lambda: ["", *playable()])


class StartForm(forms.Form):
    start = forms.optional_time("agenda.starts_at")


class OrderForm(forms.Form):
    # The step to put just before this one, so that a double tap moves it once.
    later = forms.row_id()


@bp.get("/agenda")
def page(workshop: Workshop) -> str:
    start = forms.checked(StartForm).start
    steps = Region(draw_steps, (workshop, start), topics.ALL_BUT_MOVES)
    return console_page("agenda/page.html", {"steps": steps})


def draw_steps(workshop: Workshop, start: datetime.time | None) -> str:
    steps, start = agenda.steps_of(workshop), start or workshop.starts_at
    seatings = {game: seats.seating_of(workshop, game) for game in seats.seated_games()}
    return render_template(
        "agenda/steps.html",
        workshop=workshop,
        steps=steps,
        present=agenda.present(steps),
        begun=bool(agenda.begun(steps)),
        start=start,
        times=_times(steps, start),
        plans=ready_plans(),
        kinds=[kind for kind in KINDS if kind != "review" or reviews_of(workshop)],
        playable=playable(),
        timing=timing,
        seated={game: len(seating.tables_in(each.plan)) for game, each in seatings.items()},
        estimates={
            step: _estimate(seatings[step.game], step.minutes)
            for step in steps
            if step.kind == "play" and step.game in seatings
        },
    )


def _times(steps: Sequence[AgendaStep], start: datetime.time | None) -> list[Phrase]:
    """When each step begins: by the clock if it is known, or else from the start of the day."""
    key = "agenda.clock" if start or agenda.begun(steps) else "agenda.after"
    return [
        phrase(key, h=minute // 60, m=f"{minute % 60:02}")
        for minute in agenda.timetable(steps, start or datetime.time())
    ]


def _estimate(current: seats.Seating, minutes: int) -> Phrase | None:
    """Estimate the rounds that fit at the largest, slowest table (a full one if none is seated)."""
    length = current.rules.length
    if length is None:
        return None
    plan = current.plan
    sizes = [len(seating.groups_at(plan, table)) for table in seating.tables_in(plan)]
    groups = max((n for n in sizes if n in current.shape.groups), default=current.shape.groups[-1])
    rounds = length.rounds_in(minutes, groups)
    return phrase(
        "agenda.estimate",
        rounds=rounds,
        groups=groups,
        moves=round(length.moves_in(rounds, groups), -1),
        minutes=length.minutes_for(rounds, groups),
        seconds=timing.SECONDS_A_MOVE,
    )


def programme(workshop: Workshop, scene: Json) -> str | None:
    steps = agenda.steps_of(workshop)
    if not steps:
        return None
    return render_template(
        "agenda/scene.html",
        steps=steps,
        present=agenda.present(steps),
        times=_times(steps, None) if agenda.begun(steps) else None,
    )


def break_time(workshop: Workshop, scene: Json) -> str:
    step, timer = agenda.present(agenda.steps_of(workshop)), timer_of(workshop.id)
    back = datetime.datetime.fromtimestamp(timer.ends_at) if timer and timer.ends_at else None
    return render_template(
        "agenda/break.html",
        title=step_name(step) if step and step.kind == "break" else t("agenda.kind_break"),
        timer=timer,
        back=back and phrase("agenda.clock", h=back.hour, m=f"{back.minute:02}"),
    )


@bp.post("/agenda/project")
def project(workshop: Workshop) -> Response:
    if not agenda.steps_of(workshop):
        raise Refusal("agenda.none")
    show(workshop, "agenda")
    return forms.done()


@bp.post("/agenda/plan")
def adopt(workshop: Workshop) -> Response:
    agenda.adopt(workshop, ready_plans()[forms.checked(PlanForm).plan])
    return forms.done(refresh=True)


@bp.post("/agenda/start")
def set_start(workshop: Workshop) -> Response:
    workshop.starts_at = forms.checked(StartForm).start
    return forms.done()


@bp.post("/agenda/fit")
def fit(workshop: Workshop) -> Response:
    agenda.fit(agenda.steps_of(workshop), forms.checked(MinutesForm).minutes)
    return forms.done()


@bp.post("/agenda/steps")
def add(workshop: Workshop) -> Response:
    steps, form = agenda.steps_of(workshop), forms.checked(NewStepForm)
    played = playable().get(form.game)
    game, variant = (played.game, played.id) if played else (None, None)
    if form.kind in ("seating", "briefing") and (variant or not game):
        raise forms.Invalid("game", "agenda.needs_a_game")
    if form.kind == "play" and not (game or form.title):
        raise forms.Invalid("game", "agenda.play_what")
    guide_id = chosen_guide_id(form.guide)
    step = agenda.add_step(workshop, form.kind, form.minutes, game, form.title, variant, guide_id)
    if steps and steps[-1].kind == "closing" != step.kind and not steps[-1].started_at:
        agenda.exchange(steps[-1], step)
    return forms.done(refresh=not steps)


@bp.post("/agenda/steps/<id:step>")
def change(workshop: Workshop, step: int) -> Response:
    row = owned_or_404(AgendaStep, step, workshop)
    form = forms.checked(StepForm)
    row.title = form.title
    agenda.set_minutes(row, form.minutes)
    if form.guide and row.kind == "debrief":
        row.guide_id = chosen_guide_id(form.guide)
    return forms.done()


@bp.post("/agenda/steps/<id:step>/order")
def reorder(workshop: Workshop, step: int) -> Response:
    earlier = owned_or_404(AgendaStep, step, workshop)
    later = owned_or_404(AgendaStep, forms.checked(OrderForm).later, workshop)
    if earlier.position >= later.position:
        raise Stale
    agenda.exchange(earlier, later)
    return forms.done()


@bp.post("/agenda/steps/<id:step>/remove")
def remove(workshop: Workshop, step: int) -> Response:
    row = owned_or_404(AgendaStep, step, workshop)
    agenda.check_ahead(row)
    db.session.delete(row)
    return forms.done()


@bp.post("/agenda/rewind")
def rewind(workshop: Workshop) -> Response:
    agenda.rewind(workshop)
    return forms.done()


@bp.app_template_global()
def has_agenda(workshop: Workshop) -> bool:
    return bool(agenda.steps_of(workshop))


@bp.app_template_global()
def step_name(step: AgendaStep) -> str:
    if step.kind == "play" and step.variant and not step.title:
        return t.say(_variant_at(step).title)
    if not step.title and step.guide_id and (guide := find_guide(step.guide_id)):
        return t.say(guide.title) if not guide.game else t("agenda.kind_debrief")
    return step.title or t(f"agenda.kind_{step.kind}")


@bp.app_template_global()
def step_subject(step: AgendaStep) -> Variant | None:
    """What to write beside a step's name, unless that name says it all."""
    is_named = step.title or (step.kind == "play" and step.variant)
    return _variant_at(step) if step.game and not is_named else None


def _variant_at(step: AgendaStep) -> Variant:
    return variant_named(get_or_404(Workshop, step.workshop_id), step.game or "", step.variant)


SCENES = {
    "break": Scene("agenda.kind_break", break_time, styles=["agenda-scene"]),
    "agenda": Scene("console.tab_agenda", programme, styles=["agenda-scene"]),
}
