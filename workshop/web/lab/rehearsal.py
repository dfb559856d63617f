"""Rehearsing alone: the projector and a phone side by side, against bots."""

from flask import Response, abort, render_template, url_for
from markupsafe import Markup
from sqlalchemy import select

from workshop.content.texts import Translator
from workshop.live.region import Region
from workshop.plugin import Rehearsal, plugin_of
from workshop.room import joining
from workshop.store.database import db
from workshop.store.erasing import erase
from workshop.store.log import log_of
from workshop.store.models import Pass, Table, Workshop
from workshop.web import LAPTOP, blueprint, console_page, forms
from workshop.web.lab.bots import pacing
from workshop.web.scenes import show
from workshop.web.visitor import give_pass, held_pass

bp = blueprint(__name__, LAPTOP)


@bp.app_template_global("latest_rehearsal")
def latest() -> Workshop | None:
    newest_first = select(Workshop).filter_by(rehearsal=True).order_by(Workshop.id.desc())
    return db.session.scalars(newest_first).first()


def fresh_workshop(t: Translator) -> Workshop:
    """A new rehearsal workshop. Earlier rehearsals are erased."""
    while old := latest():
        erase(old)
    workshop = Workshop(title=t("rehearsal.title"), language=t.lang, rehearsal=True)
    db.session.add(workshop)
    db.session.flush()
    joining.add_participant(workshop, t("rehearsal.player"))
    return workshop


def begin(table: Table) -> Response:
    show(table.workshop, "table", table=table.id)
    return resume(table.workshop)


@bp.post("/w/<id:workshop>/rehearsal/resume")
def resume(workshop: Workshop) -> Response:
    """The phone in the page is a real one, with a participant's pass in this browser."""
    if not workshop.rehearsal:
        abort(404)
    if workshop.participants and not held_pass("participant", workshop.id):
        me = workshop.participants[0]
        give_pass(Pass(workshop_id=workshop.id, kind="participant", participant=me))
    return forms.done(go=url_for("rehearsal.page", workshop=workshop))


def _rehearsal_or_404(workshop: Workshop) -> tuple[Table, Rehearsal]:
    if not (workshop.rehearsal and workshop.tables):
        abort(404)
    table = workshop.tables[0]
    return table, plugin_of(table.game).rehearsal or abort(404)


@bp.get("/w/<id:workshop>/rehearsal")
def page(workshop: Workshop) -> str:
    table, game = _rehearsal_or_404(workshop)
    phone = game.phone_url(table) if game.phone_url else None
    return console_page(
        "lab/rehearsal.html",
        {"rehearsal": Region(draw_controls, (workshop,))},
        phone=phone or url_for("phone.page", workshop=workshop),
        styles=plugin_of(table.game).screens.styles,
    )


def draw_controls(workshop: Workshop) -> str:
    table, game = _rehearsal_or_404(workshop)
    log = log_of(table)
    return render_template(
        "lab/controls.html",
        workshop=workshop,
        table=table,
        log=log,
        game_controls=Markup(game.controls(table) if game.controls and not log.status.over else ""),
        **pacing(table),
    )


@bp.post("/w/<id:workshop>/rehearsal/skip")
def skip(workshop: Workshop) -> Response:
    table, game = _rehearsal_or_404(workshop)
    if not log_of(table).status.over:
        game.skip_to_the_end(table)
    show(workshop, "finale", table=table.id)
    return forms.done()
