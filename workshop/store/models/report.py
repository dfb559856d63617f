"""What the coach has decided about a workshop's report."""

from sqlalchemy import JSON, false
from sqlalchemy.orm import Mapped, mapped_column

from workshop.store import topics
from workshop.store.database import Model, db
from workshop.store.models.keys import announcing, part_of


class ReportSettings(Model):
    """Including private notes is not a stored setting: the coach must ask for them each time."""

    __tablename__ = "report_settings"

    workshop_id: Mapped[int] = part_of("workshops", primary_key=True)
    # Stores what is left out, so that a new table is included by default.
    omitted_tables: Mapped[list[int]] = mapped_column(JSON)
    omitted_sections: Mapped[list[str]] = mapped_column(JSON)
    names: Mapped[bool]
    handout: Mapped[bool]
    # Whether the games' best moments are told too, beside those that were discussed.
    all_moments: Mapped[bool] = mapped_column(server_default=false())
    # None until set for this workshop: the last name and logo saved on this laptop are used.
    coach: Mapped[str | None]
    logo: Mapped[bytes | None]

    changes = announcing(topics.REPORT)


def report_settings(workshop_id: int) -> ReportSettings:
    """The stored row, or the defaults as a row that is not yet in the session."""
    return db.session.get(ReportSettings, workshop_id) or ReportSettings(
        workshop_id=workshop_id,
        omitted_tables=[],
        omitted_sections=[],
        names=False,
        handout=False,
        all_moments=False,
    )
