"""The home page's button that adds an example workshop."""

from flask import Response, url_for

from workshop.web import forms
from workshop.web.access import LAPTOP, blueprint
from workshop.web.language import t

bp = blueprint(__name__, LAPTOP)


@bp.post("/demo")
def add() -> Response:
    from workshop.demo.example import add_demo

    return forms.done(go=url_for("console.tables", workshop=add_demo(t)))
