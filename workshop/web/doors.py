"""Every screen stands behind one door, which decides who comes in and with what."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from flask import Blueprint, abort, g
from sqlalchemy import select

from workshop.store import topics
from workshop.store.database import Model, db
from workshop.store.models.people import Pass
from workshop.store.models.table import Table
from workshop.store.models.workshop import Workshop
from workshop.web.visitor import held_pass, is_coach, runs_workshop

Row = TypeVar("Row", bound=Model)
Arguments = dict[str, Any]


@dataclass(frozen=True)
class Door:
    prefix: str
    # Refuses the visitor, or turns the ids in the URL into the rows that the view is given.
    admit: Callable[[Arguments], None]


SCREENS: dict[str, tuple[Blueprint, Door]] = {}


def screen(name: str, door: Door) -> Blueprint:
    if name in SCREENS:
        raise ValueError(f"Two screens are named {name}")
    blueprint = Blueprint(name, __name__, url_prefix=door.prefix)
    SCREENS[name] = blueprint, door
    return blueprint


def found(model: type[Row], row_id: int | str) -> Row:
    row = db.session.get(model, row_id) or abort(404)
    # The session forgets a row that nobody holds, and the next region would load it again.
    g.setdefault("found", set()).add(row)
    return row


def owned(model: type[Row], row_id: int | None, workshop: Workshop) -> Row:
    """A row that a URL or a form names, if it belongs to this workshop."""
    return db.session.scalar(select(model).filter_by(id=row_id, workshop_id=workshop.id)) or abort(
        404
    )


def _anyone(arguments: Arguments) -> None:
    pass


def _coach(arguments: Arguments) -> None:
    if not is_coach():
        abort(403)
    if "workshop" in arguments:
        _enter(arguments)


def _coach_or_tablet(arguments: Arguments) -> None:
    if not is_coach():
        _by(held_pass("tablet", arguments["workshop"]))
    _enter(arguments)


def _host(arguments: Arguments) -> None:
    table = db.session.get(Table, arguments["table"]) or abort(404 if is_coach() else 403)
    if not is_coach():
        _by(
            held_pass("tablet", table.workshop_id) or held_pass("host", table.workshop_id, table.id)
        )
    arguments["table"], g.workshop = table, table.workshop
    g.room_lang = None if runs_workshop(table.workshop_id) else g.workshop.language


def _participant(arguments: Arguments) -> None:
    access = _by(held_pass("participant", arguments.pop("workshop")))
    if access.pending or not access.participant:
        abort(403)
    arguments["me"], g.workshop = access.participant, access.participant.workshop
    g.access.add(topics.person(access.participant.id))
    g.room_lang = g.workshop.language


def _projector(arguments: Arguments) -> None:
    with_token = select(Workshop).filter_by(projector_token=arguments.pop("token"))
    arguments["workshop"] = g.workshop = db.session.scalar(with_token) or abort(403)
    g.lang = g.workshop.language


def _by(access: Pass | None) -> Pass:
    if access is None:
        abort(403)
    g.access.add(topics.device(access.id))
    return access


def _enter(arguments: Arguments) -> None:
    arguments["workshop"] = g.workshop = found(Workshop, arguments["workshop"])
    if "table" in arguments:
        arguments["table"] = owned(Table, arguments["table"], g.workshop)


# Anyone who reaches the server.
OPEN = Door("", _anyone)
# The coach, at the laptop. `<id:workshop>` and `<id:table>` in a route become rows.
LAPTOP = Door("", _coach)
# The coach, at the laptop or on a paired tablet. Views get `workshop`, and `table` if named.
CONSOLE = Door("/w/<id:workshop>", _coach_or_tablet)
# Whoever runs a table: its scribe or Consultant, or the coach. Views get `table`.
TABLE = Door("/t/<id:table>", _host)
# A participant's phone. Views get `me`.
PHONE = Door("/me/<id:workshop>", _participant)
# Whoever has the projector's link, and no cookie adds to it. Views get `workshop`.
PROJECTOR = Door("/wall/<token>", _projector)
