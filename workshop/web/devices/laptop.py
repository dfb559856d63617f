"""What only the laptop may do: let phones in, choose their address, pair a tablet, and quit."""

from flask import Response, current_app, render_template

from workshop.store import topics
from workshop.store.changes import touch
from workshop.store.models import Workshop
from workshop.store.models.setting import keep_setting
from workshop.web import LAPTOP, blueprint, forms
from workshop.web.devices import invitations
from workshop.web.network import network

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
    if address not in network().addresses:
        raise forms.Invalid("address", "devices.address_gone")
    keep_setting("address", address)
    touch(workshop.id, topics.ALL)
    return forms.done()


class DoorForm(forms.Form):
    open = forms.flag()


@bp.post("/w/<id:workshop>/phones/door")
def let_phones_in(workshop: Workshop) -> Response:
    """For every workshop. The server follows within a moment: see server.py."""
    served = network()
    served.lan = forms.checked(DoorForm).open
    if not served.lan:
        served.reached_at = None
    touch(workshop.id, topics.ALL)
    return forms.done()


@bp.post("/quit")
def quit_app() -> str:
    """It needs no database, which may be the reason for quitting."""
    if stop := current_app.extensions.get("quit"):
        stop()
    return render_template("devices/goodbye.html")
