"""The bar at the foot of the console, which drives the projector and the timer."""

from flask import Response, abort, g, render_template
from markupsafe import Markup

from workshop.debrief import leading, notes
from workshop.live.region import Region
from workshop.plugin import plugin_of, plugins
from workshop.store import topics
from workshop.store.database import owned_or_404
from workshop.store.log import log_of
from workshop.store.models import Table, Workshop, clear_timer, start_timer, timer_of
from workshop.web import CONSOLE, blueprint, forms, live_page, projector
from workshop.web.features import Feature, added_regions
from workshop.web.scenes import on_show, show, turn_to

bp = blueprint(__name__, CONSOLE)


class SceneForm(forms.Form):
    scene = forms.choice(forms.CHOICE, ["welcome", "tables", "timer", "table", "finale"])
    table = forms.optional_id()


class StepForm(forms.Form):
    # The step to show, rather than "next": a double press then moves once.
    step = forms.number(forms.CHOICE, 0, 10_000)


class SwitchForm(forms.Form):
    on = forms.flag()


class MinutesForm(forms.Form):
    minutes = forms.number("projector.minutes", 1, 600)


def region(workshop: Workshop, mirrored: bool = False) -> Region:
    return Region(draw_controls, (workshop, mirrored), topics.ALL_BUT_MOVES)


def draw_controls(workshop: Workshop, mirrored: bool) -> str:
    scene, details, _ = on_show(workshop)
    tables = [(table, log_of(table).status) for table in workshop.tables]
    question = leading.on_projector(workshop)
    waiting = notes.for_coach(workshop).filter_by(visibility="held")
    return render_template(
        "projector/controls.html",
        workshop=workshop,
        scene=scene,
        mirrored=mirrored,
        details=details,
        question=question,
        # The mirrored mode can't read the phones' answers before the room does, only count them.
        held=notes.read(waiting.filter_by(question_id=question.id))
        if mirrored and question
        else (),
        debrief=leading.under_way(workshop.id),
        scene_controls=Markup(scene.controls(workshop, details) if scene.controls else ""),
        tables=tables,
        entering=any(plugin_of(table.game).screens.tracks(status) for table, status in tables),
    )


@bp.get("/mirror")
def mirror(workshop: Workshop) -> str:
    """The mirrored mode: one page with the projector's scene and, below it, the controls."""
    g.lang = workshop.language
    parts = added_regions(lambda feature: feature.mirror_parts, workshop)
    for plugin in plugins().values():
        parts |= {slot: part(workshop) for slot, part in plugin.screens.mirror_parts.items()}
    parts["controls"] = region(workshop, mirrored=True)
    regions = {"projector": projector.region(workshop), **parts}
    return live_page("projector/mirror.html", regions, styles=projector.styles())


@bp.post("/scene")
def choose_scene(workshop: Workshop) -> Response:
    form = forms.checked(SceneForm)
    if form.scene in ("table", "finale"):
        show(workshop, form.scene, table=owned_or_404(Table, form.table, workshop).id)
    else:
        show(workshop, form.scene)
    return forms.done()


@bp.post("/scene/step")
def step(workshop: Workshop) -> Response:
    turn_to(workshop, forms.checked(StepForm).step)
    return forms.done()


@bp.post("/scene/<any(blank, dark, rings):switch>")
def switch(workshop: Workshop, switch: str) -> Response:
    setattr(workshop, switch, forms.checked(SwitchForm).on)
    return forms.done()


@bp.post("/timer")
def start(workshop: Workshop) -> Response:
    start_timer(workshop.id, 60 * forms.checked(MinutesForm).minutes)
    return forms.done()


@bp.post("/timer/<any(pause, resume, extend, clear):order>")
def steer(workshop: Workshop, order: str) -> Response:
    timer = timer_of(workshop.id) or abort(404)
    match order:
        case "pause":
            timer.pause()
        case "resume":
            timer.resume()
        case "extend":
            timer.add(60)
        case _:
            clear_timer(workshop.id)
    return forms.done()


FEATURE = Feature([bp], console_parts={"controls": region})
