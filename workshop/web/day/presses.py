"""Taking Next back. A press keeps how the day stood before and after it, whatever it did."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import BaseModel
from sqlalchemy import delete, select

from workshop.debrief import leading, ratings, voting
from workshop.games.contract import Json
from workshop.room import agenda, opening
from workshop.store.database import db
from workshop.store.log import log_of, undo
from workshop.store.models import Debrief, Press, Rating, Table, Timer, Vote, Workshop, timer_of

KEPT = 200


class Standing(BaseModel):
    scene: Json
    steps_begun: int  # and one more once the day is over
    last_moves: dict[int, int]  # by table
    revealed: dict[int, int | None]  # by table
    seats: set[int]
    # The ids of those that are open.
    debrief: int | None
    vote: int | None
    rating: int | None
    timer: tuple[float | None, float, float | None] | None


def _standing(workshop: Workshop) -> Standing:
    db.session.flush()
    steps, timer = agenda.steps_of(workshop), timer_of(workshop.id)
    debrief, rating = leading.under_way(workshop.id), ratings.open_rating(workshop.id)
    vote = voting.open_vote(debrief) if debrief else None
    return Standing(
        scene=workshop.scene,
        steps_begun=len(agenda.begun(steps)) + agenda.is_over(steps),
        last_moves={table.id: log_of(table).steps[-1].number for table in workshop.tables},
        revealed={table.id: table.revealed_step for table in workshop.tables},
        seats={seat.id for table in workshop.tables for seat in table.seats},
        debrief=debrief.id if debrief else None,
        vote=vote.id if vote else None,
        rating=rating.id if rating else None,
        timer=(timer.ends_at, timer.paused_with, timer.counts_up_to) if timer else None,
    )


@contextmanager
def recorded(workshop: Workshop, key: str) -> Iterator[None]:
    before = _standing(workshop).model_dump(mode="json")
    yield
    after = _standing(workshop).model_dump(mode="json")
    db.session.add(Press(workshop_id=workshop.id, key=key, before=before, after=after))
    if too_old := list(keys(workshop))[:-KEPT]:
        db.session.execute(delete(Press).where(Press.id.in_(too_old)))


def keys(workshop: Workshop) -> dict[int, str]:
    """What each press did, by id, oldest first."""
    query = select(Press.id, Press.key).filter_by(workshop_id=workshop.id).order_by(Press.id)
    return {press.id: press.key for press in db.session.execute(query)}


def last(workshop: Workshop) -> Press | None:
    query = select(Press).filter_by(workshop_id=workshop.id).order_by(Press.id.desc())
    return db.session.scalar(query)


def steps_passed(press: Press) -> int:
    return int(press.after["steps_begun"] - press.before["steps_begun"])


def take_back(workshop: Workshop, press: Press) -> list[Table]:
    """All but its steps of the agenda. Returns the tables that have played since: they stay."""
    before, after = Standing(**press.before), Standing(**press.after)
    played_on = [table for table in list(workshop.tables) if not _restore(table, before, after)]
    if before.debrief != after.debrief:
        if begun := leading.under_way(workshop.id):
            leading.finish(begun)
        if ended := db.session.get(Debrief, before.debrief or 0):
            leading.resume(ended)
    if before.vote != after.vote:
        _reopen_vote(workshop, before.vote)
    rating = db.session.get(Rating, before.rating or 0)
    if rating and before.rating != after.rating and not ratings.open_rating(workshop.id):
        ratings.reopen(rating)
    if before.timer != after.timer:
        _restore_timer(workshop, before)
    workshop.scene, workshop.blank = before.scene, False
    db.session.delete(press)
    return played_on


def _restore(table: Table, before: Standing, after: Standing) -> bool:
    if table.id not in after.last_moves:
        return True
    was, became = before.last_moves.get(table.id), after.last_moves[table.id]
    is_as_left = log_of(table).steps[-1].number == became
    if was is None and is_as_left:
        opening.withdraw(table)
    elif was is not None:
        if was != became and is_as_left:
            undo(table, became)
        if after.scene.get("table") == table.id:  # its reveal may have been shown since
            table.revealed_step = before.revealed[table.id]
        for seat in table.seats:
            if seat.id in after.seats - before.seats and is_as_left:
                db.session.delete(seat)
    return was == became or is_as_left


def _reopen_vote(workshop: Workshop, vote_id: int | None) -> None:
    debrief, vote = leading.under_way(workshop.id), db.session.get(Vote, vote_id or 0)
    if debrief and vote and vote is voting.last_vote(debrief):
        vote.closed = False


def _restore_timer(workshop: Workshop, before: Standing) -> None:
    timer = timer_of(workshop.id)
    if before.timer:
        timer = timer or Timer(workshop_id=workshop.id)
        timer.ends_at, timer.paused_with, timer.counts_up_to = before.timer
        db.session.add(timer)
    elif timer:
        db.session.delete(timer)
