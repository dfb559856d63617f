"""What only the laptop may do: pair a tablet, and choose the address in the QR codes."""

from flask import Response

from workshop.store import topics
from workshop.store.changes import touch
from workshop.store.models import Workshop
from workshop.store.models.setting import keep_setting
from workshop.web import LAPTOP, blueprint, forms
from workshop.web.devices import invitations
from workshop.web.network import lan_addresses

bp = blueprint(__name__, LAPTOP)


@bp.post("/w/<id:workshop>/tablet")
def invite(workshop: Workshop) -> Response:
    return invitations.invite(workshop.id, None)


@bp.post("/w/<id:workshop>/tablet/revoke")
def revoke(workshop: Workshop) -> Response:
    return invitations.revoke(workshop.id, None)


class AddressForm(forms.Form):
    address = forms.line("devices.address")


@bp.post("/w/<id:workshop>/phones/address")
def choose_address(workshop: Workshop) -> Response:
    address = forms.checked(AddressForm).address
    if address not in lan_addresses():
        raise forms.Invalid("address", "devices.address_gone")
    keep_setting("address", address)
    touch(workshop.id, topics.WORKSHOP)
    return forms.done(refresh=True)
