"""Actions: writing one from a note or a practice, and saying later how it went."""

import datetime

from flask import Response, render_template

from workshop.content.typography import plain
from workshop.debrief import follow_up, leading, notes, voting
from workshop.debrief.actions import STATUSES, TRIAL, actions_of, new_action
from workshop.debrief.library import library
from workshop.debrief.note_map import practice_counts
from workshop.exports.report.signature import signature_of
from workshop.live.region import Region
from workshop.store.database import db, owned_or_404
from workshop.store.models import Action, Debrief, Note, Workshop
from workshop.web import CONSOLE, blueprint, console_page, forms, lang, t
from workshop.web.notes.cards import readable_or_404
from workshop.web.scenes import show
from workshop.web.visitor import is_coach

bp = blueprint(__name__, CONSOLE)

TEXT_LENGTH = 500
OFFERED = 3


class OriginForm(forms.Form):
    edited = forms.optional_id()
    note = forms.optional_id()
    practice = forms.line("notes.practice", required=False)


class ActionForm(OriginForm):
    text = forms.paragraph("actions.text", limit=TEXT_LENGTH)
    owner = forms.line("actions.owner", required=False)
    due = forms.optional_day("actions.due")
    sign = forms.line("actions.sign", required=False, limit=TEXT_LENGTH)


class OutcomeForm(forms.Form):
    status = forms.choice("actions.how", STATUSES)
    outcome = forms.paragraph("actions.outcome", required=False)


@bp.get("/debrief/actions")
def page(workshop: Workshop) -> str:
    region = Region(draw_actions, (workshop, is_coach()))
    return console_page("debrief/actions_page.html", {"actions": region})


def draw_actions(workshop: Workshop, may_prepare: bool) -> str:
    actions, entries, shared = actions_of(workshop), library(lang()), notes.for_projector(workshop)
    acted_on = [action.note_id for action in actions if action.note_id]
    voted = [note_id for note_id in voting.most_voted(workshop) if note_id not in acted_on]
    discussed = practice_counts(shared)
    return render_template(
        "debrief/actions.html",
        workshop=workshop,
        actions=actions,
        entries=entries,
        origins={
            note.id: note
            for note in db.session.scalars(
                notes.for_coach(workshop, themes=True).where(Note.id.in_(acted_on))
            )
        },
        voted=notes.in_order(notes.for_projector(workshop, themes=True), voted)[:OFFERED],
        discussed=[(entries[key], n) for key, n in discussed.items() if key in entries][:OFFERED],
        today=datetime.date.today(),
        may_prepare=may_prepare,
        reminder=follow_up.reminder(workshop, signature_of(workshop.id).coach),
        prepared=follow_up.prepared_for(workshop, datetime.date.today()),
    )


@bp.get("/debrief/actions/edit")
def editor(workshop: Workshop) -> str:
    form = forms.checked(OriginForm)
    note = readable_or_404(workshop, form.note) if form.note else None
    # Actions go on the projector and into the report, so they start in the room's language,
    # and never from a note that the room may not read.
    practice = library(workshop.language).get(form.practice)
    if form.edited:
        action = owned_or_404(Action, form.edited, workshop)
    else:
        action = Action(text="", owner="", sign="", due=datetime.date.today() + TRIAL)
        if note:
            # Before the last phase, a note describes a problem rather than what to do about it.
            said_in = db.session.get(Debrief, note.debrief_id or 0)
            is_action = said_in and leading.takes_actions(said_in, note.phase)
            action.text = note.text if note.visibility == "shared" and is_action else ""
            action.practice_id = next((link.practice_id for link in note.practices), None)
        elif practice:
            action.text, action.practice_id = practice.experiment, practice.id
    return render_template(
        "debrief/action_form.html",
        workshop=workshop,
        action=action,
        note=note,
        entries=sorted(library(lang()).values(), key=lambda entry: plain(entry.name)),
    )


@bp.post("/debrief/actions")
def save(workshop: Workshop) -> Response:
    form = forms.checked(ActionForm)
    if form.practice:
        notes.check_practice(form.practice)
    if form.edited:
        action = owned_or_404(Action, form.edited, workshop)
    else:
        action = new_action(workshop, form.text)
        action.note_id = readable_or_404(workshop, form.note).id if form.note else None
        debrief = leading.under_way(workshop.id)
        if debrief and leading.takes_actions(debrief, debrief.phase):  # the volunteer sees it
            show(workshop, "actions")
    action.text, action.owner, action.sign = form.text, form.owner, form.sign
    action.due, action.practice_id = form.due, form.practice or None
    if form.edited:
        follow_up.follow(action)
    return forms.done(t("actions.saved"))


@bp.get("/debrief/actions/<id:action>/outcome")
def review(workshop: Workshop, action: int) -> str:
    row = owned_or_404(Action, action, workshop)
    return render_template("debrief/outcome.html", workshop=workshop, action=row, statuses=STATUSES)


@bp.post("/debrief/actions/<id:action>/outcome")
def record(workshop: Workshop, action: int) -> Response:
    row, form = owned_or_404(Action, action, workshop), forms.checked(OutcomeForm)
    row.status, row.outcome = form.status, form.outcome
    follow_up.follow(row)
    return forms.done(t("actions.saved"))


@bp.post("/debrief/actions/<id:action>/delete")
def delete(workshop: Workshop, action: int) -> Response:
    row = owned_or_404(Action, action, workshop)
    follow_up.forget(row)
    db.session.delete(row)
    return forms.done()
