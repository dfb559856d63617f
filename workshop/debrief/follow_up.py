"""The next visit: a short workshop that reviews an earlier one's open actions."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import func, select

from workshop.content.direction import unmarked
from workshop.debrief.actions import actions_of
from workshop.games.contract import Refusal
from workshop.room import agenda, joining
from workshop.store import limits
from workshop.store.database import db
from workshop.store.models import Action, Review, Workshop

# What a review copies from its action.
TERMS = ("text", "owner", "due", "sign", "practice_id")
FINDINGS = ("worked", "mixed", "dropped", "planned", "awaited")
MINUTES_AN_ACTION, FEWEST_MINUTES, MOST_MINUTES = 5, 15, 90
OPENING_MINUTES = CLOSING_MINUTES = 5


class Due(NamedTuple):
    workshop: Workshop
    actions: int
    since: datetime.date


def reviews_of(workshop: Workshop) -> Sequence[Review]:
    query = select(Review).filter_by(workshop_id=workshop.id).order_by(Review.id)
    return db.session.scalars(query).all()


def finding(review: Review) -> str:
    """One of FINDINGS."""
    return review.status if review.recorded else "awaited"


def still_open(workshop: Workshop) -> list[Action | Review]:
    """Its actions that have no outcome and, for a follow-up, those that it left to try."""
    tried: list[Action | Review] = [*reviews_of(workshop), *actions_of(workshop)]
    return [each for each in tried if _as_it_stands(each).status == "planned"]


def _as_it_stands(each: Action | Review) -> Action | Review:
    """A later follow-up may have settled what an earlier one left open."""
    action_id = _action_id(each)
    return (action_id and db.session.get(Action, action_id)) or each


def _action_id(each: Action | Review) -> int | None:
    return each.action_id if isinstance(each, Review) else each.id


def due(today: datetime.date) -> list[Due]:
    """The workshops with open actions whose review date has come, the longest overdue first."""
    since = func.min(Action.due)
    query = (
        select(Workshop, func.count(Action.id), since)
        .join(Action)
        .where(Action.status == "planned", Action.due <= today, ~Workshop.rehearsal)
        .group_by(Workshop.id)
        .order_by(since, Workshop.id)
    )
    return [Due._make(row) for row in db.session.execute(query)]


def reminder(workshop: Workshop, coach: str) -> str:
    """A message to paste, in the room's language. Empty if no action is open."""
    t, lines = workshop.t, []
    for action in map(_as_it_stands, still_open(workshop)):
        terms = [action.owner, t("report.by", due=action.due) if action.due else ""]
        line, terms_told = " ".join(action.text.split()), ", ".join(filter(None, terms))
        lines.append(f"• {line} ({terms_told})" if terms_told else f"• {line}")
        if action.sign:
            lines.append("  " + t("actions.sign_is", sign=action.sign))
    if not lines:
        return ""
    hello = t("follow_up.reminder_start", title=workshop.title, date=workshop.date)
    parts = (hello, "\n".join(lines), t("follow_up.reminder_end"), coach)
    return unmarked("\n\n".join(filter(None, parts)))


def due_with_follow_ups(today: datetime.date) -> list[tuple[Due, Workshop | None]]:
    """Only a workshop whose actions a follow-up holds, or a follow-up, can have one prepared."""
    owners = select(Action.workshop_id).join(Review, Review.action_id == Action.id)
    reviewed = set(db.session.scalars(owners.union(select(Review.workshop_id))))
    return [
        (each, prepared_for(each.workshop, today) if each.workshop.id in reviewed else None)
        for each in due(today)
    ]


def prepared_for(workshop: Workshop, today: datetime.date) -> Workshop | None:
    """The follow-up that is waiting for this workshop's open actions, or is under way."""
    open_ids = [key for key in map(_action_id, still_open(workshop)) if key]
    later = select(Workshop).join(Review).where(Review.action_id.in_(open_ids))
    for follow_up in db.session.scalars(later.where(Workshop.id > workshop.id).distinct()):
        if follow_up.date >= today or not any(r.recorded for r in reviews_of(follow_up)):
            return follow_up
    return None


def prepare(workshop: Workshop, today: datetime.date) -> Workshop:
    """Asked again, it adds the newer actions to the follow-up that it made."""
    to_review = still_open(workshop)
    if not to_review:
        raise Refusal("follow_up.nothing_open")
    follow_up = prepared_for(workshop, today) or _new(workshop, to_review, today)
    held = [review.action_id or review.text for review in reviews_of(follow_up)]
    new = [each for each in to_review if (_action_id(each) or each.text) not in held]
    if len(held) + len(new) > limits.ACTIONS:
        raise Refusal("actions.too_many", limit=limits.ACTIONS)
    for each in new:
        agreed_on = each.agreed_on if isinstance(each, Review) else workshop.date
        review = Review(workshop_id=follow_up.id, action_id=_action_id(each), agreed_on=agreed_on)
        _copy(_as_it_stands(each), review)
        db.session.add(review)
    return follow_up


def _new(old: Workshop, to_review: Sequence[Action | Review], today: datetime.date) -> Workshop:
    title = old.title if reviews_of(old) else old.t("follow_up.titled", title=old.title)
    new = Workshop(
        title=title[: limits.NAME_LENGTH],
        date=max(today, min((each.due for each in to_review if each.due), default=today)),
        client=old.client,
        goal=old.goal,
        language=old.language,
        dark=old.dark,
    )
    db.session.add(new)
    db.session.flush()
    for person in old.participants:
        joining.add_participant(new, person.name)
    minutes = min(max(MINUTES_AN_ACTION * len(to_review), FEWEST_MINUTES), MOST_MINUTES)
    steps = {"welcome": OPENING_MINUTES, "review": minutes, "closing": CLOSING_MINUTES}
    for kind, length in steps.items():
        agenda.add_step(new, kind, length, None, "")
    return new


def record(review: Review, status: str, outcome: str) -> None:
    """The earlier workshop's action gets the same outcome."""
    review.status, review.outcome, review.recorded = status, outcome, True
    if action := db.session.get(Action, review.action_id or 0):
        action.status, action.outcome = status, outcome


def follow(action: Action) -> None:
    """After an action is edited: a review that hasn't taken place shows it as it now is."""
    for review in _awaiting(action):
        _copy(action, review)
        if action.status != "planned":
            review.status, review.outcome, review.recorded = action.status, action.outcome, True


def forget(action: Action) -> None:
    """Before an action is deleted."""
    for review in _awaiting(action):
        db.session.delete(review)


def _awaiting(action: Action) -> list[Review]:
    reviews = db.session.scalars(select(Review).filter_by(action_id=action.id))
    return [review for review in reviews if not review.recorded]


def _copy(source: Action | Review, review: Review) -> None:
    for name in TERMS:
        setattr(review, name, getattr(source, name))
