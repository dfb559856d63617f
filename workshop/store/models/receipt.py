"""Proof that a form was acted on. It is committed with the change, so it outlives a crash."""

from sqlalchemy.orm import Mapped, mapped_column

from workshop.store.database import Model
from workshop.store.models.keys import NEVER_REUSE_IDS, Id


class Receipt(Model):
    """It has no time, device or content, so that it can't tell who sent an anonymous answer."""

    __tablename__ = "receipts"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    key: Mapped[bytes] = mapped_column(unique=True)  # a digest of the address and the form's key
    # What the page was told to do next.
    go: Mapped[str | None]
    refresh: Mapped[bool]
