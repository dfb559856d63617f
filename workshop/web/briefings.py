"""A briefing on the projector, with the words to say on the console."""

from flask import Response, render_template
from markupsafe import Markup

from workshop.games.contract import Json
from workshop.live.region import Region
from workshop.plugin import Briefing, plugin_of, plugins
from workshop.store import topics
from workshop.store.models import Workshop
from workshop.web import CONSOLE, blueprint, forms
from workshop.web.features import Feature
from workshop.web.scenes import Scene, show

bp = blueprint(__name__, CONSOLE)


def briefings() -> dict[str, Briefing]:
    return {game: plugin.briefing for game, plugin in plugins().items() if plugin.briefing}


class GameForm(forms.Form):
    game = forms.choice(forms.CHOICE, briefings)


def draw_slide(game_id: str, step: int) -> Markup:
    briefing, game = briefings()[game_id], plugin_of(game_id).rules
    html = render_template(
        briefing.template, slide=briefing.slides[step], game=game, **briefing.material()
    )
    return Markup(html)


def slide(workshop: Workshop, scene: Json) -> str | None:
    if not (briefing := briefings().get(scene.get("game", ""))):
        return None
    beyond = scene["step"] - len(briefing.slides)
    return (
        draw_slide(scene["game"], scene["step"])
        if beyond < 0
        else briefing.departures(workshop)[beyond]
    )


def slide_count(workshop: Workshop, scene: Json) -> int:
    briefing = briefings().get(scene.get("game", ""))
    return len(briefing.slides) + len(briefing.departures(workshop)) if briefing else 1


def prompter(workshop: Workshop) -> Region:
    return Region(draw_prompter, (workshop,), topics.ALL_BUT_MOVES)


def draw_prompter(workshop: Workshop) -> str:
    """The words to say, while the slides are on the projector."""
    scene = workshop.scene
    if scene["name"] != "briefing" or scene.get("game") not in briefings():
        return ""
    return render_template("briefings/spoken.html", guide=plugin_of(scene["game"]).guide, open=True)


@bp.post("/scene/briefing")
def project(workshop: Workshop) -> Response:
    show(workshop, "briefing", game=forms.checked(GameForm).game)
    return forms.done()


STYLES = ("cards", "briefing")
FEATURE = Feature(
    [bp],
    scenes={
        "briefing": Scene("briefings.scene", slide, slide_count, styles=STYLES, keeps_veil=True)
    },
    console_parts={"briefing": prompter},
)
