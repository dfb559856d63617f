"""Taking and editing notes, and the links that the composer suggests."""

import re

from flask import Response, render_template

from workshop.content.typography import list_items
from workshop.debrief import leading, moderation, notes, sorting
from workshop.debrief.offers import Offers
from workshop.games.contract import Refusal
from workshop.store.database import owned_or_404
from workshop.store.models import KeptMoment, Photo, Question, Workshop
from workshop.web import CONSOLE, blueprint, forms, lang, t
from workshop.web.notes.cards import cards, readable_or_404

bp = blueprint(__name__, CONSOLE)

MOST_LINES = 200
PASTE_LENGTH = 100_000
READ = 1_000  # the characters of a draft that suggestions go by
EVENT_KEY = re.compile(r"([0-9]{1,12}):(\w{1,12})")


class NoteForm(forms.Form):
    text = forms.paragraph("notes.text")
    private = forms.flag("notes.private")
    event = forms.several_as_sent()
    practice = forms.several_as_sent()
    moment = forms.optional_id()


class CaptionForm(NoteForm):
    text = forms.paragraph("notes.text", required=False)


class NewNotesForm(NoteForm):
    text = forms.paragraph("notes.text", limit=PASTE_LENGTH)
    by_line = forms.flag("notes.by_line")
    question = forms.optional_id()  # the one on the projector as the typing began; 0 for none


class DraftForm(NewNotesForm):
    text = forms.paragraph("notes.text", required=False, limit=PASTE_LENGTH)


class LinkForm(forms.Form):
    event = forms.several_as_sent()
    practice = forms.several_as_sent()
    moment = forms.optional_id()
    off = forms.flag()


def sent_events(form: NoteForm | LinkForm) -> list[notes.EventKey]:
    keys = [EVENT_KEY.fullmatch(value) for value in form.event]
    if not all(keys):
        raise Refusal("notes.no_such_event")
    return [(int(key[1]), key[2]) for key in keys if key]


def sent_moment(workshop: Workshop, form: NoteForm | LinkForm) -> KeptMoment | None:
    return owned_or_404(KeptMoment, form.moment, workshop) if form.moment else None


def take_note(
    workshop: Workshop, form: NoteForm, text: str, question: int | None, photo: Photo | None = None
) -> None:
    """One of the notes that a composer sends, with its links."""
    note = notes.add_note(
        workshop,
        text,
        private=form.private,
        events=sent_events(form),
        practices=form.practice,
        photo=photo,
    )
    if moment := sent_moment(workshop, form):
        notes.link_to_moment(workshop, note, moment)
    leading.file_note(workshop, note, question)


@bp.post("/notes")
def add(workshop: Workshop) -> Response:
    form = forms.checked(NewNotesForm)
    texts = [form.text]
    if form.by_line:
        texts = list_items(form.text)
    if len(texts) > MOST_LINES:
        raise Refusal("notes.too_many_lines", limit=MOST_LINES, n=len(texts))
    for text in texts:
        take_note(workshop, form, text, form.question)
    debrief = leading.under_way(workshop.id)
    if form.question and debrief and form.question != debrief.asked_id:
        return forms.done(t("notes.added_earlier"))
    return forms.done(t("notes.added", n=len(texts)))


@bp.post("/notes/suggestions")
def suggestions(workshop: Workshop) -> str:
    """The links for a note that is being typed. A POST, to keep its words out of proxies' logs."""
    form = forms.checked(DraftForm)
    question = owned_or_404(Question, form.question, workshop) if form.question else None
    shown = sent_moment(workshop, form) or (question.about if question else None)
    offer = Offers(workshop, lang()).for_text(form.text[:READ], shown, sent_events(form))
    return render_template("notes/suggestions.html", offer=offer)


@bp.post("/notes/<id:note>/link")
def link(workshop: Workshop, note: int) -> Response:
    """Accept a suggestion, or with `off` take it back."""
    row, form = readable_or_404(workshop, note), forms.checked(LinkForm)
    moment, (events, practices) = sent_moment(workshop, form), notes.link_keys(row)
    if form.off:
        gone = sent_events(form) + (moment.events if moment else [])
        events = [key for key in events if key not in gone]
        practices = [key for key in practices if key not in form.practice]
        notes.set_links(workshop, row, events, practices)
        if moment and row.about is moment and row.kind != "fact":
            row.about = None
    else:
        notes.set_links(workshop, row, events + sent_events(form), practices + form.practice)
        if moment and row.kind != "fact":
            notes.link_to_moment(workshop, row, moment)
    return forms.done()


@bp.get("/notes/<id:note>/edit")
def editor(workshop: Workshop, note: int) -> str:
    [card] = cards(workshop, [readable_or_404(workshop, note)], offering=False)
    return render_template("notes/edit.html", workshop=workshop, card=card)


@bp.post("/notes/<id:note>")
def edit(workshop: Workshop, note: int) -> Response:
    row = readable_or_404(workshop, note)
    form = forms.checked(CaptionForm if row.photo else NoteForm)
    citations = notes.Citations(workshop)
    cited = [(link.table_id, link.event_id) for link in row.events]
    # Keep cited events that have become secret again: the form couldn't show them.
    unseen = [key for key in cited if not citations.event(key)]
    events = sent_events(form)
    notes.set_links(workshop, row, events + unseen, form.practice)
    if row.kind == "fact" and form.text != forms.many_lines(row.text):
        row.kind = "words"  # they are the coach's now
    # A form may name a moment by its events alone.
    kept = row.about if row.about and set(row.about.events) & set(events) else None
    if moment := row.about if row.kind == "fact" else sent_moment(workshop, form):
        notes.link_to_moment(workshop, row, moment)
    else:
        row.about = kept
    sorting.settle(row)
    row.text = form.text
    moderation.set_private(row, form.private)
    return forms.done()
