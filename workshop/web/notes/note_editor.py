"""Taking and editing notes, and the events and practices that the composer offers."""

import re
from functools import lru_cache

from flask import Response, render_template

from workshop.content.practices import practices, practices_for
from workshop.debrief import leading, moderation, notes
from workshop.debrief.library import library
from workshop.games.contract import Refusal
from workshop.plugin import plugin_of
from workshop.room import secrecy
from workshop.store.log import log_of
from workshop.store.models import Workshop
from workshop.web import CONSOLE, blueprint, forms, lang, t
from workshop.web.notes.cards import cards, readable_or_404

bp = blueprint(__name__, CONSOLE)

MOST_LINES = 200
PASTE_LENGTH = 100_000
SUGGESTED = 3
EVENT_KEY = re.compile(r"([0-9]{1,12}):(\w{1,12})")
BULLET = re.compile(r"^[-*•–]\s+")


class NoteForm(forms.Form):
    text = forms.paragraph("notes.text")
    private = forms.flag("notes.private")
    event = forms.several_as_sent()
    practice = forms.several_as_sent()


class NewNotesForm(NoteForm):
    text = forms.paragraph("notes.text", limit=PASTE_LENGTH)
    by_line = forms.flag("notes.by_line")


def sent_events(form: NoteForm) -> list[notes.EventKey]:
    keys = [EVENT_KEY.fullmatch(value) for value in form.event]
    if not all(keys):
        raise Refusal("notes.no_such_event")
    return [(int(key[1]), key[2]) for key in keys if key]


@bp.post("/notes")
def add(workshop: Workshop) -> Response:
    form = forms.checked(NewNotesForm)
    texts = [form.text]
    if form.by_line:
        texts = [BULLET.sub("", line.strip()) for line in form.text.splitlines() if line.strip()]
    if len(texts) > MOST_LINES:
        raise Refusal("notes.too_many_lines", limit=MOST_LINES, n=len(texts))
    debrief = leading.under_way(workshop.id)
    for text in texts:
        note = notes.add_note(
            workshop,
            text,
            private=form.private,
            events=sent_events(form),
            practices=form.practice,
        )
        if debrief:
            leading.attach_to_debrief(workshop, note, debrief)
    return forms.done(t("notes.added", n=len(texts)))


@bp.get("/notes/<id:note>/edit")
def editor(workshop: Workshop, note: int) -> str:
    [card] = cards(workshop, [readable_or_404(workshop, note)])
    return render_template("notes/edit.html", workshop=workshop, card=card, leads_to=leads_to)


@bp.post("/notes/<id:note>")
def edit(workshop: Workshop, note: int) -> Response:
    row, form = readable_or_404(workshop, note), forms.checked(NoteForm)
    citations = notes.Citations(workshop)
    cited = [(link.table_id, link.event_id) for link in row.events]
    # Keep cited events that have become secret again: the form couldn't show them.
    unseen = [key for key in cited if not citations.event(key)]
    events = sent_events(form)
    if not events:
        row.moment_id = None
    notes.set_links(workshop, row, events + unseen, form.practice)
    row.text = form.text
    moderation.set_private(row, form.private)
    return forms.done()


@bp.get("/notes/links")
def links(workshop: Workshop) -> str:
    """All that a note can cite, the latest events first. The page filters it as one types."""
    events = []
    for table in workshop.tables:
        log = log_of(table)
        times = {recorded.id: step.at for step in log.steps for recorded in step.events}
        veiled = secrecy.is_veiled(table)  # the mirrored mode lists these before the room
        for order, line in enumerate(log.story.values()):
            if not (veiled and line.spoils):
                events.append(((line.notable, times[line.event_id], order), table, line))
    events.sort(key=lambda event: event[0], reverse=True)
    return render_template(
        "notes/links.html",
        events=[notes.Citation(table, line, False) for _, table, line in events],
        entries=library(lang()).values(),
        built_in=practices(),
        leads_to=leads_to,
    )


@lru_cache(1024)
def leads_to(game_id: str, topics: tuple[str, ...]) -> str:
    similar = plugin_of(game_id).debriefing.similar_topics
    suggested = practices_for(topics) or practices_for(similar(topics) if similar else ())
    return " ".join(practice.id for practice in suggested[:SUGGESTED])
