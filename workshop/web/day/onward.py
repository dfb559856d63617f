"""What Next does. It is worked out from how the day stands, so any other way forward is safe."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from workshop.content.guides import PAUSE, USUAL_LENGTH
from workshop.debrief import leading, notes, ratings, sorting, voting
from workshop.games.contract import Phrase, phrase
from workshop.plugin import Nudge, plugin_of
from workshop.room import agenda, opening, seats, secrecy
from workshop.store.log import log_of
from workshop.store.models import (
    AgendaStep,
    Debrief,
    Rating,
    Table,
    Vote,
    Workshop,
    clear_timer,
    start_timer,
)
from workshop.web.day import next_step, presses
from workshop.web.day.agenda import step_name
from workshop.web.day.run import opened_last, unplanned_variant
from workshop.web.debrief.debrief import end_debrief, show_debrief
from workshop.web.debrief.evidence import show_question
from workshop.web.scenes import on_show, show, turn_to

AT_THE_TABLES = ("seating", "briefing", "play")
NAMES_SAID = 2  # more are counted
WARNING_MINUTES = 2


@dataclass(frozen=True)
class Onward:
    key: str  # differs between any two things that Next may do in a row
    label: Phrase
    act: Callable[[], object]
    once: bool = False  # offered once, even if it leaves something undone
    cuts_short: bool = False
    turns_page: bool = False  # Back turns it back, so no press is recorded


def onward(workshop: Workshop) -> Onward | None:
    done = set(presses.keys(workshop).values())
    return next((way for way in _ways(workshop) if not (way.once and way.key in done)), None)


def _ways(workshop: Workshop) -> Iterator[Onward]:
    """In order of precedence. Only the first is used, so the later ones cost nothing."""
    steps = agenda.steps_of(workshop)
    step, debrief = agenda.present(steps), leading.under_way(workshop.id)
    _, scene, pages = on_show(workshop)
    if scene["step"] + 1 < pages and scene["name"] != "question":
        page = scene["step"] + 1
        is_words = scene["name"] == "rating"  # which the coach should read first
        label = phrase("day.show_words" if is_words else "day.next_screen", n=page + 1, of=pages)
        key = f"{scene['name']}-{page}"
        yield Onward(key, label, partial(turn_to, workshop, page), turns_page=True)
    if (rating := ratings.open_rating(workshop.id)) and not next_step.waits(workshop, rating):
        yield Onward("rating", phrase("day.close_rating"), partial(_close, workshop, rating))
    if debrief:
        is_the_rooms = debrief.length != PAUSE and (step.kind == "debrief" if step else not steps)
        yield from _in_debrief(workshop, debrief, is_the_rooms)
        if not (step and is_the_rooms):
            label = phrase("debrief.back_to_game" if debrief.length == PAUSE else "debrief.finish")
            yield Onward(f"end-{debrief.id}", label, partial(end_debrief, workshop, debrief))
    if table := unplanned_variant(workshop, steps):
        yield from _in_play(workshop, [table], may_end=True)
    if step:
        yield from _in_step(workshop, step, steps)
    if not steps:
        yield from _with_no_agenda(workshop)
    elif not agenda.is_over(steps):
        prompt = agenda.prompt_of(steps)
        yield Onward(f"step-{prompt}", _step_label(steps), partial(_advance, workshop, prompt))


def _close(workshop: Workshop, poll: Rating | Vote) -> None:
    poll.closed = True
    if isinstance(poll, Rating):
        show(workshop, "rating", rating=poll.id)
    else:
        show(workshop, "vote")


def _in_debrief(workshop: Workshop, debrief: Debrief, is_the_rooms: bool) -> Iterator[Onward]:
    if vote := voting.open_vote(debrief):
        yield Onward(f"vote-{vote.id}", phrase("vote.close"), partial(_close, workshop, vote))
    phases = leading.phases_of(debrief)
    for phase in phases[phases.index(leading.phase_of(debrief)) + 1 :]:
        act = partial(_take_room_to, workshop, debrief, phase.id)
        yield Onward(phase.id, phrase("day.next", what=phase.name), act, turns_page=True)
    if not is_the_rooms:
        return
    if workshop.scene["name"] != "sorting" and (left := notes.count(sorting.unsorted(workshop))):
        act = partial(show, workshop, "sorting")
        yield Onward(f"sort-{debrief.id}", phrase("day.sort", n=left), act, once=True)
    act = partial(show, workshop, "actions")
    yield Onward(f"actions-{debrief.id}", phrase("day.actions"), act, once=True)


def _take_room_to(workshop: Workshop, debrief: Debrief, phase_id: str) -> None:
    leading.move_to(debrief, phase_id)
    show_question(workshop, debrief)


def _in_step(workshop: Workshop, step: AgendaStep, steps: Sequence[AgendaStep]) -> Iterator[Onward]:
    if step.kind not in AT_THE_TABLES or not step.game:
        return
    if step.variant:
        if table := agenda.table_for(workshop, step):
            yield from _in_play(workshop, [table], may_end=True)
        return
    if step.game in seats.seated_games():
        yield from _seating(workshop, step)
    if step.kind == "play":
        later = [each for each in steps if each.position > step.position and each.game == step.game]
        tables = [table for table in workshop.tables if table.game == step.game]
        yield from _in_play(workshop, tables, may_end=not later or later[0].kind != "play")


def _seating(workshop: Workshop, step: AgendaStep) -> Iterator[Onward]:
    current = seats.seating_of(workshop, step.game or "")
    if not seats.has_tables(workshop, step.game) and opening.can_open(current):
        yield Onward("open", phrase("agenda.open_tables"), partial(_open_tables, workshop, step))
    if current.tables and (waiting := current.waiting):
        plan = seats.with_room_for(current, [person.id for person in waiting])
        if names := [person.name for person in waiting if person.id in plan]:
            few = len(names) <= NAMES_SAID
            label = phrase("day.seat", names=names) if few else phrase("day.seat_n", n=len(names))
            yield Onward("latecomers", label, partial(seats.fit_in_latecomers, current))


def _open_tables(workshop: Workshop, step: AgendaStep) -> None:
    """Those of this step, unless some are in play. A second step of play may need new ones."""
    if step.kind not in AT_THE_TABLES or step.variant or step.game not in seats.seated_games():
        return
    current = seats.seating_of(workshop, step.game)
    if opening.can_open(current):
        opening.open_tables(current)
        next_step.project(workshop, step)


def _in_play(workshop: Workshop, tables: Sequence[Table], may_end: bool) -> Iterator[Onward]:
    nudges = {
        table: nudge
        for table in tables
        if (nudge := _nudge_of(table)) and (may_end or not nudge.ends_play)
    }
    if nudges:
        first = min(nudges.values(), key=lambda nudge: nudge.stage)
        due = {table: nudge for table, nudge in nudges.items() if nudge.stage == first.stage}
        label = first.label
        if len(due) <= NAMES_SAID and len(due) < len(tables):
            label = phrase("day.at_tables", what=label, tables=[table.name for table in due])
        key = f"nudge-{first.stage}-" + "-".join(str(table.id) for table in due)
        if first.warns:
            warn = partial(start_timer, workshop.id, 60 * WARNING_MINUTES)
            warning = phrase("day.warn", n=WARNING_MINUTES)
            yield Onward(f"warn-{tables[-1].id}", warning, warn, once=True, cuts_short=True)
        yield Onward(key, label, partial(_nudge, workshop, due), cuts_short=first.cuts_short)
    for table in tables:
        has_finale = log_of(table).status.over and plugin_of(table.game).screens.finale
        if has_finale and not secrecy.was_revealed(table):
            act = partial(_reveal, table, all_over=not any(map(_nudge_of, tables)))
            yield Onward(f"reveal-{table.id}", phrase("day.reveal", table=table.name), act)


def _reveal(table: Table, all_over: bool) -> None:
    show(table.workshop, "finale", table=table.id)
    if all_over:
        clear_timer(table.workshop_id)


def _nudge_of(table: Table) -> Nudge | None:
    nudge = plugin_of(table.game).nudge
    return nudge(table) if nudge and not log_of(table).status.over else None


def _nudge(workshop: Workshop, due: dict[Table, Nudge]) -> None:
    table, *others = due
    if others or workshop.scene["name"] != "table" or workshop.scene["table"] != table.id:
        show(workshop, "tables", game=table.game)
    for nudge in due.values():
        nudge.act()


def _with_no_agenda(workshop: Workshop) -> Iterator[Onward]:
    """The game opened last is played, revealed and debriefed."""
    if not (tables := opened_last(workshop)):
        return
    newest = tables[-1]
    alone = newest if plugin_of(newest.game).variants else None
    yield from _in_play(workshop, tables, may_end=True)
    debriefed = any(
        debrief.length != PAUSE and newest in leading.tables_of(workshop, debrief)
        for debrief in leading.debriefs_of(workshop)
    )
    if log_of(newest).status.over and not debriefed:
        act = partial(show_debrief, workshop, newest.game, USUAL_LENGTH, alone)
        yield Onward("debrief", phrase("day.next", what=phrase("agenda.kind_debrief")), act)


def _step_label(steps: Sequence[AgendaStep]) -> Phrase:
    if upcoming := agenda.upcoming(steps):
        key = "day.next" if agenda.begun(steps) else "day.start"
        return phrase(key, what=step_name(upcoming))
    return phrase("day.finish")


def _advance(workshop: Workshop, prompt: str) -> None:
    step = next_step.advance(workshop, prompt)
    if step and (step.kind != "briefing" or not seats.has_tables(workshop, step.game)):
        _open_tables(workshop, step)


def jump_to_play(workshop: Workshop) -> None:
    """Pass over whatever comes before the next step of play."""
    steps = agenda.steps_of(workshop)
    while any(step.kind == "play" and step.started_at is None for step in steps):
        _advance(workshop, agenda.prompt_of(steps))
        if agenda.begun(steps)[-1].kind == "play":
            return
