"""People at the app's doors, without a browser."""

import contextvars
import html
import re

from workshop.store.database import db
from workshop.store.models import Workshop

PHONE_ADDRESS = "192.0.2.7"  # only written in the request: the test client opens no socket


class Visitor:
    """One device, with its cookies. It posts as htmx does."""

    def __init__(self, app, address="127.0.0.1", language="en"):
        self.app = app
        self.client = app.test_client()
        self.client.environ_base.update(REMOTE_ADDR=address, HTTP_ACCEPT_LANGUAGE=language)
        self.csrf = None

    def open(self, url, **options):
        # Apart from any app context of the test's, whose session and `g` Flask would reuse.
        return contextvars.Context().run(self.client.open, url, **options)

    def get(self, url, **options):
        return self.open(url, follow_redirects=True, **options)

    def page(self, url):
        response = self.get(url)
        assert response.status_code == 200, response.text
        # A form's CSRF token changes with each second, and tests compare pages.
        return html.unescape(re.sub('(name="csrf_token") value=".*?"', r"\1", response.text))

    def post(self, url, /, **fields):
        self.csrf = self.csrf or re.search('name="csrf" content="(.*?)"', self.page("/j"))[1]
        headers = {"HX-Request": "true", "X-CSRFToken": self.csrf}
        return self.open(url, method="POST", data=fields, headers=headers)

    def send(self, url, /, **fields):
        """Post what must be accepted. Gives the address that the page is sent to, if any."""
        response = self.post(url, **fields)
        assert response.status_code < 300, response.text
        return response.headers.get("HX-Redirect")

    def as_coach(self):
        self.page(f"/coach/{self.app.config['COACH_KEY']}")
        return self

    def create_workshop(self, title="Example workshop", language="en"):
        url = self.send("/workshops", title=title, date="2026-03-04", language=language)
        return int(url.split("/")[2])

    def invite(self, invitation_url, page_url=None):
        """A new device, come in by the single-use QR code that this coach asks for."""
        self.send(invitation_url)
        link = re.search(r"/in/[\w-]+", self.page(page_url or invitation_url))[0]
        device = Visitor(self.app, PHONE_ADDRESS)
        device.send(link)
        return device

    def invite_host(self, workshop_id, table_id):
        return self.invite(f"/w/{workshop_id}/tables/{table_id}/host")

    def pair_tablet(self, workshop_id):
        return self.invite(f"/w/{workshop_id}/tablet", f"/w/{workshop_id}/phones")


def stored(app, model, row_id):
    with app.app_context():
        return db.session.get(model, row_id)


def join(app, workshop_id, name):
    """A participant's phone."""
    phone = Visitor(app, PHONE_ADDRESS)
    phone.send(f"/j/{stored(app, Workshop, workshop_id).join_code}", name=name)
    return phone


def projector_url(app, workshop_id):
    return f"/wall/{stored(app, Workshop, workshop_id).projector_token}/"


def projected(app, workshop_id):
    """What the projector shows."""
    return Visitor(app, PHONE_ADDRESS).page(projector_url(app, workshop_id))
