"""Creating, copying, changing and deleting a workshop, which a paired tablet may not do."""

import datetime

from flask import Response, current_app, url_for

from workshop.content.texts import LANGUAGES
from workshop.debrief import follow_up
from workshop.room.agenda import steps_of
from workshop.room.copying import copy_as_plan
from workshop.store import backups, limits, topics
from workshop.store.changes import touch
from workshop.store.database import db
from workshop.store.erasing import erase
from workshop.store.models import Table, Workshop
from workshop.web import LAPTOP, blueprint, console_page, forms, t
from workshop.web.day.prepare import plan_day

bp = blueprint(__name__, LAPTOP)


class WorkshopForm(forms.Form):
    title = forms.line("workshops.title")
    date = forms.day("workshops.date")
    client = forms.line("workshops.client", required=False)
    language = forms.choice("forms.language", LANGUAGES)
    goal = forms.added_paragraph("brief.field_goal", limits.GOAL_LENGTH)


class CopyForm(forms.Form):
    title = forms.line("agenda.copy_title")
    date = forms.day("agenda.copy_date")
    with_people = forms.flag("agenda.copy_people")


@bp.post("/workshops")
def create() -> Response:
    workshop = Workshop(**forms.checked(WorkshopForm).data)
    db.session.add(workshop)
    db.session.flush()
    plan_day(workshop)
    page = "prepare.page" if steps_of(workshop) else "console.tables"
    return forms.done(go=url_for(page, workshop=workshop))


@bp.post("/demo")
def add_example() -> Response:
    from workshop.demo.example import add_demo

    return forms.done(go=url_for("console.tables", workshop=add_demo(t)))


@bp.post("/w/<id:workshop>/copy")
def copy(workshop: Workshop) -> Response:
    new = copy_as_plan(workshop, **forms.checked(CopyForm).data)
    return forms.done(t("agenda.copied"), go=url_for("prepare.page", workshop=new))


@bp.post("/w/<id:workshop>/prepare-follow-up")
def prepare_follow_up(workshop: Workshop) -> Response:
    prepared = follow_up.prepare(workshop, datetime.date.today())
    touch(workshop.id, topics.ACTIONS)
    return forms.done(go=url_for("follow_up.page", workshop=prepared))


@bp.get("/w/<id:workshop>/settings")
def settings(workshop: Workshop) -> str:
    return console_page("console/settings.html", in_backups=_in_backups(workshop))


@bp.post("/w/<id:workshop>/settings")
def change(workshop: Workshop) -> Response:
    form = forms.checked(WorkshopForm)
    if form.language != workshop.language:
        touch(workshop.id, topics.ACCESS)
    workshop.title, workshop.date, workshop.client = form.title, form.date, form.client
    workshop.language = form.language
    if form.goal is not None:
        workshop.goal = form.goal
    return forms.done(t("workshops.saved"), refresh=True)


@bp.post("/w/<id:workshop>/delete")
def delete(workshop: Workshop) -> Response:
    message = f"{t('workshops.deleted', title=workshop.title)} {_in_backups(workshop)}"
    erase(workshop)
    return forms.done(message, go=url_for("home.index"))


def _in_backups(workshop: Workshop) -> str:
    data = current_app.config["DATA"]
    if copies := backups.holding(data, workshop.id):
        return t("workshops.in_backups", n=len(copies), folder=str(backups.folder_of(data)))
    return t("workshops.in_no_backup")


@bp.post("/w/<id:workshop>/tables/<id:table>/delete")
def delete_table(workshop: Workshop, table: Table) -> Response:
    touch(workshop.id, topics.ACCESS)
    touch(workshop.id, topics.NOTES)
    db.session.delete(table)
    return forms.done(go=url_for("console.tables", workshop=workshop))
