"""The dot vote. It stores dots per note and dots spent per person, never who chose what."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, func, select, update
from sqlalchemy.orm import aliased

from workshop.debrief import notes
from workshop.games.contract import Refusal
from workshop.store import topics
from workshop.store.changes import touch
from workshop.store.database import db
from workshop.store.log import Stale
from workshop.store.models import Ballot, Debrief, Note, Participant, Pass, Vote, Workshop

MOST_DOTS = 10
MOST_CANDIDATES = 100


class Choice(NamedTuple):
    id: int  # the note's id
    text: str
    dots: int


def last_vote(debrief: Debrief) -> Vote | None:
    return db.session.scalar(select(Vote).filter_by(debrief_id=debrief.id).order_by(Vote.id.desc()))


def open_vote(debrief: Debrief) -> Vote | None:
    vote = last_vote(debrief)
    return vote if vote and not vote.closed else None


def call_vote(debrief: Debrief, among: notes.Notes, allowance: int) -> Vote:
    """Open a vote among these notes, and reset their dots to zero."""
    if open_vote(debrief):
        raise Refusal("vote.already_open")
    number = notes.count(among)
    if not 2 <= number <= MOST_CANDIDATES:
        raise Refusal("vote.wrong_number", limit=MOST_CANDIDATES, n=number)
    vote = Vote(workshop_id=debrief.workshop_id, debrief_id=debrief.id, allowance=allowance)
    db.session.add(vote)
    db.session.flush()
    for candidate in notes.read(among):
        for note in (candidate, *candidate.merged):
            note.vote_id, note.votes = vote.id, 0
    return vote


_other = aliased(Note)
_merged = select(func.coalesce(func.sum(_other.votes), 0)).where(_other.merged_into_id == Note.id)
_DOTS = Note.votes + _merged.scalar_subquery()


def choices(workshop: Workshop, vote: Vote) -> list[Choice]:
    """The vote's notes, oldest first. It runs at every ballot, so it loads columns, not objects."""
    candidates = notes.for_projector(workshop).where(Note.vote_id == vote.id)
    columns = candidates.with_only_columns(Note.id, Note.text, _DOTS)
    return [Choice(*row) for row in db.session.execute(columns)]


def ranked(standing: Sequence[Choice]) -> list[Choice]:
    return sorted(standing, key=lambda choice: -choice.dots)


def cast(vote: Vote, voter: Participant, dots: Sequence[int]) -> bool:
    """Record a ballot: `dots` has a note id for each dot. False if this person already voted."""
    if db.session.get(Ballot, (vote.id, voter.id)):
        return False
    if vote.closed:
        raise Refusal("vote.is_closed")
    if not 1 <= len(dots) <= vote.allowance:
        raise Refusal("vote.wrong_dots", n=vote.allowance)
    for note_id, number in Counter(dots).items():
        add_dots(vote, note_id, number)
    db.session.add(Ballot(vote_id=vote.id, participant_id=voter.id, spent=len(dots)))
    return True


def withdraw(vote: Vote, voter: Participant, dots: Sequence[int]) -> None:
    """Take a ballot back. Its dots aren't stored, so the caller must check that `dots` is true."""
    ballot = db.session.get(Ballot, (vote.id, voter.id))
    if not ballot:
        return
    if vote.closed:
        raise Refusal("vote.is_closed")
    for note_id, number in Counter(dots).items():
        add_dots(vote, note_id, -number)
    db.session.delete(ballot)
    db.session.flush()  # so that another ballot can take its place at once


# A direct UPDATE: changing a Note object would redraw every list of notes at each ballot.
_ADD_DOTS = (
    update(Note)
    .where(Note.id == bindparam("note"), Note.vote_id == bindparam("vote"))
    .values(votes=func.max(0, Note.votes + bindparam("dots")))
)


def add_dots(vote: Vote, note_id: int, number: int) -> None:
    """Add or remove dots: a ballot's, or those the coach counted for people with no phone."""
    values = {"note": note_id, "vote": vote.id, "dots": number}
    if not db.session.connection().execute(_ADD_DOTS, values).rowcount:
        raise Stale
    touch(vote.workshop_id, topics.VOTES)


def turnout(vote: Vote) -> tuple[int, int]:
    """How many have voted, and how many have a phone to vote with."""
    voted = db.session.scalar(select(func.count()).where(Ballot.vote_id == vote.id)) or 0
    return voted, max(voted, phones_in(vote.workshop_id))


def phones_in(workshop_id: int) -> int:
    passes = select(func.count(Pass.id)).filter_by(
        workshop_id=workshop_id, kind="participant", pending=False
    )
    return db.session.scalar(passes) or 0


def last_vote_id_of(voter: Participant) -> int | None:
    return db.session.scalar(select(func.max(Ballot.vote_id)).filter_by(participant_id=voter.id))
