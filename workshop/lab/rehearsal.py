"""A workshop of the coach's own, with one table where everyone else is a bot."""

from sqlalchemy import select

from workshop.content.texts import Translator
from workshop.room import joining
from workshop.store.database import db
from workshop.store.erasing import erase
from workshop.store.models import Workshop


def latest() -> Workshop | None:
    newest_first = select(Workshop).filter_by(rehearsal=True).order_by(Workshop.id.desc())
    return db.session.scalars(newest_first).first()


def fresh_workshop(t: Translator) -> Workshop:
    """A new rehearsal workshop. Earlier rehearsals are erased."""
    while old := latest():
        erase(old)
    workshop = Workshop(title=t("rehearsal.title"), language=t.lang, rehearsal=True)
    db.session.add(workshop)
    db.session.flush()
    joining.add_participant(workshop, t("rehearsal.player"))
    return workshop
