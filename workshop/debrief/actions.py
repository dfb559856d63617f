"""What people will try at work, and how it went."""

import datetime
from collections.abc import Sequence

from sqlalchemy import func, select

from workshop.games.contract import Refusal
from workshop.store import limits
from workshop.store.database import db
from workshop.store.models import Action, Workshop

STATUSES = ("planned", "worked", "mixed", "dropped")
# An action's usual trial: long enough to learn something, short enough to be remembered.
TRIAL = datetime.timedelta(weeks=2)


def actions_of(workshop: Workshop) -> Sequence[Action]:
    query = select(Action).filter_by(workshop_id=workshop.id).order_by(Action.id)
    return db.session.scalars(query).all()


def new_action(workshop: Workshop, text: str) -> Action:
    count = select(func.count()).where(Action.workshop_id == workshop.id)
    if (db.session.scalar(count) or 0) >= limits.ACTIONS:
        raise Refusal("actions.too_many", limit=limits.ACTIONS)
    action = Action(workshop_id=workshop.id, text=text)
    db.session.add(action)
    return action
