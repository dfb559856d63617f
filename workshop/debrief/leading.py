"""Leading a debrief: its scope, its phases and their timers, and the question put to the room."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import select

from workshop.content.guides import GENERAL_GUIDE, PAUSE, Guide, Phase, read_guide
from workshop.content.pacing import phases_for
from workshop.content.texts import Translator, told
from workshop.content.written_guides import stored_guide, to_json
from workshop.debrief import notes, record, voting
from workshop.debrief.evidence import TableMoment, facts_at, moment_at
from workshop.debrief.facts import question_text
from workshop.debrief.guides import guides, usual_guide_id
from workshop.plugin import Facts, plugin_of
from workshop.room import secrecy
from workshop.room.variants import variant_of
from workshop.store.database import db, get_or_404, owned_or_404
from workshop.store.log import Stale, log_of
from workshop.store.models import (
    Debrief,
    KeptMoment,
    Note,
    Question,
    Table,
    Workshop,
    clear_timer,
    start_timer,
    timer_of,
)

# The key in `time_left` that keeps the game's time while a debrief borrows the room's timer.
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
    guide_id: str | None = None,
    people: int | None = None,
) -> Debrief:
    """Start a debrief of one table, of all a game's tables, or with `whole` of every table.

    With no game either, it is about no table. By default, the guide and the head count are theirs.
    """
    if current := under_way(workshop.id):
        finish(current)
    debrief = Debrief(
        workshop_id=workshop.id,
        game=game_id,
        scope="table" if table else "workshop" if whole else "game" if game_id else "none",
        table_id=table.id if table else None,
        length=length,
    )
    tables = tables_of(workshop, debrief)
    debrief.guide_id = guide_id or usual_guide_id(game_id, tables)
    guide = guides()[debrief.guide_id]
    phases = phases_for(guide, length, people or _head_count(workshop, debrief, tables))
    advice = guide.help or read_guide(GENERAL_GUIDE).help
    debrief.guide, debrief.phase = to_json(replace(guide, phases=phases, help=advice)), phases[0].id
    if _interrupts_play(workshop, debrief) and (timer := timer_of(workshop.id)):
        debrief.time_left = {GAME_CLOCK: timer.left}
    db.session.add(debrief)
    db.session.flush()
    ask(debrief)
    _start_timer(debrief)
    return debrief


def _interrupts_play(workshop: Workshop, debrief: Debrief) -> bool:
    """A pause does, and so does one table's debrief while others play on."""
    others = (table for table in workshop.tables if table.id != debrief.table_id)
    playing = any(t.game == debrief.game and not log_of(t).status.over for t in others)
    return debrief.length == PAUSE or (debrief.scope == "table" and playing)


def _head_count(workshop: Workshop, debrief: Debrief, tables: Sequence[Table]) -> int:
    """Where nobody gave their name, the tables still tell how many places they have."""
    if debrief.game and plugin_of(debrief.game).variants:  # its table holds the whole room
        return max(len(workshop.participants), workshop.head_count or 0)
    seated = [seat for table in tables for seat in table.seats]
    named = seated if debrief.scope == "table" and seated else workshop.participants
    places: Counter[object] = Counter()
    for table in tables:
        places[variant_of(table)] += len(log_of(table).status.places)
    expected = 0 if debrief.scope == "table" else workshop.head_count or 0
    return max([len(named), expected, *places.values()])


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
        if debrief.asked_id is None:
            ask_again(debrief)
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
    debrief: Debrief,
    question: int = 0,
    *,
    own: str = "",
    about: TableMoment | None = None,
    names: bool = False,
) -> None:
    """Put a question to the room: one of the phase's, the coach's own, or a moment's.

    Its words are settled here. A moment speaks of roles, unless the coach asks for `names`.
    """
    phase = phase_of(debrief)
    if question > len(phase.spares):
        raise Stale
    debrief.question, debrief.own_question = question, own
    debrief.moment_table_id = about.table.id if about else None
    debrief.moment_id = about.moment.id if about else None
    if about:
        secrecy.reveal(about.table)
        words = told(lambda t: t.say(about.moment.question))
        put = record.keep_question(debrief, words, about=record.keep_moment(about), names=names)
    elif own:
        put = record.keep_question(debrief, told(lambda t: own))
    else:
        chosen = (phase.question, *phase.spares)[question]
        facts = facts_for(get_or_404(Workshop, debrief.workshop_id), debrief)
        words = told(lambda t: question_text(chosen, facts, t))
        has_facts = words != told(lambda t: question_text(chosen, {}, t))
        put = record.keep_question(debrief, words, has_facts=has_facts)
    debrief.asked_id = put.id


def ask_again(debrief: Debrief) -> None:
    """For a debrief from an older format, which says where its question came from and no more."""
    table = db.session.get(Table, debrief.moment_table_id) if debrief.moment_table_id else None
    about = moment_at(table, debrief.moment_id) if table and not secrecy.is_veiled(table) else None
    spare = debrief.question if debrief.question <= len(phase_of(debrief).spares) else 0
    ask(debrief, spare, own=debrief.own_question, about=about)


def guide_of(debrief: Debrief) -> Guide:
    """Its own copy, fitted to its length. One that an older release started has its game's."""
    if debrief.guide:
        return stored_guide(debrief.guide)
    guide = plugin_of(debrief.game).guide
    return replace(guide, game=debrief.game, phases=phases_for(guide, debrief.length))


def phases_of(debrief: Debrief) -> tuple[Phase, ...]:
    return guide_of(debrief).phases


def takes_actions(debrief: Debrief, phase_id: str | None) -> bool:
    """Whether actions are decided in that phase. A guide that has none for it ends on them."""
    phases = phases_of(debrief)
    return phase_id in ([each.id for each in phases if each.purpose == "next"] or [phases[-1].id])


def facts_for(workshop: Workshop, debrief: Debrief) -> Facts:
    game_id = guide_of(debrief).game
    return facts_at(game_id, tables_of(workshop, debrief)) if game_id else {}


def phase_of(debrief: Debrief) -> Phase:
    phases = phases_of(debrief)
    return next((phase for phase in phases if phase.id == debrief.phase), phases[0])


def tables_of(workshop: Workshop, debrief: Debrief) -> list[Table]:
    if debrief.scope == "table":
        return [table for table in workshop.tables if table.id == debrief.table_id]
    return [t for t in workshop.tables if debrief.scope == "workshop" or t.game == debrief.game]


def asked(debrief: Debrief) -> Question:
    """The question before the room. An unfinished debrief always has one."""
    return get_or_404(Question, debrief.asked_id or 0)


def as_shown(question: Question, t: Translator) -> Translator:
    """The translator for a question and its moment: it gives no name that the room didn't see."""
    return replace(t, names=t.names and question.names)


def on_projector(workshop: Workshop) -> Question | None:
    debrief = under_way(workshop.id) if workshop.scene["name"] == "question" else None
    return asked(debrief) if debrief else None


def file_note(workshop: Workshop, note: Note, question_id: int | None = None) -> None:
    """File a new note under the question that its author was looking at.

    By default that is the one on the projector. With 0, or with none there, the note goes under
    the present phase alone.
    """
    question = owned_or_404(Question, question_id, workshop) if question_id else None
    if question := on_projector(workshop) if question_id is None else question:
        note.question, note.debrief_id, note.phase = question, question.debrief_id, question.phase
    elif debrief := under_way(workshop.id):
        note.debrief_id, note.phase = debrief.id, debrief.phase


def note_fact(workshop: Workshop, kept: KeptMoment) -> Note:
    """Keep a moment among the notes, as a fact of the game. A second tap returns the same note."""
    same = notes.for_coach(workshop).filter_by(about_id=kept.id, kind="fact")
    if existing := db.session.scalar(same):
        return existing
    secrecy.reveal(*(table for table in workshop.tables if table.id == kept.table_id))
    # Without names, for the screens that show a note's text as it is.
    note = notes.add_note(workshop, replace(workshop.t, names=False).say(kept.text))
    note.kind = "fact"
    notes.link_to_moment(workshop, note, kept)
    file_note(workshop, note, 0)
    return note
