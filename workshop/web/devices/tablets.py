"""Pairing the coach's tablet, which only the laptop may do."""

from flask import Response

from workshop.store.models import Workshop
from workshop.web import LAPTOP, blueprint
from workshop.web.devices import invitations

bp = blueprint(__name__, LAPTOP)


@bp.post("/w/<id:workshop>/tablet")
def invite(workshop: Workshop) -> Response:
    return invitations.invite(workshop.id, None)


@bp.post("/w/<id:workshop>/tablet/revoke")
def revoke(workshop: Workshop) -> Response:
    return invitations.revoke(workshop.id, None)
