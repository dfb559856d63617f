"""When the database is damaged, one page offers its backups, in place of the app."""

import logging
import socket
import threading
from collections.abc import Callable
from pathlib import Path

from flask import Flask, abort, render_template
from werkzeug.serving import make_server

from workshop.commands.restore import describe
from workshop.content.files import STATIC, TEMPLATES
from workshop.content.texts import system_translator
from workshop.store.backups import backups, is_sound, put_back
from workshop.web import forms
from workshop.web.guard import HEADERS
from workshop.web.network import from_laptop


class BackupForm(forms.Form):
    backup = forms.as_sent()  # a file's name, or nothing to start afresh


def rescue(data: Path, listener: socket.socket, key: str, on_ready: Callable[[], None]) -> None:
    """Serves that page at the coach's link, until a backup has been put back."""
    app = Flask(__name__, static_folder=STATIC, template_folder=TEMPLATES)
    t, once = system_translator(), threading.Lock()
    usable = {backup.name: backup for backup in backups(data) if is_sound(backup)}
    restored = threading.Event()

    # Only the coach has the key, so no other page can send this form.
    @app.get(f"/coach/{key}")
    def offer() -> tuple[str, dict[str, str]]:
        choices = {name: describe(backup, t) for name, backup in usable.items()}
        return render_template("rescue.html", t=t, choices=choices), HEADERS

    @app.post(f"/coach/{key}")
    def restore() -> tuple[str, dict[str, str]]:
        name = forms.checked(BackupForm).backup
        if not from_laptop() or (name and name not in usable) or not once.acquire(blocking=False):
            abort(409)
        try:
            aside = put_back(data, usable.get(name))
        except OSError as error:
            once.release()
            return render_template("rescue.html", t=t, cause=str(error)), HEADERS
        restored.set()
        return render_template("rescue.html", t=t, aside=str(aside)), HEADERS

    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    host, port = listener.getsockname()
    server = make_server(host, port, app, threaded=True, fd=listener.fileno())
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    on_ready()
    try:
        while not restored.wait(1):  # on Windows, Ctrl-C can't end a wait that has no timeout
            pass
    finally:
        server.shutdown()
