"""The coach's part of the brief: their own words, and their choice of lessons."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from flask import Response, g, render_template, request
from sqlalchemy import func, select

from workshop.exports.jobs import PREVIEWS
from workshop.exports.orders import Order
from workshop.exports.report.choices import Choices, choices_of
from workshop.games.contract import Refusal
from workshop.store import limits
from workshop.store.database import db
from workshop.store.log import Stale
from workshop.store.models import Note, Workshop, brief_of, lesson_list_of
from workshop.web import CONSOLE, blueprint, forms, heavy

if TYPE_CHECKING:
    from workshop.exports.report.overview import Overview

T = TypeVar("T")

# Up to so many notes, a preview is made sooner than a process would start.
FEW_NOTES = 500


def previewed(work: Callable[..., T], workshop: Workshop, *args: object) -> T:
    notes = db.session.scalar(select(func.count(Note.id)).filter_by(workshop_id=workshop.id)) or 0
    return heavy.result(PREVIEWS, Order(work, args, workshop.id, is_light=notes <= FEW_NOTES))


def overview_of(workshop: Workshop, choices: Choices) -> "Overview":
    from workshop.exports.report.overview import overview

    return previewed(overview, workshop, choices)


def find_proposed(workshop: Workshop) -> None:
    """It takes every note to know which lessons the votes propose, so no lock is held."""
    edits_lessons = request.endpoint not in ("brief.write", "brief.follow_votes")
    if edits_lessons and lesson_list_of(workshop.id).lessons is None:
        g.proposed = [lesson.key for lesson in overview_of(workshop, choices_of(workshop)).lessons]


bp = blueprint(__name__, CONSOLE, before_lock=find_proposed)


class WordsForm(forms.Form):
    goal = forms.added_paragraph("brief.field_goal", limits.GOAL_LENGTH)
    reading = forms.added_paragraph("brief.field_reading")
    recommendations = forms.added_paragraph("brief.field_recommendations")
    request = forms.added_paragraph("brief.field_request")


class LessonForm(forms.Form):
    lesson = forms.line()  # its key


class TitleForm(LessonForm):
    title = forms.line("brief.lesson_title", required=False, limit=limits.LESSON_TITLE_LENGTH)


class OrderForm(LessonForm):
    later = forms.line()  # the lesson to put before this one, so that a double tap moves it once


@bp.post("/report/words")
def write(workshop: Workshop) -> Response:
    brief = brief_of(workshop.id)
    for name, text in forms.checked(WordsForm).data.items():
        if text is not None:
            setattr(workshop if name == "goal" else brief, name, text)
    db.session.add(brief)
    return forms.done()


def draw_lessons(workshop: Workshop, overview: "Overview") -> str:
    stored = lesson_list_of(workshop.id)
    return render_template("report/lessons.html", workshop=workshop, report=overview, stored=stored)


@bp.get("/report/lessons")
def lessons(workshop: Workshop) -> str:
    return draw_lessons(workshop, overview_of(workshop, choices_of(workshop)))


@bp.get("/report/lessons/material")
def material(workshop: Workshop) -> str:
    from workshop.exports.report import overview

    offered, more = previewed(overview.material, workshop)
    stored = lesson_list_of(workshop.id)
    return render_template(
        "report/material.html", workshop=workshop, stored=stored, offered=offered, more=more
    )


def _titles(workshop: Workshop, *needed: str) -> dict[str, str]:
    """The lessons as they stand, in order. From their first change, they are the coach's."""
    from workshop.exports.report.overview import with_lessons

    stored = lesson_list_of(workshop.id).lessons
    if stored is not None:
        standing = with_lessons(workshop, among=[key for key, _ in stored]).lessons
        titles = {lesson.key: lesson.title for lesson in standing}
    elif "proposed" in g:
        titles = dict.fromkeys(g.proposed, "")
    else:
        raise Stale  # they were given back to the votes a moment ago
    if not titles.keys() >= set(needed):
        raise Stale
    return titles


def _keep(workshop: Workshop, titles: dict[str, str] | None) -> Response:
    stored = lesson_list_of(workshop.id)
    stored.lessons = None if titles is None else [list(pair) for pair in titles.items()]
    db.session.add(stored)
    return forms.done()


@bp.post("/report/lessons")
def add_lesson(workshop: Workshop) -> Response:
    from workshop.exports.report import lessons
    from workshop.exports.report.overview import with_lessons

    key = forms.checked(LessonForm).lesson
    if key not in lessons.material(with_lessons(workshop, among=[key])):
        raise Stale
    titles = _titles(workshop)
    titles.setdefault(key, "")
    if len(titles) > limits.LESSONS:
        raise Refusal("brief.too_many_lessons", limit=limits.LESSONS)
    return _keep(workshop, titles)


@bp.post("/report/lessons/title")
def title_lesson(workshop: Workshop) -> Response:
    form = forms.checked(TitleForm)
    return _keep(workshop, _titles(workshop, form.lesson) | {form.lesson: form.title})


@bp.post("/report/lessons/order")
def reorder(workshop: Workshop) -> Response:
    form = forms.checked(OrderForm)
    titles = _titles(workshop, form.lesson, form.later)
    keys = list(titles)
    first, second = sorted((keys.index(form.lesson), keys.index(form.later)))
    keys[first], keys[second] = form.later, form.lesson
    return _keep(workshop, {key: titles[key] for key in keys})


@bp.post("/report/lessons/remove")
def remove_lesson(workshop: Workshop) -> Response:
    titles = _titles(workshop)
    titles.pop(forms.checked(LessonForm).lesson, None)
    return _keep(workshop, titles)


@bp.post("/report/lessons/reset")
def follow_votes(workshop: Workshop) -> Response:
    return _keep(workshop, None)
