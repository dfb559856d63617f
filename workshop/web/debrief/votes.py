"""The dot vote, from the console."""

import wtforms
from flask import render_template
from flask.typing import ResponseReturnValue

from workshop.debrief import leading, notes, voting
from workshop.store import limits
from workshop.store.log import Stale
from workshop.store.models.debrief import Vote
from workshop.store.models.notes import Note
from workshop.store.models.workshop import Workshop
from workshop.web import forms
from workshop.web.access import CONSOLE, blueprint, get_or_404, owned_or_404
from workshop.web.debrief.evidence import being_led
from workshop.web.notes.cards import readable
from workshop.web.scenes import show

bp = blueprint(__name__, CONSOLE)

USUAL_DOTS = 3


class CallForm(wtforms.Form):
    among = forms.choice(forms.CHOICE, ["phase", "debrief", "picked"])
    note = forms.row_ids()
    allowance = forms.number("vote.allowance", 1, voting.MOST_DOTS)


class HandsForm(wtforms.Form):
    change = forms.number(forms.CHOICE, -1, 1)  # 1 adds the dots, -1 takes them back
    dots = forms.optional_number("vote.counted", 1, limits.PARTICIPANTS * voting.MOST_DOTS, 1)


def draw_vote(workshop_id: int) -> str:
    debrief = leading.under_way(workshop_id)
    vote = voting.last_vote(debrief) if debrief else None
    if not vote:
        return ""
    workshop = get_or_404(Workshop, workshop_id)
    choices = voting.choices(workshop, vote)
    return render_template(
        "debrief/vote.html",
        workshop=workshop,
        vote=vote,
        # While the vote is open, keep the order, so that no button moves under the coach's finger.
        choices=voting.ranked(choices) if vote.closed else choices,
        turnout=voting.turnout(vote),
    )


@bp.get("/debrief/vote")
def options(workshop: Workshop) -> str:
    return render_template(
        "debrief/call_vote.html", workshop=workshop, usual=USUAL_DOTS, most=voting.MOST_DOTS
    )


@bp.post("/debrief/vote")
def call(workshop: Workshop) -> ResponseReturnValue:
    form, debrief = forms.checked(CallForm), leading.under_way(workshop.id)
    if not debrief:
        raise Stale
    among = notes.for_projector(workshop)
    if form.among == "picked":
        among = among.where(Note.id.in_(form.note))
    else:
        among = among.filter_by(debrief_id=debrief.id)
    if form.among == "phase":
        among = among.filter_by(phase=debrief.phase)
    voting.call_vote(debrief, among, form.allowance)
    show(workshop, "vote")
    return forms.done()


def present_vote(workshop: Workshop, vote_id: int) -> Vote:
    vote = owned_or_404(Vote, vote_id, workshop)
    if vote is not voting.last_vote(being_led(workshop, vote.debrief_id)):
        raise Stale
    return vote


@bp.post("/debrief/vote/<id:vote>/<any(close, reopen):order>")
def steer(workshop: Workshop, vote: int, order: str) -> ResponseReturnValue:
    present_vote(workshop, vote).closed = order == "close"
    show(workshop, "vote")
    return forms.done()


@bp.post("/debrief/vote/<id:vote>/notes/<id:note>")
def hands(workshop: Workshop, vote: int, note: int) -> ResponseReturnValue:
    form = forms.checked(HandsForm)
    change = form.change * form.dots
    voting.count_hands(present_vote(workshop, vote), readable(workshop, note), change)
    return forms.done()
