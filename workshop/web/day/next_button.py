"""The one Next and its Back, in the console's bar and in the mirrored one."""

from urllib.parse import urlsplit

from flask import Response, render_template, request

from workshop.debrief import leading
from workshop.live.region import Region
from workshop.room import agenda
from workshop.store import topics
from workshop.store.log import Stale
from workshop.store.models import Workshop
from workshop.web import CONSOLE, blueprint, forms, t
from workshop.web.day import next_step, presses
from workshop.web.day.onward import Onward, jump_to_play, onward
from workshop.web.day.run import console_url
from workshop.web.debrief.evidence import show_question
from workshop.web.scenes import on_show, turn_to

bp = blueprint(__name__, CONSOLE)


def region(workshop: Workshop, mirrored: bool = False) -> Region:
    return Region(draw, (workshop, mirrored), (*topics.ALL_BUT_MOVES, topics.ROUNDS))


def draw(workshop: Workshop, mirrored: bool) -> str:
    way, steps = onward(workshop), agenda.steps_of(workshop)
    return render_template(
        "day/next.html",
        workshop=workshop,
        way=way,
        prompt=_prompt(workshop, way),
        back_prompt=_prompt(workshop),
        can_go_back=agenda.begun(steps) or presses.keys(workshop) or on_show(workshop)[1]["step"],
        is_over=agenda.is_over(steps),
        mirrored=mirrored,
    )


def _prompt(workshop: Workshop, way: Onward | None = None) -> str:
    """A token, so that a double tap or a second console moves the day once."""
    scene, pressed = workshop.scene, max(presses.keys(workshop), default=0)
    step = agenda.prompt_of(agenda.steps_of(workshop))
    return f"{pressed}/{step}/{scene['name']}-{scene.get('step', 0)}/{way.key if way else ''}"


@bp.post("/day/next")
def go_on(workshop: Workshop) -> Response:
    way, was_at = onward(workshop), console_url(workshop)
    if way is None or forms.sent_prompt() != _prompt(workshop, way):
        raise Stale
    if way.turns_page:
        way.act()
        return _follow(workshop, unless_still=was_at)
    with presses.recorded(workshop, way.key):
        way.act()
    return _follow(workshop)


@bp.post("/day/jump")
def jump(workshop: Workshop) -> Response:
    if forms.sent_prompt() != agenda.prompt_of(agenda.steps_of(workshop)):
        raise Stale
    with presses.recorded(workshop, "jump"):
        jump_to_play(workshop)
    return _follow(workshop)


@bp.post("/day/back")
def go_back(workshop: Workshop) -> Response:
    if forms.sent_prompt() != _prompt(workshop):
        raise Stale
    (_, scene, _), was_at = on_show(workshop), console_url(workshop)
    debrief, press = leading.under_way(workshop.id), presses.last(workshop)
    if scene["step"]:
        turn_to(workshop, scene["step"] - 1)
    elif debrief and _is_an_aside(scene["name"], press.after["scene"]["name"] if press else None):
        show_question(workshop, debrief)
    else:
        # An imported day, or one that an older release began, has steps and no presses.
        for _ in range(presses.steps_passed(press) if press else 1):
            next_step.retreat(workshop, agenda.prompt_of(agenda.steps_of(workshop)))
        names = [table.name for table in presses.take_back(workshop, press)] if press else []
        return _follow(workshop, t("day.played_on", tables=names) if names else None)
    return _follow(workshop, unless_still=was_at)


def _is_an_aside(scene: str, pressed_to: str | None) -> bool:
    """Whether the coach left the debrief's question for this scene some other way than by Next."""
    return scene not in ("question", pressed_to)


def _follow(workshop: Workshop, toast: str | None = None, unless_still: str = "") -> Response:
    """The console goes to the page of the day's present step. The mirrored mode never moves."""
    url = console_url(workshop)
    is_there = url in (unless_still, urlsplit(request.referrer or "").path)
    stays = is_there or forms.checked(next_step.MirrorForm).mirrored
    return forms.done(toast, go=None if stays else url)
