"""Seating bots at a table, and setting their pace."""

from flask import Response, abort, render_template

from workshop.lab import driver
from workshop.live.region import Region
from workshop.plugin import plugin_of, plugins
from workshop.store import topics
from workshop.store.log import log_of, play
from workshop.store.models import Table
from workshop.web import TABLE, blueprint, forms

bp = blueprint(__name__, TABLE)


def _players() -> list[str]:
    bots = [plugin.bots for plugin in plugins().values() if plugin.bots]
    return [*(strategy for each in bots for strategy in each.strategies), "people"]


class SeatForm(forms.Form):
    place = forms.number(forms.CHOICE, 0, 99)
    bot = forms.choice(forms.CHOICE, _players)


class PaceForm(forms.Form):
    pace = forms.choice("bots.pace", list(driver.PACES))


def panel(table: Table) -> Region:
    return Region(draw_panel, (table,), (table.topic, *topics.ALL_BUT_MOVES))


def pacing(table: Table) -> dict[str, object]:
    """What lab/pace.html needs."""
    stuck = driver.waits_after_undo(log_of(table)) and bool(driver.next_moves(table))
    return {"paces": list(driver.PACES), "pace": driver.pace_of(table.id), "held": stuck}


def draw_panel(table: Table) -> str:
    log, bots = log_of(table), plugin_of(table.game).bots
    if not bots or log.status.on_paper or log.status.over:
        return ""
    return render_template(
        bots.panel, table=table, log=log, strategies=bots.strategies, **pacing(table)
    )


@bp.post("/bots/seat")
def hand_over(table: Table) -> Response:
    bots, form = plugin_of(table.game).bots or abort(404), forms.checked(SeatForm)
    play(table, bots.hand_over(form.place, None if form.bot == "people" else form.bot))
    return forms.done()


@bp.post("/bots/pace")
def set_pace(table: Table) -> Response:
    driver.set_pace(table, forms.checked(PaceForm).pace)
    return forms.done()


@bp.post("/bots/resume")
def resume(table: Table) -> Response:
    """Restart the bots after an undo. One move is enough: they wait only while the undo is last."""
    if driver.waits_after_undo(log_of(table)):
        driver.take_turn(table)
    return forms.done()
