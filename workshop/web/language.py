"""The language of the page being drawn."""

from typing import cast

from flask import g, request, session
from werkzeug.local import LocalProxy

from workshop.content.texts import LANGUAGES, Translator


def lang() -> str:
    """The workshop's on the projector; else the visitor's choice, the room's or the browser's."""
    if forced := getattr(g, "lang", None):
        return str(forced)
    if session.get("lang") in LANGUAGES:
        return str(session["lang"])
    return g.get("room_lang") or request.accept_languages.best_match(LANGUAGES) or "en"


def translator() -> Translator:
    return Translator(lang())


# A proxy to the current page's translator, like Flask's `request`.
t = cast(Translator, LocalProxy(translator))
