"""The dot vote, from the console."""

from flask import Response, render_template

from workshop.debrief import leading, notes, sorting, themes, voting
from workshop.games.contract import Json
from workshop.store import limits
from workshop.store.database import owned_or_404
from workshop.store.log import Stale
from workshop.store.models import Debrief, Note, Vote, Workshop
from workshop.web import CONSOLE, blueprint, forms
from workshop.web.debrief.evidence import unfinished_debrief
from workshop.web.notes.cards import readable_or_404
from workshop.web.scenes import show

bp = blueprint(__name__, CONSOLE)

USUAL_DOTS = 3


class CallForm(forms.Form):
    among = forms.choice(forms.CHOICE, ["phase", "debrief", "picked", "themes"])
    note = forms.row_ids()
    allowance = forms.number("vote.allowance", 1, voting.MOST_DOTS)


def hand_count(default: int) -> int:
    return forms.optional_number("vote.counted", 0, limits.PARTICIPANTS * voting.MOST_DOTS, default)


class HandsForm(forms.Form):
    change = forms.number(forms.CHOICE, -1, 1)  # 1 adds the dots, -1 takes them back
    dots = hand_count(default=1)


def draw_vote(workshop: Workshop) -> str:
    debrief = leading.under_way(workshop.id)
    votes = voting.votes_of(debrief) if debrief else ()
    if not votes:
        return ""
    *earlier, vote = votes
    choices = voting.choices(workshop, vote)
    return render_template(
        "debrief/vote.html",
        workshop=workshop,
        vote=vote,
        # While the vote is open, keep the order, so that no button moves under the coach's finger.
        choices=voting.ranked(choices) if vote.closed else choices,
        turnout=voting.turnout(vote),
        earlier=[voting.ranked(voting.choices(workshop, each)) for each in earlier if vote.closed],
    )


def in_the_bar(workshop: Workshop, scene: Json) -> str:
    debrief = leading.under_way(workshop.id)
    if not (vote := voting.last_vote(debrief) if debrief else None):
        return ""
    return render_template(
        "debrief/vote_bar.html",
        workshop=workshop,
        vote=vote,
        choices=voting.choices(workshop, vote),
        has_ballots=voting.turnout(vote)[0] > 0,
    )


def theme_ids(workshop: Workshop, debrief: Debrief | None) -> list[int]:
    """The themes but those that only hold the notes of other debriefs."""
    ours = (None, debrief.id if debrief else None)
    return [
        head.id
        for head, members in themes.themes_of(workshop)
        if any(note.debrief_id in ours for note in members)
    ]


@bp.get("/debrief/vote")
def options(workshop: Workshop) -> str:
    return render_template(
        "debrief/call_vote.html",
        workshop=workshop,
        usual=USUAL_DOTS,
        most=voting.MOST_DOTS,
        has_themes=len(theme_ids(workshop, leading.under_way(workshop.id))) > 1,
        unsorted=notes.count(sorting.unsorted(workshop)),
    )


@bp.post("/debrief/vote")
def call(workshop: Workshop) -> Response:
    form, debrief = forms.checked(CallForm), leading.under_way(workshop.id)
    if not debrief:
        raise Stale
    among = notes.for_projector(workshop)
    if form.among == "picked":
        among = among.where(Note.id.in_(form.note))
    elif form.among == "themes":
        among = themes.heads(workshop).where(Note.id.in_(theme_ids(workshop, debrief)))
    else:
        among = among.filter_by(debrief_id=debrief.id)
    if form.among == "phase":
        among = among.filter_by(phase=debrief.phase)
    voting.call_vote(debrief, among, form.allowance)
    show(workshop, "vote")
    return forms.done()


def present_vote(workshop: Workshop, vote_id: int) -> Vote:
    vote = owned_or_404(Vote, vote_id, workshop)
    if vote is not voting.last_vote(unfinished_debrief(workshop, vote.debrief_id)):
        raise Stale
    return vote


def add_typed_hands(workshop: Workshop, vote: Vote) -> None:
    """The counts that were typed and not yet entered, which hands.js sends with the close."""
    notes_by_field = {f"hands-{choice.id}": choice.id for choice in voting.choices(workshop, vote)}
    counts = forms.checked_fields({name: hand_count(default=0) for name in notes_by_field})
    for name, count in counts.items():
        if count:
            voting.add_dots(vote, notes_by_field[name], count)


@bp.post("/debrief/vote/<id:vote>/<any(close, reopen):order>")
def steer(workshop: Workshop, vote: int, order: str) -> Response:
    row = present_vote(workshop, vote)
    if order == "close":
        add_typed_hands(workshop, row)
    row.closed = order == "close"
    show(workshop, "vote")
    return forms.done()


@bp.post("/debrief/vote/<id:vote>/notes/<id:note>")
def hands(workshop: Workshop, vote: int, note: int) -> Response:
    form = forms.checked(HandsForm)
    change = form.change * form.dots
    voting.add_dots(present_vote(workshop, vote), readable_or_404(workshop, note).id, change)
    return forms.done()
