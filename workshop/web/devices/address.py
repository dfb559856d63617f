"""Choosing which of the laptop's addresses the QR codes give."""

from flask import Response

from workshop.store import topics
from workshop.store.changes import touch
from workshop.store.models import Workshop
from workshop.store.models.setting import keep_setting
from workshop.web import LAPTOP, blueprint, forms
from workshop.web.network import lan_addresses

bp = blueprint(__name__, LAPTOP)


class AddressForm(forms.Form):
    address = forms.line("devices.address")


@bp.post("/w/<id:workshop>/phones/address")
def choose(workshop: Workshop) -> Response:
    address = forms.checked(AddressForm).address
    if address not in lan_addresses():
        raise forms.Invalid("address", "devices.address_gone")
    keep_setting("address", address)
    touch(workshop.id, topics.WORKSHOP)
    return forms.done(refresh=True)
