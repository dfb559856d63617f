"""Pairing the coach's tablet, which only the laptop may do."""

from flask.typing import ResponseReturnValue

from workshop.store.models.workshop import Workshop
from workshop.web.access import LAPTOP, blueprint
from workshop.web.devices import invitations

bp = blueprint(__name__, LAPTOP)


@bp.post("/w/<id:workshop>/tablet")
def invite(workshop: Workshop) -> ResponseReturnValue:
    return invitations.invite(workshop.id, None)


@bp.post("/w/<id:workshop>/tablet/revoke")
def revoke(workshop: Workshop) -> ResponseReturnValue:
    return invitations.revoke(workshop.id, None)
