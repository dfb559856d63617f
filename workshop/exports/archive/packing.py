"""From the database to an archive."""

from collections.abc import Sequence
from typing import Any, TypeVar

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from workshop.content.texts import Translator
from workshop.debrief.guides import usual_guide_id
from workshop.debrief.library import library
from workshop.exports import progress
from workshop.exports.archive import shapes
from workshop.exports.archive.file import zipped
from workshop.exports.report.signature import signature_of
from workshop.exports.snapshot import snapshot
from workshop.store import models
from workshop.store.database import db
from workshop.store.models import report_settings
from workshop.store.models.brief import brief_of, lesson_list_of, note_key, practice_key

Shape = TypeVar("Shape", bound=shapes.Shape)

NOTE_PARTS = (models.Note.events, models.Note.practices, models.Note.candidacies, models.Note.photo)


def pack(workshop: models.Workshop, t: Translator) -> bytes:
    progress.reach("gathering")
    with snapshot():  # a move or a note may arrive while the lists are being read
        packer = Packer(workshop)
        archive = packer.archive(t)
    progress.reach("writing")
    return zipped(archive, packer.photos)


class Packer:
    def __init__(self, workshop: models.Workshop) -> None:
        self.workshop = workshop
        self.photos: dict[str, bytes] = {}  # by their names in the zip
        self.settings = report_settings(workshop.id)
        self.lists = {
            "participants": self.rows(models.Participant),
            "tables": self.rows(models.Table),
            "debriefs": self.rows(models.Debrief),
            "moments": self.rows(models.KeptMoment),
            "questions": self.rows(models.Question),
            "votes": self.rows(models.Vote),
            "notes": self.rows(models.Note, *map(selectinload, NOTE_PARTS)),
        }
        self.positions = {
            name: {row.id: position for position, row in enumerate(rows)}
            for name, rows in self.lists.items()
        }

    def rows(self, model: Any, *options: Any) -> Sequence[Any]:
        rows = select(model).filter_by(workshop_id=self.workshop.id).order_by(model.id)
        return db.session.scalars(rows.options(*options)).all()

    def shaped(self, shape: type[Shape], row: object, **given: object) -> Shape:
        """Build a shape from a row. Fields that aren't given come from columns of the same name."""
        for name in shape.model_fields.keys() - given.keys():
            if name in shapes.REFERENCES:
                row_id = getattr(row, f"{name}_id")
                given[name] = row_id and self.positions[shapes.REFERENCES[name]][row_id]
            else:
                given[name] = getattr(row, name)
        return shape(**given)

    def each(self, shape: type[Shape], rows: Sequence[object]) -> list[Shape]:
        return [self.shaped(shape, row) for row in rows]

    def archive(self, t: Translator) -> shapes.Archive:
        notes = [self.note(note) for note in self.lists["notes"]]
        actions = self.each(shapes.Action, self.rows(models.Action))
        cited = {key for note in notes for key in note.practices}
        reviews = self.each(shapes.Review, self.rows(models.Review))
        for tried in (actions, reviews):
            cited.update(each.practice_id for each in tried if each.practice_id)
        own = (
            select(models.OwnPractice)
            .where(models.OwnPractice.id.in_(cited))
            .order_by(models.OwnPractice.id)
        )
        signature = signature_of(self.workshop.id)
        return shapes.Archive(
            format=shapes.FORMAT,
            version=shapes.VERSION,
            notice=t("archive.notice"),
            workshop=self.shaped(shapes.Workshop, self.workshop),
            report=self.shaped(
                shapes.Report, self.settings, coach=signature.coach, logo=signature.logo
            ),
            participants=self.each(shapes.Participant, self.lists["participants"]),
            placements=self.each(shapes.Placement, self.rows(models.Placement)),
            apart=self.each(shapes.Apart, self.rows(models.Apart)),
            agenda=self.each(shapes.AgendaStep, self.rows(models.AgendaStep)),
            tables=[self.table(table) for table in self.lists["tables"]],
            debriefs=self.each(shapes.Debrief, self.lists["debriefs"]),
            moments=self.each(shapes.Moment, self.lists["moments"]),
            questions=self.each(shapes.Question, self.lists["questions"]),
            votes=[self.vote(vote) for vote in self.lists["votes"]],
            notes=notes,
            actions=actions,
            practices=self.each(shapes.Practice, db.session.scalars(own).all()),
            guides=self.each(shapes.OwnGuide, self.own_guides()),
            brief=self.brief(),
            ratings=[self.rating(rating) for rating in self.rows(models.Rating)],
            reviews=reviews,
        )

    def brief(self) -> shapes.Brief:
        brief, chosen = brief_of(self.workshop.id), lesson_list_of(self.workshop.id).lessons
        notes = {note_key(note_id): at for note_id, at in self.positions["notes"].items()}
        practices = {practice_key(key): key for key in library(self.workshop.language)}
        lessons = [
            shapes.Lesson(note=notes.get(key), practice_id=practices.get(key), title=title)
            for key, title in chosen or ()
            if key in notes or key in practices
        ]
        return self.shaped(shapes.Brief, brief, lessons=None if chosen is None else lessons)

    def rating(self, rating: models.Rating) -> shapes.Rating:
        raters = select(models.Rater).filter_by(rating_id=rating.id)
        rows = db.session.scalars(raters.order_by(models.Rater.participant_id)).all()
        return self.shaped(shapes.Rating, rating, raters=self.each(shapes.Rater, rows))

    def own_guides(self) -> Sequence[models.OwnGuide]:
        """Those that the agenda or a debrief names, or that a table would be debriefed with."""
        named = {row.guide_id for row in (*self.rows(models.AgendaStep), *self.lists["debriefs"])}
        named.update(usual_guide_id(table.game, [table]) for table in self.lists["tables"])
        own = select(models.OwnGuide).where(models.OwnGuide.id.in_(named))
        return db.session.scalars(own.order_by(models.OwnGuide.id)).all()

    def table(self, table: models.Table) -> shapes.Table:
        entries = select(models.Entry).filter_by(table_id=table.id).order_by(models.Entry.number)
        return self.shaped(
            shapes.Table,
            table,
            in_report=table.id not in self.settings.omitted_tables,
            seats=self.each(shapes.Seat, [seat for seat in table.seats if not seat.pending]),
            log=self.each(shapes.Entry, db.session.scalars(entries).all()),
        )

    def vote(self, vote: models.Vote) -> shapes.Vote:
        ballots = (
            select(models.Ballot).filter_by(vote_id=vote.id).order_by(models.Ballot.participant_id)
        )
        return self.shaped(
            shapes.Vote, vote, ballots=self.each(shapes.Ballot, db.session.scalars(ballots).all())
        )

    def note(self, note: models.Note) -> shapes.Note:
        events = sorted(note.events, key=lambda link: (link.table_id, link.event_id))
        stood = self.each(shapes.Candidate, sorted(note.candidacies, key=lambda c: c.vote_id))
        links = sorted(note.practices, key=lambda link: link.practice_id)
        return self.shaped(
            shapes.Note,
            note,
            answers=note.question_id and self.positions["questions"][note.question_id],
            vote=stood[-1].vote if stood else None,
            votes=stood[-1].dots if stood else 0,
            earlier_votes=stood[:-1],
            events=self.each(shapes.Citation, events),
            practices=[link.practice_id for link in links],
            borrowed_practices=[link.practice_id for link in links if link.borrowed],
            unaccepted_practices=[link.practice_id for link in links if not link.accepted],
            photo=self.photo(note.photo) if note.photo else None,
        )

    def photo(self, photo: models.Photo) -> str:
        name = f"photos/{len(self.photos) + 1}.jpg"
        self.photos[name] = photo.jpeg
        return name
