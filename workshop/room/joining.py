"""Who may take a name or a seat, and when someone must agree first."""

from sqlalchemy import func, select

from workshop.games.contract import Refusal
from workshop.room import agenda, namesakes
from workshop.room.secrecy import holds_secrets
from workshop.store import limits
from workshop.store.database import db
from workshop.store.log import log_of
from workshop.store.models import Participant, Pass, Seat, Table, Workshop


def add_participant(workshop: Workshop, name: str) -> Participant:
    """A namesake gets a number here, so that every screen tells the two apart."""
    count = select(func.count()).where(Participant.workshop_id == workshop.id)
    if (db.session.scalar(count) or 0) >= limits.PARTICIPANTS:
        raise Refusal("errors.too_many_participants", limit=limits.PARTICIPANTS)
    participant = Participant(name=namesakes.free_name(workshop, name), workshop=workshop)
    db.session.add(participant)
    db.session.flush()
    return participant


def with_phone(workshop: Workshop) -> set[int | None]:
    """The ids of the participants who have joined."""
    passes = select(Pass.participant_id).filter_by(workshop_id=workshop.id, pending=False)
    return set(db.session.scalars(passes.filter_by(kind="participant")))


def find_or_add(workshop: Workshop, name: str) -> Participant | None:
    """Who typed this name on a phone: someone expected, or someone new. None if we must ask."""
    if not namesakes.alike(workshop.participants, name):
        return add_participant(workshop, name)
    # Looked up twice, so that "Ana" also finds her namesake "Ana (2)".
    same = [person for person in namesakes.listed(workshop, [name, name]) if person]
    return same[0] if len(same) == 1 and not same[0].has_phone else None


def present_seat(participant: Participant) -> Seat | None:
    """Their seat at the newest table, so that a new game takes over their phone.

    A table that was opened ahead of its turn waits for it.
    """
    by_age = sorted(participant.seats, key=lambda seat: seat.table_id)
    newest = {seat.table.game: seat for seat in by_age}
    if len(newest) < 2:
        return next(iter(newest.values()), None)
    game, ahead = agenda.games_now_and_ahead(participant.workshop)
    statuses = {seat: log_of(seat.table).status for seat in newest.values()}
    playing = any(status.dealt and not status.over for status in statuses.values())
    return max(
        statuses,
        key=lambda seat: (
            seat.table.game not in ahead,
            seat.table.game == game and not statuses[seat].over,
            statuses[seat].dealt or not playing,
            seat.table_id,
        ),
    )


def scribe_of(table: Table) -> Participant | None:
    """Who enters the cards of a paper table: the first person who sat down to play there."""
    playing = (seat for seat in table.seats if seat.place is not None and not seat.pending)
    return next((seat.participant for seat in playing), None)


def claim(participant: Participant) -> Pass:
    """A new pass for the participant. It needs consent if they already have a phone or a secret."""
    secret = any(not seat.pending and holds_secrets(seat.table) for seat in participant.seats)
    for access in participant.passes:
        if access.kind == "refused" and access.table_id is None:
            db.session.delete(access)
        elif access.pending and not would_host(access):
            access.kind = "refused"  # one phone at a time waits for a name
    return Pass(
        workshop_id=participant.workshop_id,
        kind="participant",
        participant=participant,
        pending=participant.has_phone or secret,
    )


def seat(participant: Participant, table: Table, place: int | None, *, host: bool = False) -> Seat:
    """Seat someone, with consent already given."""
    _check_room(participant, table, place)
    held = next((seat for seat in participant.seats if seat.table is table), None)
    taken = held or Seat(table=table, participant=participant)
    taken.place, taken.host, taken.pending = place, host, False
    db.session.add(taken)
    if refusal := seat_refusal(participant):
        db.session.delete(refusal)
    return taken


def move(participant: Participant, table: Table, place: int | None) -> Seat:
    """Seat someone, and delete their other seats except at older tables whose game is over."""
    for other in participant.seats:
        past = other.table_id < table.id and log_of(other.table).status.over
        if other.table is not table and not past:
            db.session.delete(other)
    return seat(participant, table, place)


def ask_for_seat(participant: Participant, table: Table, place: int | None) -> Seat:
    present = present_seat(participant)
    if present and not present.pending and holds_secrets(present.table):
        raise Refusal("seats.already_playing")
    if log_of(table).status.over:
        raise Refusal("seats.game_over")
    asked = move(participant, table, place)
    asked.pending = holds_secrets(table)
    return asked


def free_lost_places(table: Table) -> None:
    """A move or an undo may leave a table with fewer places. Those who held one choose again."""
    places = len(log_of(table).status.places)
    for held in table.seats:
        if held.place is not None and held.place >= places:
            db.session.delete(held)


def seat_refusal(participant: Participant) -> Pass | None:
    """Kept from the refusal of a seat until they take another, or ask for one."""
    return next((p for p in participant.passes if p.kind == "refused" and p.table_id), None)


def holders(table: Table, place: int | None) -> list[Participant]:
    return [seat.participant for seat in table.seats if seat.place == place and not seat.pending]


def requests(workshop_id: int) -> list[Seat | Pass]:
    """The seats and the passes that wait for someone's consent."""
    seats = select(Seat).join(Seat.table).where(Table.workshop_id == workshop_id, Seat.pending)
    claims = select(Pass).filter_by(workshop_id=workshop_id, pending=True)
    claims = claims.where(Pass.kind.in_(("participant", "would-host")))
    return [*db.session.scalars(seats), *db.session.scalars(claims)]


def hosted_tables(workshop: Workshop) -> list[Table]:
    """Those in play that someone runs from a device of their own."""
    passes = select(Pass.table_id).filter_by(workshop_id=workshop.id, kind="host")
    hosted = set(db.session.scalars(passes.where(Pass.token.is_not(None))))
    return [t for t in workshop.tables if t.id in hosted and not log_of(t).status.over]


def ask_to_host(table: Table, person: Participant | None = None) -> Pass:
    """A host's screen shows every secret, so the coach must agree. One request waits at a time."""
    for earlier in db.session.scalars(select(Pass).filter_by(kind="would-host", table_id=table.id)):
        db.session.delete(earlier)
    return Pass(
        workshop_id=table.workshop_id,
        kind="would-host",
        participant=person,
        table_id=table.id,
        pending=True,
    )


def would_host(request: Seat | Pass) -> bool:
    return isinstance(request, Pass) and request.kind == "would-host"


def seat_at_stake(request: Seat | Pass) -> Seat | None:
    if isinstance(request, Seat):
        return request
    present = present_seat(request.participant) if request.participant else None
    return present if present and not present.pending else None


def answer(request: Seat | Pass, agreed: bool) -> None:
    if not agreed:
        _refuse(request)
    elif isinstance(request, Seat):
        seat(request.participant, request.table, request.place)
    elif would_host(request):
        request.kind, request.participant, request.pending = "host", None, False
    else:
        # The new phone takes over from the old one.
        for other in request.participant.passes if request.participant else ():
            if other is not request:
                db.session.delete(other)
        request.pending = False


def _refuse(request: Seat | Pass) -> None:
    """A pass of the kind "refused" opens nothing. It is there so that the phone can be told."""
    if isinstance(request, Pass):
        request.kind = "refused"
        return
    person = request.participant
    db.session.add(
        Pass(
            workshop_id=person.workshop_id,
            kind="refused",
            participant=person,
            table_id=request.table_id,
            pending=True,
        )
    )
    db.session.delete(request)


def _check_room(participant: Participant, table: Table, place: int | None) -> None:
    if place is None:
        return
    log = log_of(table)
    if not 0 <= place < len(log.status.places):
        raise Refusal("seats.no_such_place")
    others = [holder for holder in holders(table, place) if holder is not participant]
    if len(others) >= log.game.phones_per_place:
        name = log.status.places[place]
        raise Refusal("seats.place_full", place=name, limit=log.game.phones_per_place)
