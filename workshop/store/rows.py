"""Rows that a request or a region names."""

from typing import TypeVar

from flask import abort, g
from sqlalchemy import select

from workshop.store.database import Model, db
from workshop.store.models import Workshop

Row = TypeVar("Row", bound=Model)


def get_or_404(model: type[Row], row_id: int | str) -> Row:
    row = db.session.get(model, row_id) or abort(404)
    # SQLAlchemy's session holds rows weakly: keep this one, or the next region would reload it.
    g.setdefault("rows_held", set()).add(row)
    return row


def owned_or_404(model: type[Row], row_id: int | None, workshop: Workshop) -> Row:
    """A row that a URL or a form names, if it belongs to this workshop."""
    query = select(model).filter_by(id=row_id, workshop_id=workshop.id)
    return db.session.scalar(query) or abort(404)
