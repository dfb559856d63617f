"""What the coach has decided about a workshop's report."""

from collections.abc import Iterable

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from workshop.store import topics
from workshop.store.database import Model, db
from workshop.store.topics import Change


class ReportSettings(Model):
    """Private notes are not among them: they must be asked for each time."""

    __tablename__ = "report_settings"

    workshop_id: Mapped[int] = mapped_column(
        ForeignKey("workshops.id", ondelete="CASCADE"), primary_key=True
    )
    # What is left out rather than what is in, so that a new table is in.
    omitted_tables: Mapped[list[int]] = mapped_column(JSON)
    omitted_sections: Mapped[list[str]] = mapped_column(JSON)
    names: Mapped[bool]
    handout: Mapped[bool]
    # None until this workshop has its own: the laptop's last ones then serve.
    coach: Mapped[str | None]
    logo: Mapped[bytes | None]

    def changes(self) -> Iterable[Change]:
        return [(self.workshop_id, topics.REPORT)]


def report_settings(workshop_id: int) -> ReportSettings:
    """The stored row, or the defaults as a row that is not yet in the session."""
    return db.session.get(ReportSettings, workshop_id) or ReportSettings(
        workshop_id=workshop_id, omitted_tables=[], omitted_sections=[], names=False, handout=False
    )
