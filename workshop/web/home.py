"""The home page's list of workshops, the coach's link, and the choice of language."""

import datetime
import secrets

from flask import Response, abort, current_app, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select
from sqlalchemy.orm import selectinload

from workshop.content.texts import LANGUAGES
from workshop.store.database import db
from workshop.store.models import Workshop, new_token
from workshop.web import OPEN, blueprint, forms
from workshop.web.network import from_laptop, network
from workshop.web.visitor import admit_coach, is_coach

bp = blueprint(__name__, OPEN)


class LanguageForm(forms.Form):
    language = forms.choice("forms.language", LANGUAGES)


@bp.get("/coach/<key>")
def coach_link(key: str) -> ResponseReturnValue:
    key_matches = secrets.compare_digest(key.encode(), current_app.config["COACH_KEY"].encode())
    if not (key_matches and from_laptop()) and not is_coach():
        abort(403)
    if key_matches and network().public_url:
        # Use the key once: a shared screen may show it, and a proxy may look like the laptop.
        current_app.config["COACH_KEY"] = new_token()
    admit_coach()
    return redirect(url_for("home.index"))


@bp.get("/")
def index() -> ResponseReturnValue:
    if not is_coach():
        return redirect(url_for("join.code"))
    newest_first = (
        select(Workshop)
        .filter_by(rehearsal=False)
        .order_by(Workshop.date.desc(), Workshop.id.desc())
        .options(selectinload(Workshop.tables))
    )
    workshops = db.session.scalars(newest_first).all()
    return render_template("home/index.html", workshops=workshops, today=datetime.date.today())


@bp.post("/language")
def choose_language() -> Response:
    session.permanent = True
    session["lang"] = forms.checked(LanguageForm).language
    return forms.done(refresh=True)
