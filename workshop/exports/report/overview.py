"""All that the Report tab shows of a report. It is gathered once for all the parts of the page."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from workshop.exports.report import brief, layout, lessons
from workshop.exports.report.blocks import Document
from workshop.exports.report.choices import Choices, choices_of
from workshop.exports.report.gathering import gather
from workshop.exports.report.model import Lesson, Report
from workshop.exports.report.names import Naming, names_typed
from workshop.exports.snapshot import snapshot
from workshop.exports.writers.sheets import action_lines
from workshop.games.contract import Phrase
from workshop.store.models import Workshop, lesson_list_of

NOTES_OFFERED = 200
NAMINGS_SHOWN = 30


@dataclass(frozen=True, slots=True)
class Overview:
    brief: Document
    left_out: list[Phrase]
    most_pages: int
    is_follow_up: bool
    lessons: tuple[Lesson, ...]
    lessons_chosen: bool
    namings: list[Naming]  # the first few
    naming_count: int
    photo_count: int  # none if names may go out
    private_count: int
    action_lines: str


def overview(workshop: Workshop, choices: Choices) -> Overview:
    with snapshot():
        report = gather(workshop, brief.needs(choices))
        namings = [] if choices.names else names_typed(workshop, report)
        same = _same_lessons(choices, _for_lessons(workshop))
        edited = report if same else with_lessons(workshop)
    return Overview(
        brief=brief.document(report),
        left_out=brief.left_out(report),
        most_pages=brief.most_pages(report),
        is_follow_up=bool(report.reviews),
        lessons=edited.lessons,
        lessons_chosen=edited.lessons_chosen,
        namings=namings[:NAMINGS_SHOWN],
        naming_count=len(namings),
        photo_count=0 if choices.names else sum(bool(note.picture) for note in report.notes),
        private_count=sum(note.private for note in report.notes),
        action_lines=action_lines(report),
    )


def whole(workshop: Workshop, choices: Choices) -> Document:
    with snapshot():
        return layout.document(gather(workshop, replace(choices, photo_files=False)))


def with_lessons(workshop: Workshop, among: Collection[str] | None = None) -> Report:
    return gather(workshop, _for_lessons(workshop), among=among)


def material(workshop: Workshop) -> tuple[list[Lesson], int]:
    """What could be one more lesson, and how many more notes could."""
    with snapshot():
        report = with_lessons(workshop)
    taken = {lesson.key for lesson in report.lessons}
    offered = [lesson for key, lesson in lessons.material(report).items() if key not in taken]
    notes = [lesson for lesson in offered if not lesson.name]
    shown = [lesson for lesson in offered if lesson.name] + notes[:NOTES_OFFERED]
    return shown, len(offered) - len(shown)


def _for_lessons(workshop: Workshop) -> Choices:
    """Chosen lessons are edited whatever is left out of the report, or they would be lost."""
    proposed = lesson_list_of(workshop.id).lessons is None
    choices = choices_of(workshop) if proposed else Choices(workshop.language)
    return replace(choices, sections=frozenset({"notes", "actions"}), photo_files=False)


def _same_lessons(choices: Choices, for_lessons: Choices) -> bool:
    """Whether they differ only by what no lesson is made of."""
    sections, moments = choices.sections & for_lessons.sections, for_lessons.all_moments
    return for_lessons == replace(
        choices, sections=sections, all_moments=moments, photo_files=False
    )
