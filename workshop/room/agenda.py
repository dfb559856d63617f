"""A workshop's agenda: editing it, and going through it."""

import datetime
from collections.abc import Sequence

from sqlalchemy import delete, select

from workshop.games.contract import Refusal
from workshop.plugin import Plugin, plugins
from workshop.room import timing
from workshop.room.plans import ABOUT_A_GAME, ReadyPlan
from workshop.room.variants import tables_playing
from workshop.store import topics
from workshop.store.changes import touch
from workshop.store.database import db
from workshop.store.log import Log, Stale, log_of
from workshop.store.models import (
    AgendaStep,
    Press,
    Table,
    Workshop,
    clear_timer,
    start_timer,
    timer_of,
)

MOST_STEPS = 40
LONGEST_DAY = 720  # minutes
COUNTED_DOWN = ("play", "break")


def steps_of(workshop: Workshop) -> list[AgendaStep]:
    query = select(AgendaStep).filter_by(workshop_id=workshop.id).order_by(AgendaStep.position)
    return list(db.session.scalars(query))


def add_step(
    workshop: Workshop,
    kind: str,
    minutes: int,
    game: str | None,
    title: str,
    variant: str | None = None,
    guide_id: str | None = None,
) -> AgendaStep:
    steps = steps_of(workshop)
    if len(steps) >= MOST_STEPS:
        raise Refusal("agenda.too_many_steps", most=MOST_STEPS)
    step = AgendaStep(
        workshop_id=workshop.id,
        position=steps[-1].position + 1 if steps else 0,
        kind=kind,
        minutes=minutes,
        game=game if kind in ABOUT_A_GAME else None,
        variant=variant if kind in ABOUT_A_GAME else None,
        title=title,
        guide_id=guide_id if kind == "debrief" else None,
    )
    db.session.add(step)
    return step


def adopt(workshop: Workshop, plan: ReadyPlan) -> None:
    rewind(workshop)
    for old in steps_of(workshop):
        db.session.delete(old)
    for step in plan.steps:
        title = workshop.t.say(step.title or "")
        add_step(workshop, step.kind, step.minutes, step.game, title)


def rewind(workshop: Workshop) -> None:
    steps = steps_of(workshop)
    if begun(steps):
        clear_timer(workshop.id)
    for step in steps:
        step.started_at, step.ended_at, step.scene_before = None, None, {}
    forget_presses(workshop)


def forget_presses(workshop: Workshop) -> None:
    db.session.execute(delete(Press).filter_by(workshop_id=workshop.id))
    touch(workshop.id, topics.AGENDA)


def fit(steps: Sequence[AgendaStep], minutes: int) -> None:
    if begun(steps):
        raise Refusal("agenda.begun")
    for step, length in zip(steps, timing.fit(steps, minutes), strict=True):
        step.minutes = length


def exchange(one: AgendaStep, other: AgendaStep) -> None:
    check_ahead(one)
    check_ahead(other)
    one.position, other.position = other.position, one.position


def check_ahead(step: AgendaStep) -> None:
    if step.started_at is not None:
        raise Refusal("agenda.step_begun")


def begun(steps: Sequence[AgendaStep]) -> list[AgendaStep]:
    return [step for step in steps if step.started_at is not None]


def present(steps: Sequence[AgendaStep]) -> AgendaStep | None:
    return next((step for step in begun(steps) if step.ended_at is None), None)


def upcoming(steps: Sequence[AgendaStep]) -> AgendaStep | None:
    return next((step for step in steps if step.started_at is None), None)


def is_over(steps: Sequence[AgendaStep]) -> bool:
    return bool(steps) and all(step.ended_at is not None for step in steps)


def games_now_and_ahead(workshop: Workshop) -> tuple[str | None, set[str | None]]:
    """The game that the day has reached, or its first, and those that it has yet to reach."""
    steps = [step for step in steps_of(workshop) if step.game]
    reached = [step.game for step in begun(steps) or steps[:1]]
    return next(reversed(reached), None), {step.game for step in steps} - set(reached)


def games_today(workshop: Workshop) -> dict[str, Plugin]:
    """Those of its agenda and its tables. With none in an agenda, any game may be played."""
    planned = {step.game for step in steps_of(workshop) if step.game}
    used = planned | {table.game for table in workshop.tables}
    return {game: plugin for game, plugin in plugins().items() if game in used or not planned}


def timetable(steps: Sequence[AgendaStep], start: datetime.time) -> list[int]:
    """Each step's start as a minute of the day: actual if it has begun, or else expected."""
    minute, minutes = 60 * start.hour + start.minute, []
    for step in steps:
        if step.started_at is not None:
            began = datetime.datetime.fromtimestamp(step.started_at)
            minute = 60 * began.hour + began.minute
        minutes.append(minute % (24 * 60))
        minute += step.minutes
    return minutes


def prompt_of(steps: Sequence[AgendaStep]) -> str:
    """A token for "next" and "back", so that a double tap or a second console moves one step."""
    return "/".join(str(step.id if step else 0) for step in (present(steps), upcoming(steps)))


def go_on(workshop: Workshop, prompt: str, now: float) -> AgendaStep | None:
    """Ends the present step and begins the next, if there is one."""
    steps = _steps_at(workshop, prompt)
    if ending := present(steps):
        ending.ended_at = now
    if step := upcoming(steps):
        step.started_at = _play_began(workshop, step, ending) or now
        step.scene_before = workshop.scene
    return step


def _play_began(workshop: Workshop, step: AgendaStep, before: AgendaStep | None) -> float | None:
    """A step of play that Back had left resumes its clock, from its tables' first move."""
    if not (step.kind == "play" and step.scene_before and before and before.started_at):
        return None
    logs = (log_of(table) for table in workshop.tables if table.game == step.game)
    moves = (move.at for log in logs for move in log.steps[1:] if move.at > before.started_at)
    return min(moves, default=None)


def go_back(workshop: Workshop, prompt: str) -> AgendaStep | None:
    """Undo "next". The previous step resumes, with the start time that it had."""
    steps = _steps_at(workshop, prompt)
    if undone := present(steps):
        undone.started_at = None
        workshop.scene = undone.scene_before or workshop.scene
    if not begun(steps):
        return None
    step = begun(steps)[-1]
    step.ended_at = None
    return step


def count_down(step: AgendaStep, now: float) -> None:
    """Start the room's timer for a step of play or a break. A debrief times its own phases."""
    if step.variant:  # it times its own rounds
        return
    if step.kind in COUNTED_DOWN and step.started_at and not step.ended_at:
        start_timer(step.workshop_id, step.started_at + 60 * step.minutes - now)


def set_minutes(step: AgendaStep, minutes: int) -> None:
    """Its countdown gains or loses the difference, and so keeps its pause and its added minutes."""
    counted = step.kind in COUNTED_DOWN and not step.variant and present([step])
    if counted and (timer := timer_of(step.workshop_id)) and minutes != step.minutes:
        timer.add(max(60 * (minutes - step.minutes), -timer.left))
    step.minutes = minutes


def table_for(workshop: Workshop, step: AgendaStep) -> Table | None:
    """The table of a variant's step: its nth step of play has its nth table, as has its debrief."""
    same = ("play", step.game, step.variant)
    earlier = [each for each in steps_of(workshop) if each.position <= step.position]
    plays = sum((each.kind, each.game, each.variant) == same for each in earlier)
    tables = tables_playing(workshop, step.game, step.variant)
    if step.kind == "play":
        return tables[plays - 1] if plays <= len(tables) else None
    return next(reversed(tables[: plays or None]), None)


def turn_of(workshop: Workshop, step: AgendaStep) -> int | None:
    """Its rank, from 0, among the steps that debrief the same thing. None if it is the only one."""
    alike = [
        each
        for each in steps_of(workshop)
        if (each.kind, each.game, each.variant) == ("debrief", step.game, step.variant)
        and step.guide_id in (None, each.guide_id)
        and (not step.variant or table_for(workshop, each) == table_for(workshop, step))
    ]
    return alike.index(step) if len(alike) > 1 else None


def _steps_at(workshop: Workshop, prompt: str) -> list[AgendaStep]:
    steps = steps_of(workshop)
    if prompt != prompt_of(steps):
        raise Stale
    return steps


def round_in_reach(log: Log, step: AgendaStep) -> int | None:
    """The last round that a table will finish before this step of play ends, at its pace."""
    status = log.status
    if status.rounds is None or step.started_at is None:
        return None
    started = max(step.started_at, log.steps[0].at)
    ends = {
        line.round: move.at
        for move in log.steps[1:]
        for recorded in move.events
        if (line := log.story.get(recorded.id)) and 0 < line.round < status.round
    }
    # Rounds played before this step, such as before a break, don't count towards the pace.
    timed = [end for end in ends.values() if end > started]
    if not timed:
        return None
    left = step.started_at + 60 * step.minutes - max(timed)
    more = timing.rounds_at_pace(len(timed), max(timed) - started, left)
    return min(status.rounds, status.round - 1 + more)
