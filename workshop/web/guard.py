"""What every request goes through: the Host, the access, CSRF, the write lock, repeats."""

import datetime
import re
from typing import Any

from flask import Flask, Response, abort, g, request
from flask.sessions import SecureCookieSessionInterface, SessionMixin
from flask_wtf import CSRFProtect
from itsdangerous import URLSafeTimedSerializer
from werkzeug.routing import BaseConverter

from workshop.store import topics
from workshop.store.database import db, writing
from workshop.web import forms
from workshop.web.access import request_blueprint
from workshop.web.network import host_is_ours, note_arrival, through_public_url

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
FAR_AHEAD = datetime.datetime(2099, 1, 1, tzinfo=datetime.UTC)  # browsers bring it nearer


class IdConverter(BaseConverter):
    """A row's id, short enough for SQLite. `url_for` takes the row itself too."""

    regex = "[0-9]{1,12}"

    def to_python(self, value: str) -> int:
        return int(value)

    def to_url(self, value: object) -> str:
        return str(getattr(value, "id", value))


class AgelessSerializer(URLSafeTimedSerializer):
    def loads(self, *args: Any, **options: Any) -> Any:
        options["max_age"] = None
        return super().loads(*args, **options)


class Cookies(SecureCookieSessionInterface):
    """They don't depend on the laptop's clock, which may jump. A pass ends when it is revoked."""

    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer:
        signing = {"key_derivation": self.key_derivation, "digest_method": self.digest_method}
        return AgelessSerializer(
            app.config["SECRET_KEY"], self.salt, self.serializer, signer_kwargs=signing
        )

    def get_expiration_time(self, app: Flask, session: SessionMixin) -> datetime.datetime | None:
        return FAR_AHEAD if session.permanent else None

    def get_cookie_secure(self, app: Flask) -> bool:
        return through_public_url()


def install(app: Flask) -> None:
    class GameConverter(BaseConverter):
        regex = f"(?:{'|'.join(map(re.escape, app.extensions['plugins']))})"

    app.url_map.converters.update(id=IdConverter, game=GameConverter)
    app.session_interface = Cookies()
    csrf = CSRFProtect(app)

    @app.before_request
    def check() -> Response | None:
        g.access = {topics.ACCESS}
        if not host_is_ours():
            abort(421)
        note_arrival()
        if request.endpoint in (None, "static"):
            return None
        blueprint = request_blueprint()
        if request.method not in ("GET", "HEAD", "OPTIONS"):
            if blueprint.most_bytes:
                request.max_content_length = blueprint.most_bytes
            # This reads the whole body first, so a slow phone never holds the write lock.
            csrf.protect()
            if blueprint.before_lock:
                arguments = dict(request.view_args or {})
                blueprint.access.admit(arguments)
                blueprint.before_lock(**arguments)
                db.session.rollback()  # what was read meanwhile may have changed
            g.writing = writing.acquire()
            # Before the access: the first request may have deleted its own row, or its own pass.
            if repeated := forms.begin():
                return repeated
        blueprint.access.admit(request.view_args or {})
        return None

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        if request.endpoint != "static":
            response.headers["Cache-Control"] = "no-store"
        elif request.query_string.startswith(b"v=") and response.status_code < 400:
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response

    @app.teardown_request
    def release(_: BaseException | None) -> None:
        if g.pop("writing", False):
            try:
                db.session.rollback()  # whatever a refused request had begun
            finally:
                writing.release()
