"""The Flask factory."""

import hashlib
import mimetypes
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from flask import Flask

from workshop.content.files import STATIC, TEMPLATES
from workshop.debrief.older import complete_record
from workshop.plugin import Plugin
from workshop.plugins.chefs import plugin as chefs
from workshop.plugins.entreprise import plugin as entreprise
from workshop.plugins.exercise import plugin as exercise
from workshop.store.database import connect, db
from workshop.store.models.setting import keep_setting, setting
from workshop.store.opening import prepare, storage_errors_as_refusals
from workshop.store.read_only import folder_to_read
from workshop.web import (
    archive,
    attendance,
    brief,
    briefings,
    console,
    day,
    debrief,
    devices,
    failures,
    features,
    guard,
    guide_editor,
    guides,
    handout,
    home,
    join,
    kit,
    lab,
    library,
    notes,
    phone,
    projector,
    projector_controls,
    report,
    table,
    templating,
    workshops,
)
from workshop.web.features import Feature
from workshop.web.network import Network
from workshop.web.url_rules import LazyRule

GAMES = (entreprise.PLUGIN, chefs.PLUGIN, exercise.PLUGIN)
FEATURES = (
    Feature([home.bp, workshops.bp, archive.bp, library.bp, kit.bp]),
    Feature([guides.bp, guide_editor.bp]),
    Feature([table.bp, join.bp, report.bp, brief.bp, attendance.bp]),
    console.FEATURE,
    projector.FEATURE,
    projector_controls.FEATURE,
    phone.FEATURE,
    devices.FEATURE,
    briefings.FEATURE,
    day.FEATURE,
    notes.FEATURE,
    debrief.FEATURE,
    handout.FEATURE,
    lab.FEATURE,
)

# Windows reads media types from its registry, where .js is often "text/plain": no script would run.
STATIC_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
REQUEST_BYTES = 3 * 1024 * 1024


def create_app(
    data: Path, network: Network | None = None, games: Sequence[Plugin] = GAMES
) -> Flask:
    for extension, media_type in STATIC_TYPES.items():
        mimetypes.add_type(media_type, extension)
    app = Flask(__name__, static_folder=STATIC, template_folder=TEMPLATES)
    app.url_rule_class = LazyRule
    connect(app, data)
    with storage_errors_as_refusals(), app.app_context():
        prepare(data)
        key = _secret_key()
    app.config.update(
        DATA=data,
        NETWORK=network or Network(),
        COACH_KEY=secrets.token_urlsafe(16),
        SECRET_KEY=key,
        # Cookies ignore ports, so two data folders served on one laptop need two names.
        SESSION_COOKIE_NAME=f"workshop-{hashlib.sha256(key.encode()).hexdigest()[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,
        WTF_CSRF_CHECK_DEFAULT=False,
        MAX_CONTENT_LENGTH=REQUEST_BYTES,
        # Flask's default refuses a pasted text at 500 KB, far below the limit in our error message.
        MAX_FORM_MEMORY_SIZE=REQUEST_BYTES,
    )
    app.extensions["plugins"] = {game.rules.id: game for game in games}
    templating.install(app)  # first, as Flask makes its Jinja environment only once
    guard.install(app)
    failures.install(app)
    features.install(app, FEATURES, games)
    with storage_errors_as_refusals(), app.app_context():
        complete_record()
        db.session.commit()
    return app


@contextmanager
def opened(data: Path) -> Iterator[Flask]:
    """An app context on the data folder, for a command that doesn't start the server."""
    app = create_app(data)
    with storage_errors_as_refusals(), app.app_context():
        try:
            yield app
        finally:
            db.session.remove()
            db.engine.dispose()


@contextmanager
def opened_to_read(data: Path) -> Iterator[Flask]:
    """The same for a command that changes nothing, which a read-only folder must not stop."""
    with folder_to_read(data) as folder, opened(folder) as app:
        yield app


def _secret_key() -> str:
    """Kept in the database, so that cookies outlive a restart."""
    if not setting("secret_key"):
        keep_setting("secret_key", secrets.token_hex(32))
        db.session.commit()
    return setting("secret_key")
