"""Reads a workshop into a Report. Whatever must not be exported is left out here."""

from collections.abc import Collection
from dataclasses import replace

from workshop.debrief import follow_up, ratings, voting
from workshop.debrief.actions import actions_of
from workshop.debrief.library import library
from workshop.exports.report import games, lessons, notes
from workshop.exports.report.choices import Choices
from workshop.exports.report.model import Action, Rating, Report, Voice
from workshop.exports.report.signature import signature_of
from workshop.exports.report.wording import Wording, clean
from workshop.room.head_count import heads
from workshop.room.seats import players
from workshop.store import models as stored
from workshop.store.models import Workshop, brief_of, lesson_list_of


def gather(workshop: Workshop, choices: Choices, *, among: Collection[str] | None = None) -> Report:
    """With `among`, no game, and only the notes that those lessons are made of."""
    known = {
        key: replace(
            practice,
            name=clean(practice.name),
            summary=clean(practice.summary),
            experiment=clean(practice.experiment),
        )
        for key, practice in library(choices.lang).items()
    }
    wording = Wording(choices, known)
    shows_notes = choices.sections & {"notes", "moments"}
    rows = notes.exported(workshop, choices, among) if shows_notes else []
    told, discussed = notes.notes_of(workshop, rows if "notes" in choices.sections else (), wording)
    with_actions = "actions" in choices.sections
    actions = tuple(_action(row, wording) for row in actions_of(workshop) if with_actions)
    reviews = follow_up.reviews_of(workshop) if with_actions else ()
    tried = (action.practice for action in actions if action.practice)
    signature, brief = signature_of(workshop.id), brief_of(workshop.id)
    voice = (workshop.goal, brief.reading, brief.recommendations, brief.request)
    chosen = lesson_list_of(workshop.id).lessons
    report = Report(
        choices=choices,
        title=clean(workshop.title),
        date=workshop.date,
        client=clean(workshop.client),
        signature=replace(signature, coach=clean(signature.coach)),
        participants=len(workshop.participants),
        expected=workshop.head_count or 0 if heads(workshop) > len(players(workshop)) else 0,
        games=games.games_of(workshop, rows, wording) if among is None else (),
        notes=told,
        themes=notes.themes_of(workshop, told),
        voice=Voice(*map(clean, voice)),
        lessons=(),
        lessons_chosen=chosen is not None,
        actions=actions,
        reviews=tuple(_action(row, wording) for row in reviews),
        agreed_on=tuple(sorted({row.agreed_on for row in reviews})),
        ratings=tuple(map(_rating, ratings.results(workshop.id))),
        practices=tuple(dict.fromkeys((*discussed, *tried))),
    )
    if chosen is None:
        return replace(report, lessons=lessons.proposed(report, voting.most_voted(workshop)))
    return replace(report, lessons=lessons.chosen(report, chosen))


def _action(row: stored.Action | stored.Review, wording: Wording) -> Action:
    return Action(
        id=row.id,
        note_id=row.note_id if isinstance(row, stored.Action) else None,
        text=clean(row.text) or "…",
        owner=clean(row.owner),
        due=row.due,
        sign=clean(row.sign),
        practice=wording.library.get(row.practice_id or ""),
        status=row.status if isinstance(row, stored.Action) else follow_up.finding(row),
        outcome=clean(row.outcome),
    )


def _rating(series: list[stored.Rating]) -> Rating:
    return Rating(
        statement=clean(series[0].statement),
        tallies=tuple(tuple(each.counts) for each in series),
        words=tuple(ratings.counted(map(clean, series[-1].all_words))),
    )
