"""The home page's list of workshops, the coach's link, and the choice of language."""

import datetime
import secrets
from collections.abc import Sequence
from pathlib import PurePath

from flask import Response, abort, current_app, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select
from sqlalchemy.orm import selectinload

from workshop.content.texts import LANGUAGES
from workshop.content.typography import plain
from workshop.debrief import follow_up
from workshop.room.plans import ready_plans
from workshop.store.database import db
from workshop.store.models import Review, Workshop, new_token
from workshop.web import OPEN, blueprint, forms, t
from workshop.web.network import from_laptop, network
from workshop.web.visitor import admit_coach, is_coach

bp = blueprint(__name__, OPEN)

# By how a folder's name starts.
SYNCED_FOLDERS = {
    "OneDrive": "OneDrive",
    "iCloud": "iCloud",
    "Mobile Documents": "iCloud",
    "Dropbox": "Dropbox",
    "Google Drive": "Google Drive",
    "GoogleDrive": "Google Drive",
}


class SearchForm(forms.Form):
    q = forms.line("workshops.search", required=False)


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
    sought, today = forms.checked(SearchForm).q, datetime.date.today()
    return render_template(
        "home/index.html",
        count=len(workshops),
        sought=sought,
        clients=[client for client, _ in _by_client(workshops) if client],
        found=_by_client([each for each in workshops if _matches(each, sought)]),
        follow_ups=set(db.session.scalars(select(Review.workshop_id).distinct())),
        due=follow_up.due_with_follow_ups(today),
        today=today,
        synced_by=synced_by(current_app.config["DATA"]),
        plans=ready_plans(),
    )


def synced_by(folder: PurePath) -> str | None:
    """The service that copies this folder as it changes, which can damage an open database."""
    for start, service in SYNCED_FOLDERS.items():
        if any(part.startswith(start) for part in folder.parts):
            return service
    return None


def _matches(workshop: Workshop, sought: str) -> bool:
    held = plain(f"{workshop.title} {workshop.client} {workshop.goal} {t.say(workshop.date)}")
    return all(word in held for word in plain(sought).split())


def _by_client(workshops: Sequence[Workshop]) -> list[tuple[str, list[Workshop]]]:
    """Whatever the case, accents and spaces of its name. The latest client comes first."""
    groups: dict[str, list[Workshop]] = {}
    for workshop in workshops:
        name = plain(workshop.client).replace(" ", "") or workshop.client
        groups.setdefault(name, []).append(workshop)
    return [(group[0].client, group) for group in groups.values()]


@bp.post("/language")
def choose_language() -> Response:
    session.permanent = True
    session["lang"] = forms.checked(LanguageForm).language
    return forms.done(refresh=True)
