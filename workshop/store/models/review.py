"""What a follow-up found of an earlier workshop's actions."""

import datetime

from sqlalchemy.orm import Mapped, mapped_column

from workshop.store import topics
from workshop.store.database import Model
from workshop.store.models.keys import NEVER_REUSE_IDS, Id, WorkshopId, announcing, link_to


class Review(Model):
    """It copies its action, so that the follow-up stays whole without the earlier workshop."""

    __tablename__ = "reviews"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    workshop_id: Mapped[WorkshopId]  # the follow-up
    action_id: Mapped[int | None] = link_to("actions", index=True)
    agreed_on: Mapped[datetime.date]  # the date of the action's workshop
    text: Mapped[str]
    owner: Mapped[str]
    due: Mapped[datetime.date | None]
    sign: Mapped[str]
    practice_id: Mapped[str | None]
    status: Mapped[str] = mapped_column(default="planned")  # as an action's
    outcome: Mapped[str] = mapped_column(default="")
    recorded: Mapped[bool] = mapped_column(default=False)  # or else the room hasn't got to it

    changes = announcing(topics.ACTIONS)
