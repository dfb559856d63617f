"""The home page's offer of an example workshop."""

from flask import url_for
from flask.typing import ResponseReturnValue

from workshop.web import forms
from workshop.web.doors import LAPTOP, screen
from workshop.web.language import t

bp = screen("demo", LAPTOP)


@bp.post("/demo")
def add() -> ResponseReturnValue:
    from workshop.demo import add_demo  # here, or it would slow the start of the app

    return forms.done(go=url_for("console.tables", workshop=add_demo(t)))
