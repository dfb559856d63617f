"""Pages with live regions."""

from collections.abc import Mapping
from typing import TypeAlias

from flask import g, render_template, request
from markupsafe import Markup

from workshop.live.region import Region, Subscription
from workshop.live.stream import SUBSCRIPTION
from workshop.store import topics
from workshop.store.models import Participant, Table, Workshop
from workshop.web.features import added_regions
from workshop.web.language import lang

Regions: TypeAlias = Mapping[str, Region | None]


def live_page(template: str, regions: Regions, /, **context: object) -> str:
    """The template places each region with `{{ live.name }}`. The same view serves its stream."""
    if SUBSCRIPTION in request.environ:
        page = Subscription(g.workshop.id, lang(), regions, frozenset(g.access))
        request.environ[SUBSCRIPTION] = page
        return ""
    live = {
        slot: Markup('<div id="live-{}" data-slot>{}</div>').format(
            slot, Markup(region.draw()) if region else ""
        )
        for slot, region in regions.items()
    }
    return render_template(template, **{"workshop": g.workshop, **context}, live=live)


def name_of(row: Workshop | Table | Participant) -> Region:
    """For a page's header, which then follows a correction."""
    return Region(draw_name, (row,), (topics.ALL,))


def draw_name(row: Workshop | Table | Participant) -> str:
    # In an element, as a slot that holds none is hidden.
    return Markup("<span>{}</span>").format(row.title if isinstance(row, Workshop) else row.name)


def console_page(template: str, regions: Regions | None = None, /, **context: object) -> str:
    """A page that extends console/base.html."""
    parts = added_regions(lambda feature: feature.console_parts, g.workshop)
    return live_page(
        template, {"heading": name_of(g.workshop), **parts, **(regions or {})}, **context
    )
