"""Settings that belong to this laptop rather than to a workshop."""

from sqlalchemy.orm import Mapped, mapped_column

from workshop.store.database import Model, db


class Setting(Model):
    __tablename__ = "settings"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


def setting(name: str) -> str:
    row = db.session.get(Setting, name)
    return row.value if row else ""


def keep_setting(name: str, value: str) -> None:
    db.session.merge(Setting(name=name, value=value))
