"""Copying a workshop as the plan for another, which a paired tablet may not do."""

from flask import Response, url_for

from workshop.room.copying import copy_as_plan
from workshop.store.models import Workshop
from workshop.web import forms
from workshop.web.access import LAPTOP, blueprint
from workshop.web.language import t

bp = blueprint(__name__, LAPTOP)


class CopyForm(forms.Form):
    title = forms.line("agenda.copy_title")
    date = forms.day("agenda.copy_date")
    with_people = forms.flag("agenda.copy_people")


@bp.post("/w/<id:workshop>/copy")
def copy(workshop: Workshop) -> Response:
    new = copy_as_plan(workshop, **forms.checked(CopyForm).data)
    return forms.done(t("agenda.copied"), go=url_for("agenda.page", workshop=new))
