"""Copies a workshop as the plan for a new one, without its games or notes."""

import datetime

from workshop.room import agenda, joining, seats
from workshop.store.database import db
from workshop.store.models import Apart, Workshop


def copy_as_plan(old: Workshop, title: str, date: datetime.date, with_people: bool) -> Workshop:
    new = Workshop(title=title, date=date, client=old.client, language=old.language, dark=old.dark)
    new.starts_at, new.rings = old.starts_at, old.rings
    new.head_count, new.medium, new.one_screen = old.head_count, old.medium, old.one_screen
    db.session.add(new)
    db.session.flush()
    for step in agenda.steps_of(old):
        if step.kind == "review":  # the copy has no action to review
            continue
        agenda.add_step(
            new, step.kind, step.minutes, step.game, step.title, step.variant, step.guide_id
        )
    if with_people:
        _copy_people(old, new)
    return new


def _copy_people(old: Workshop, new: Workshop) -> None:
    ids = {}
    for person in old.participants:
        copy = joining.add_participant(new, person.name)
        copy.observer, ids[person.id] = person.observer, copy.id
    for one, other in seats.pairs_apart(old):
        db.session.add(Apart(workshop_id=new.id, one_id=ids[one], other_id=ids[other]))
    for game in seats.seated_games():
        plan = seats.planned(old, game)
        seats.keep_plan(new, game, {ids[person]: spot for person, spot in plan.items()})
