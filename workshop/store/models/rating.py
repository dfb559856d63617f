"""The scale from 1 to 5, as it was put to the room."""

import re
from collections.abc import Iterable

from sqlalchemy import JSON, inspect
from sqlalchemy.orm import Mapped, mapped_column

from workshop.store import topics
from workshop.store.database import Model
from workshop.store.models.keys import NEVER_REUSE_IDS, Id, WorkshopId, part_of
from workshop.store.topics import Change

SCALE = range(1, 6)


class Rating(Model):
    """Only totals are stored, so no answer can be traced to a person."""

    __tablename__ = "ratings"
    unstamped = ("phones", "words", "closed")
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    workshop_id: Mapped[WorkshopId]
    statement: Mapped[str] = mapped_column(default="")  # empty for the return on time invested
    closed: Mapped[bool] = mapped_column(default=False)
    # For each mark, from 1, how many gave it.
    phones: Mapped[list[int]] = mapped_column(JSON, default=lambda: [0] * len(SCALE))
    hands: Mapped[list[int]] = mapped_column(JSON, default=lambda: [0] * len(SCALE))
    # From phones, in alphabetical order, which doesn't tell who sent which.
    words: Mapped[list[str]] = mapped_column(JSON, default=list)
    heard: Mapped[str] = mapped_column(default="")  # the words said aloud, as the coach typed them

    @property
    def counts(self) -> list[int]:
        return [sum(pair) for pair in zip(self.phones, self.hands, strict=True)]

    @property
    def all_words(self) -> list[str]:
        heard = (word.strip() for word in re.split("[,;،、，]", self.heard))
        return [*self.words, *filter(None, heard)]

    def changes(self) -> Iterable[Change]:
        yield self.workshop_id, topics.RATINGS
        # Phones show no totals, so one phone's answer doesn't redraw the others.
        if not inspect(self).attrs.phones.history.deleted:
            yield self.workshop_id, topics.RATINGS_ON_PHONES


class Rater(Model):
    """Records that someone answered, but never what."""

    __tablename__ = "raters"
    # Without a rowid, the order in which people answered is not stored either.
    __table_args__ = ({"sqlite_with_rowid": False},)

    rating_id: Mapped[int] = part_of("ratings", primary_key=True)
    participant_id: Mapped[int] = part_of("participants", primary_key=True, index=True)
