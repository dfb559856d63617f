"""Single-use QR codes, by which a scribe, a Consultant or the coach's tablet comes in."""

from collections.abc import Sequence

from flask import Response, render_template, url_for
from sqlalchemy import select

from workshop.live.region import Region
from workshop.store.database import db
from workshop.store.models import Pass, new_token
from workshop.web import forms
from workshop.web.network import room_url
from workshop.web.visitor import is_coach


def _kind(table_id: int | None) -> str:
    return "host" if table_id else "tablet"


def _passes(workshop_id: int, table_id: int | None) -> Sequence[Pass]:
    same = select(Pass).filter_by(workshop_id=workshop_id, kind=_kind(table_id), table_id=table_id)
    return db.session.scalars(same).all()


def region(workshop_id: int, table_id: int | None) -> Region:
    """The invitation for a table's host or, if `table_id` is None, for a tablet."""
    return Region(draw_invitations, (workshop_id, table_id, is_coach()))


def draw_invitations(workshop_id: int, table_id: int | None, at_laptop: bool) -> str:
    passes = _passes(workshop_id, table_id)
    unused = next((access.invitation for access in passes if access.invitation), None)
    return render_template(
        "devices/invitation.html",
        link=room_url() + url_for("join.invitation", invitation=unused) if unused else None,
        connected=sum(access.token is not None for access in passes),
        at_laptop=at_laptop,
        screen="hosts" if table_id else "laptop",
        where={"workshop": workshop_id, "table": table_id},
    )


def invite(workshop_id: int, table_id: int | None) -> Response:
    if not any(access.invitation for access in _passes(workshop_id, table_id)):
        kind = _kind(table_id)
        db.session.add(
            Pass(workshop_id=workshop_id, kind=kind, table_id=table_id, invitation=new_token())
        )
    return forms.done()


def revoke(workshop_id: int, table_id: int | None) -> Response:
    for access in _passes(workshop_id, table_id):
        db.session.delete(access)
    return forms.done()
