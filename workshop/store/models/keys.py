"""The columns that most models share."""

from typing import Annotated

from sqlalchemy import ForeignKey
from sqlalchemy.orm import mapped_column

Id = Annotated[int, mapped_column(primary_key=True)]
WorkshopId = Annotated[
    int, mapped_column(ForeignKey("workshops.id", ondelete="CASCADE"), index=True)
]
TableId = Annotated[int, mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), index=True)]
ParticipantId = Annotated[
    int, mapped_column(ForeignKey("participants.id", ondelete="CASCADE"), index=True)
]

# An id is never used twice, so an old link or cookie can't reach a newer row.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
