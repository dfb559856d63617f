"""The coach's part of the brief: their own words, and their choice of lessons."""

from dataclasses import replace
from typing import TYPE_CHECKING

from flask import Response, render_template

from workshop.exports.report.choices import Choices, choices_of
from workshop.games.contract import Refusal
from workshop.store import limits
from workshop.store.database import db
from workshop.store.log import Stale
from workshop.store.models import Workshop, brief_of, lesson_list_of
from workshop.web import CONSOLE, blueprint, forms

if TYPE_CHECKING:
    from workshop.exports.report.model import Report

bp = blueprint(__name__, CONSOLE)

NOTES_OFFERED = 200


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


def with_lessons(workshop: Workshop) -> "Report":
    """Chosen lessons are edited whatever is left out of the report, or they would be lost."""
    from workshop.exports.report.gathering import gather

    proposed = lesson_list_of(workshop.id).lessons is None
    choices = choices_of(workshop) if proposed else Choices(workshop.language)
    sections = frozenset({"notes", "actions"})
    return gather(workshop, replace(choices, sections=sections, photo_files=False))


def draw_lessons(workshop: Workshop) -> str:
    report, stored = with_lessons(workshop), lesson_list_of(workshop.id)
    return render_template("report/lessons.html", workshop=workshop, report=report, stored=stored)


@bp.get("/report/lessons")
def lessons(workshop: Workshop) -> str:
    return draw_lessons(workshop)


@bp.get("/report/lessons/material")
def material(workshop: Workshop) -> str:
    from workshop.exports.report import lessons

    report = with_lessons(workshop)
    taken = {lesson.key for lesson in report.lessons}
    offered = [lesson for key, lesson in lessons.material(report).items() if key not in taken]
    notes = [lesson for lesson in offered if not lesson.name]
    return render_template(
        "report/material.html",
        workshop=workshop,
        stored=lesson_list_of(workshop.id),
        offered=[lesson for lesson in offered if lesson.name] + notes[:NOTES_OFFERED],
        more=max(len(notes) - NOTES_OFFERED, 0),
    )


def _titles(report: "Report", *needed: str) -> dict[str, str]:
    """The lessons as they stand, in order. From their first change, they are the coach's."""
    titles = {lesson.key: lesson.title for lesson in report.lessons}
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

    key, report = forms.checked(LessonForm).lesson, with_lessons(workshop)
    if key not in lessons.material(report):
        raise Stale
    titles = _titles(report)
    titles.setdefault(key, "")
    if len(titles) > limits.LESSONS:
        raise Refusal("brief.too_many_lessons", limit=limits.LESSONS)
    return _keep(workshop, titles)


@bp.post("/report/lessons/title")
def title_lesson(workshop: Workshop) -> Response:
    form = forms.checked(TitleForm)
    return _keep(workshop, _titles(with_lessons(workshop), form.lesson) | {form.lesson: form.title})


@bp.post("/report/lessons/order")
def reorder(workshop: Workshop) -> Response:
    form = forms.checked(OrderForm)
    titles = _titles(with_lessons(workshop), form.lesson, form.later)
    keys = list(titles)
    first, second = sorted((keys.index(form.lesson), keys.index(form.later)))
    keys[first], keys[second] = form.later, form.lesson
    return _keep(workshop, {key: titles[key] for key in keys})


@bp.post("/report/lessons/remove")
def remove_lesson(workshop: Workshop) -> Response:
    titles = _titles(with_lessons(workshop))
    titles.pop(forms.checked(LessonForm).lesson, None)
    return _keep(workshop, titles)


@bp.post("/report/lessons/reset")
def follow_votes(workshop: Workshop) -> Response:
    return _keep(workshop, None)
