"""A practice that the coach added to the library. It is available in all their workshops."""

import secrets

from sqlalchemy.orm import Mapped, mapped_column

from workshop.store.database import Model


class OwnPractice(Model):
    __tablename__ = "own_practices"

    # Random, so that a practice can keep its id when an archive is opened on another laptop.
    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: f"own-{secrets.token_hex(6)}")
    name: Mapped[str]
    summary: Mapped[str] = mapped_column(default="")
    problem: Mapped[str] = mapped_column(default="")
    signs: Mapped[str] = mapped_column(default="")
    experiment: Mapped[str] = mapped_column(default="")
    misuse: Mapped[str] = mapped_column(default="")
    reading: Mapped[str] = mapped_column(default="")
