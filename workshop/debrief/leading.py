"""Leading a debrief: its scope, its phases and their timers, and the question put to the room."""

from collections.abc import Sequence

from sqlalchemy import select

from workshop.content.guides import PAUSE, Phase
from workshop.content.texts import Translator
from workshop.debrief import notes, voting
from workshop.debrief.evidence import TableMoment, facts_at, moment_at
from workshop.debrief.facts import question_text
from workshop.plugin import plugin_of
from workshop.room import secrecy
from workshop.store.database import db, get_or_404
from workshop.store.log import Stale
from workshop.store.models import Debrief, Note, Table, Workshop, clear_timer, start_timer, timer_of

# The key in `time_left` that keeps the game's time while a pause uses the room's timer.
GAME_CLOCK = "game"


def under_way(workshop_id: int) -> Debrief | None:
    return db.session.scalar(select(Debrief).filter_by(workshop_id=workshop_id, finished=False))


def debriefs_of(workshop: Workshop) -> Sequence[Debrief]:
    query = select(Debrief).filter_by(workshop_id=workshop.id).order_by(Debrief.id)
    return db.session.scalars(query).all()


def start(
    workshop: Workshop,
    game_id: str,
    length: int,
    *,
    table: Table | None = None,
    whole: bool = False,
) -> Debrief:
    """Start a debrief of one table, of all a game's tables, or with `whole` of every table."""
    if current := under_way(workshop.id):
        finish(current)
    debrief = Debrief(
        workshop_id=workshop.id,
        game=game_id,
        scope="table" if table else "workshop" if whole else "game",
        table_id=table.id if table else None,
        length=length,
        phase=plugin_of(game_id).guide.phases_for(length)[0].id,
    )
    if length == PAUSE and (timer := timer_of(workshop.id)):
        debrief.time_left = {GAME_CLOCK: timer.left}
    db.session.add(debrief)
    db.session.flush()
    _start_timer(debrief)
    return debrief


def finish(debrief: Debrief) -> None:
    _leave_phase(debrief)
    time_left = dict(debrief.time_left)
    if seconds := time_left.pop(GAME_CLOCK, None):
        start_timer(debrief.workshop_id, seconds)
    else:
        clear_timer(debrief.workshop_id)
    debrief.time_left = time_left
    debrief.finished = True
    if debrief.length != PAUSE:  # the room has talked these games over, with or without a reveal
        secrecy.reveal(*tables_of(get_or_404(Workshop, debrief.workshop_id), debrief))


def resume(debrief: Debrief) -> None:
    if debrief.finished:
        if current := under_way(debrief.workshop_id):
            finish(current)
        debrief.finished = False
        _start_timer(debrief)


def move_to(debrief: Debrief, phase_id: str) -> None:
    """Take the room to a phase. A phase that was begun earlier resumes with its time left."""
    check_phase(debrief, phase_id)
    if phase_id != debrief.phase:
        _leave_phase(debrief)
        debrief.phase = phase_id
        ask(debrief)
        _start_timer(debrief)


def check_phase(debrief: Debrief, phase_id: str) -> None:
    if not any(phase.id == phase_id for phase in phases_of(debrief)):
        raise Stale


def _leave_phase(debrief: Debrief) -> None:
    if timer := timer_of(debrief.workshop_id):
        debrief.time_left = debrief.time_left | {debrief.phase: timer.left}
    if vote := voting.open_vote(debrief):
        vote.closed = True


def _start_timer(debrief: Debrief) -> None:
    planned = 60 * phase_of(debrief).pace[debrief.length].minutes
    start_timer(debrief.workshop_id, debrief.time_left.get(debrief.phase, planned))


def ask(
    debrief: Debrief, question: int = 0, *, own: str = "", about: TableMoment | None = None
) -> None:
    """Put a question to the room: one of the phase's, the coach's own, or a moment's."""
    if question > len(phase_of(debrief).spares):
        raise Stale
    if about:
        secrecy.reveal(about.table)
    debrief.question, debrief.own_question = question, own
    debrief.moment_table_id = about.table.id if about else None
    debrief.moment_id = about.moment.id if about else None


def phases_of(debrief: Debrief) -> tuple[Phase, ...]:
    return plugin_of(debrief.game).guide.phases_for(debrief.length)


def phase_of(debrief: Debrief) -> Phase:
    phases = phases_of(debrief)
    return next((phase for phase in phases if phase.id == debrief.phase), phases[0])


def tables_of(workshop: Workshop, debrief: Debrief) -> list[Table]:
    if debrief.scope == "table":
        return [table for table in workshop.tables if table.id == debrief.table_id]
    return [t for t in workshop.tables if debrief.scope == "workshop" or t.game == debrief.game]


def moment_of(debrief: Debrief) -> TableMoment | None:
    table = db.session.get(Table, debrief.moment_table_id) if debrief.moment_table_id else None
    return moment_at(table, debrief.moment_id) if table and not secrecy.is_veiled(table) else None


def question_of(workshop: Workshop, debrief: Debrief, t: Translator) -> str:
    if about := moment_of(debrief):
        return t.say(about.moment.question)
    if debrief.own_question:
        return debrief.own_question
    phase = phase_of(debrief)
    questions = dict(enumerate((phase.question, *phase.spares)))
    facts = facts_at(debrief.game, tables_of(workshop, debrief))
    return question_text(questions.get(debrief.question, phase.question), facts, t)


def attach_to_debrief(workshop: Workshop, note: Note, debrief: Debrief) -> None:
    """Record a new note's debrief and phase, and link it to any moment under discussion."""
    if note.debrief_id is None:
        note.debrief_id, note.phase = debrief.id, debrief.phase
        if not note.events and not note.moment_id and (about := moment_of(debrief)):
            link_to_moment(workshop, note, about)


def note_moment(workshop: Workshop, about: TableMoment) -> Note:
    """Make a note from a moment. A second tap returns the same note."""
    text = workshop.t.say(about.moment.text or about.moment.question)
    same = notes.for_coach(workshop).filter_by(
        table_id=about.table.id, moment_id=about.moment.id, text=text
    )
    if existing := db.session.scalar(same):
        return existing
    secrecy.reveal(about.table)  # the note is shared
    note = notes.add_note(workshop, text)
    link_to_moment(workshop, note, about)
    if debrief := under_way(workshop.id):
        attach_to_debrief(workshop, note, debrief)
    return note


def link_to_moment(workshop: Workshop, note: Note, about: TableMoment) -> None:
    note.table_id, note.moment_id = about.table.id, about.moment.id
    chosen = [link.practice_id for link in note.practices]
    notes.set_links(workshop, note, about.events, chosen or about.moment.practices)
