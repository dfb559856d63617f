"""The mirrored mode: one page with the projector's scene and, below it, the coach's controls."""

from flask import g

from workshop.store.models import Workshop
from workshop.web import projector, projector_controls
from workshop.web.access import CONSOLE, blueprint
from workshop.web.features import added_regions
from workshop.web.pages import live_page

bp = blueprint(__name__, CONSOLE)


@bp.get("/mirror")
def page(workshop: Workshop) -> str:
    g.lang = workshop.language
    parts = added_regions(lambda feature: feature.mirror_parts, workshop)
    regions = {
        "projector": projector.region(workshop),
        "controls": projector_controls.region(workshop),
        **parts,
    }
    return live_page("projector/mirror.html", regions, styles=projector.styles())
