"""A briefing on the projector and the console, and in the library to read beforehand."""

from importlib import import_module

import wtforms
from flask import abort, render_template
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from workshop.content.guides import guide_of
from workshop.games.contract import Json
from workshop.games.registry import PACKAGES, game_of
from workshop.live.region import Region
from workshop.store import topics
from workshop.store.models.workshop import Workshop
from workshop.web import forms
from workshop.web.doors import CONSOLE, LAPTOP, found, screen
from workshop.web.pages import CONSOLE_PARTS
from workshop.web.projector import WALL_STYLES
from workshop.web.scenes import SCENES, Scene, show

bp = screen("briefings", LAPTOP)
remote = screen("briefing_remote", CONSOLE)


class GameForm(wtforms.Form):
    game = forms.choice(forms.CHOICE, tuple(PACKAGES))


def slides_of(game_id: str) -> tuple[str, ...]:
    """Each is a macro of templates/briefings/<package>.html."""
    slides: tuple[str, ...] = import_module(f"{__package__}.{PACKAGES[game_id]}").SLIDES
    return slides


def draw_slide(game_id: str, step: int) -> Markup:
    package = PACKAGES[game_id]
    material = import_module(f"{__package__}.{package}").material()
    slide = slides_of(game_id)[step]
    html = render_template(
        f"briefings/{package}.html", slide=slide, game=game_of(game_id), **material
    )
    return Markup(html)


def briefing(workshop: Workshop, scene: Json) -> str | None:
    return draw_slide(scene["game"], scene["step"]) if scene.get("game") in PACKAGES else None


def briefing_steps(workshop: Workshop, scene: Json) -> int:
    return len(slides_of(scene["game"])) if scene.get("game") in PACKAGES else 1


SCENES["briefing"] = Scene("briefings.scene", briefing, briefing_steps)
WALL_STYLES.append("briefing")


def prompter(workshop: Workshop) -> Region:
    return Region(draw_prompter, (workshop.id,), (topics.WORKSHOP,))


def draw_prompter(workshop_id: int) -> str:
    """The words to say, while the slides are on the wall."""
    scene = found(Workshop, workshop_id).scene
    if scene["name"] != "briefing" or scene.get("game") not in PACKAGES:
        return ""
    return render_template("briefings/spoken.html", guide=guide_of(scene["game"]), open=True)


CONSOLE_PARTS["briefing"] = prompter


@remote.app_template_global()
def briefed_games() -> dict[str, str]:
    return {game_id: game_of(game_id).title for game_id in PACKAGES}


@remote.post("/scene/briefing")
def project(workshop: Workshop) -> ResponseReturnValue:
    show(workshop, "briefing", game=forms.checked(GameForm).game)
    return forms.done()


@bp.get("/library/briefings/<game_id>")
def read(game_id: str) -> str:
    if game_id not in PACKAGES:
        abort(404)
    slides = [draw_slide(game_id, step) for step in range(len(slides_of(game_id)))]
    return render_template(
        "briefings/read.html", game=game_of(game_id), slides=slides, guide=guide_of(game_id)
    )
