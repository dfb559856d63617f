"""An example workshop: each game played through the real rules, and debriefed."""

import datetime
from collections.abc import Sequence
from itertools import groupby

from workshop.content.files import CONTENT, read_toml
from workshop.content.texts import Translator
from workshop.debrief import evidence, leading, moderation, notes, ratings, voting
from workshop.debrief.actions import TRIAL, new_action
from workshop.demo.script import Experiment, Remark, Script
from workshop.plugin import plugin_of, plugins
from workshop.room import agenda, joining, secrecy
from workshop.room.plans import ready_plans
from workshop.room.variants import by_variant
from workshop.store.database import db
from workshop.store.models import Brief, Debrief, LessonList, Note, Workshop
from workshop.store.models.brief import practice_key

DOTS = 3
MORNING = datetime.time(8, 30)
SHORT_DEBRIEF = 15  # minutes


def add_demo(t: Translator) -> Workshop:
    """Add the example workshop, dated two weeks ago so that some actions have an outcome."""
    words = read_toml(CONTENT / "demo.toml", Script)
    workshop = Workshop(
        title=t.say(words.title),
        client=t.say(words.client),
        goal=t.say(words.goal),
        date=datetime.date.today() - TRIAL,
        language=t.lang,
    )
    db.session.add(workshop)
    for name in words.people:
        joining.add_participant(workshop, name)
    for game_id, plugin in plugins().items():
        if plugin.example:
            _debrief(workshop, game_id, plugin.example(workshop))

    _agenda(workshop)
    _closing(workshop, words)
    workshop.scene = {"name": "map", "step": 0}
    return workshop


def _agenda(workshop: Workshop) -> None:
    """The half-day plan, with what else was played, and each step run exactly on time."""
    if plan := ready_plans().get("half-day"):
        agenda.adopt(workshop, plan)
    for played in by_variant(workshop.tables):
        if played.minutes:
            agenda.add_step(workshop, "play", played.minutes, played.game, "", played.id)
            agenda.add_step(workshop, "debrief", SHORT_DEBRIEF, played.game, "", played.id)
    steps = agenda.steps_of(workshop)
    for closing in (step for step in steps if step.kind == "closing"):
        closing.position = steps[-1].position + 1
    clock = datetime.datetime.combine(workshop.date, MORNING).timestamp()
    for step in agenda.steps_of(workshop):
        step.started_at = clock
        step.ended_at = clock = clock + 60 * step.minutes


def _closing(workshop: Workshop, words: Script) -> None:
    t = workshop.t
    statement = t.say(words.statement)
    for asked, hands in ((statement, words.before), (statement, words.after), ("", words.worth)):
        rating = ratings.ask(workshop, asked)
        rating.hands, rating.closed = hands, True
    rating.heard = t.say(words.words)
    lessons = [[practice_key(key), t.say(title)] for key, title in words.lessons.items()]
    db.session.add(LessonList(workshop_id=workshop.id, lessons=lessons))
    db.session.add(
        Brief(
            workshop_id=workshop.id,
            reading=t.say(words.reading),
            recommendations=t.say(words.recommendations),
            request=t.say(words.request),
        )
    )


def _debrief(workshop: Workshop, game_id: str, remarks: Sequence[Remark]) -> None:
    alone = workshop.tables[-1] if plugin_of(game_id).variants else None
    debrief = leading.start(workshop, game_id, SHORT_DEBRIEF if alone else 60, table=alone)
    secrecy.reveal(*leading.tables_of(workshop, debrief))
    for phase, phase_remarks in groupby(remarks, lambda remark: remark.phase):
        leading.move_to(debrief, phase)
        made = [(remark, _note(workshop, debrief, remark)) for remark in phase_remarks]
        if dots := [note.id for remark, note in made for _ in range(remark.dots)]:
            _vote(workshop, debrief, dots)
        for remark, note in made:
            if remark.action:
                _action(workshop, note, remark.action)
    leading.finish(debrief)
    debrief.time_left = {}


def _note(workshop: Workshop, debrief: Debrief, remark: Remark) -> Note:
    t = workshop.t
    moments = evidence.moments_at(leading.tables_of(workshop, debrief))
    about = next((m for m in moments if m.moment.kind == remark.moment and m.moment.text), None)
    leading.ask(debrief, about=about)
    note = notes.add_note(
        workshop,
        t.say(remark.text),
        source=remark.source,
        author=remark.author,
        practices=remark.practices or (about.moment.practices if about else ()),
    )
    note.visibility = "private" if remark.private else "shared"
    question = leading.asked(debrief)
    leading.file_note(workshop, note, question.id)
    if question.about:
        notes.link_to_moment(workshop, note, question.about)
    for link in note.practices:
        link.accepted = False
    if remark.echo:
        echo = notes.add_note(workshop, t.say(remark.echo), source="participant")
        leading.file_note(workshop, echo, question.id)
        moderation.merge(workshop, [note, echo])
    leading.ask(debrief)
    return note


def _vote(workshop: Workshop, debrief: Debrief, dots: Sequence[int]) -> None:
    vote = voting.call_vote(debrief, notes.for_projector(workshop).where(Note.id.in_(dots)), DOTS)
    voters = workshop.participants
    for number, voter in enumerate(voters):
        voting.cast(vote, voter, dots[number :: len(voters)])


def _action(workshop: Workshop, note: Note, experiment: Experiment) -> None:
    t = workshop.t
    action = new_action(workshop, t.say(experiment.text))
    action.note_id, action.practice_id = note.id, note.practices[0].practice_id
    action.owner, action.sign = experiment.owner, t.say(experiment.sign)
    action.due = workshop.date + TRIAL
    action.status, action.outcome = experiment.status, t.say(experiment.outcome or "")
