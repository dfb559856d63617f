"""The language of the page being drawn."""

from typing import cast

from flask import g, request, session
from werkzeug.local import LocalProxy

from workshop.content.texts import LANGUAGES, Translator


def lang() -> str:
    """The projector speaks the workshop's language. Others may choose; phones start with it too."""
    if spoken := getattr(g, "lang", None):
        return str(spoken)
    if session.get("lang") in LANGUAGES:
        return str(session["lang"])
    return g.get("room_lang") or request.accept_languages.best_match(LANGUAGES) or "en"


def translator() -> Translator:
    return Translator(lang())


# The present page's, as `request` is the present request.
t = cast(Translator, LocalProxy(translator))
