"""A database and the games, with no page: all that reading or filling a workshop needs."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Flask

from workshop.plugin import Plugin
from workshop.store.database import connect, db


@contextmanager
def bare_app(data: Path, games: Iterable[Plugin]) -> Iterator[None]:
    """Unlike `create_app`, it neither checks nor changes what the folder holds."""
    app = Flask(__name__)
    connect(app, data)
    app.extensions["plugins"] = {game.rules.id: game for game in games}
    with app.app_context():
        try:
            yield
        finally:
            db.session.remove()
            db.engine.dispose()
