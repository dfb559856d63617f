"""What-ifs on the projector."""

from flask import render_template
from pydantic import TypeAdapter, ValidationError

from workshop.games.contract import ROOM, Json, Refusal
from workshop.plugins.entreprise.what_if.findings import Finding
from workshop.plugins.entreprise.what_if.swap import swap
from workshop.store.log import log_of
from workshop.store.models import Workshop
from workshop.web.scenes import Scene, table_on_show

FINDING = TypeAdapter(Finding)


def may_be_shown(workshop: Workshop, finding: Finding) -> bool:
    """A replay reveals a company's hand, so it is hidden if an undo reopens the game."""
    if finding.table_id is None:
        return True
    table = table_on_show(workshop, {"table": finding.table_id})
    return table is not None and log_of(table).status.over


def card_scene(workshop: Workshop, scene: Json) -> str | None:
    table = table_on_show(workshop, scene)
    if table is None:
        return None
    try:
        swapped = swap(log_of(table).view(ROOM), scene["place"], scene["out"], scene["into"])
    except Refusal:
        return None  # the card has since been laid, or taken back
    return render_template("entreprise/what_if/swap_scene.html", swap=swapped)


def bots_scene(workshop: Workshop, scene: Json) -> str | None:
    try:
        finding = FINDING.validate_python(scene["finding"])
    except ValidationError:
        return None  # stored by another version of the app
    if not may_be_shown(workshop, finding):
        return None
    return render_template("entreprise/what_if/finding_scene.html", finding=finding)


SCENES = {
    "what_if_card": Scene("what_if.title", card_scene, styles=["entreprise/what-if"]),
    "what_if_bots": Scene("what_if.title", bots_scene, styles=["entreprise/what-if"]),
}
