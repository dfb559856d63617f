"""From an archive to a new workshop.

All the slow work is staged in a database of its own, with no lock held. merging.py does the rest.
"""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from workshop.content.guides import PAUSE
from workshop.content.written_guides import to_json
from workshop.debrief import leading
from workshop.debrief.older import complete_record
from workshop.exports import progress
from workshop.exports.archive import shapes
from workshop.exports.archive.checking import check
from workshop.exports.archive.file import photos_in, unzipped
from workshop.exports.archive.merging import Staged, add_to_library, merge
from workshop.exports.bare_app import bare_app
from workshop.exports.snapshot import driver
from workshop.plugin import plugins
from workshop.room import secrecy
from workshop.store import models
from workshop.store.database import Model, db
from workshop.store.models.brief import note_key, practice_key

STAGED_ID = 1

# The fields of a note that are no plain column of its row.
NOTE_PARTS = (
    *("merged_into", "theme", "answers", "vote", "votes", "earlier_votes"),
    *("events", "practices", "borrowed_practices", "unaccepted_practices", "photo"),
)


def restore(file: bytes) -> models.Workshop:
    """The caller commits."""
    with TemporaryDirectory() as folder:
        return merge(stage(file, Path(folder)))


def stage_file(file: Path) -> Staged:
    return stage(file.read_bytes(), file.parent)


def stage(file: bytes, folder: Path) -> Staged:
    progress.reach("unpacking")
    archive = unzipped(file)
    progress.reach("checking")
    check(archive)
    photos = photos_in(file, archive)
    progress.reach("preparing")
    staged = Staged(
        folder,
        STAGED_ID,
        archive.workshop.language,
        [dict(practice) for practice in archive.practices],
        {own.id: own.written.guide() for own in archive.guides},
    )
    with bare_app(folder, plugins().values()):
        # A draft needs no protection against a crash.
        driver().executescript("PRAGMA synchronous=OFF; PRAGMA journal_mode=MEMORY; BEGIN")
        Model.metadata.create_all(db.session.connection(), checkfirst=False)
        add_to_library(staged)
        Restorer(archive, photos).restore()
        db.session.commit()
    return staged


class Restorer:
    def __init__(self, archive: shapes.Archive, photos: dict[int, models.Photo]) -> None:
        self.archive, self.photos = archive, photos
        self.workshop = models.Workshop(id=STAGED_ID, **dict(archive.workshop))
        # The new rows of each of the archive's lists, in its order.
        self.rows: dict[str, list[Any]] = {}

    def columns(self, shape: shapes.Shape, *but: str) -> dict[str, Any]:
        columns = {}
        for name, value in shape:
            if name in but:
                continue
            if name not in shapes.REFERENCES:
                columns[name] = value
            elif value is not None:
                columns[f"{name}_id"] = self.rows[shapes.REFERENCES[name]][value].id
        return columns

    def add(self, name: str, model: type, *but: str) -> Iterable[tuple[Any, Any]]:
        """Insert one of the archive's lists. Return each item paired with its new row."""
        items = getattr(self.archive, name)
        self.rows[name] = [
            model(workshop_id=self.workshop.id, **self.columns(item, *but)) for item in items
        ]
        db.session.add_all(self.rows[name])
        db.session.flush()
        return zip(items, self.rows[name], strict=True)

    def restore(self) -> None:
        db.session.add(self.workshop)
        db.session.flush()
        self.add("participants", models.Participant)
        self.add("placements", models.Placement)
        self.add("apart", models.Apart)
        self.add("agenda", models.AgendaStep)
        self.add_tables()
        self.add_debriefs()
        for vote, row in self.add("votes", models.Vote, "ballots"):
            db.session.add_all(
                models.Ballot(vote_id=row.id, **self.columns(b)) for b in vote.ballots
            )
        self.add_notes()
        for position, photo in self.photos.items():
            self.rows["notes"][position].photo = photo
        self.add("actions", models.Action)
        self.add("reviews", models.Review)
        for rating, row in self.add("ratings", models.Rating, "raters"):
            db.session.add_all(
                models.Rater(rating_id=row.id, **self.columns(each)) for each in rating.raters
            )
        self.add_brief()
        if self.archive.version == 1:
            self.guess_reveals()
        complete_record()

    def add_tables(self) -> None:
        omitted = []
        for table, row in self.add("tables", models.Table, "in_report", "seats", "log"):
            if not table.in_report:
                omitted.append(row.id)
            for number, entry in enumerate(table.log, 1):
                db.session.add(models.Entry(table=row, number=number, **entry.model_dump()))
            for seat in table.seats:
                sitter = self.rows["participants"][seat.participant]
                db.session.add(models.Seat(table=row, participant=sitter, **self.columns(seat)))
        db.session.add(
            models.ReportSettings(
                workshop_id=self.workshop.id,
                omitted_tables=omitted,
                handout=False,
                **dict(self.archive.report),
            )
        )

    def add_debriefs(self) -> None:
        debriefs = self.add("debriefs", models.Debrief, "asked", "guide")
        self.add("moments", models.KeptMoment)
        self.add("questions", models.Question)
        for debrief, row in debriefs:
            row.asked_id = self.id_in("questions", debrief.asked)
            row.guide = to_json(debrief.guide.guide()) if debrief.guide else None

    def add_brief(self) -> None:
        def key_of(lesson: shapes.Lesson) -> str:
            note_id = self.id_in("notes", lesson.note)
            return note_key(note_id) if note_id else practice_key(lesson.practice_id or "")

        brief, own = self.archive.brief, {"workshop_id": self.workshop.id}
        db.session.add(models.Brief(**own, **self.columns(brief, "lessons")))
        if brief.lessons is not None:
            lessons = [[key_of(lesson), lesson.title] for lesson in brief.lessons]
            db.session.add(models.LessonList(**own, lessons=lessons))

    def id_in(self, name: str, position: int | None) -> int | None:
        return None if position is None else self.rows[name][position].id

    def guess_reveals(self) -> None:
        """Version 1 doesn't say which results the room saw: those that were debriefed, surely."""
        for debrief in self.rows["debriefs"]:
            if debrief.finished and debrief.length != PAUSE:
                secrecy.reveal(*leading.tables_of(self.workshop, debrief))

    def add_notes(self) -> None:
        for note, row in self.add("notes", models.Note, *NOTE_PARTS):
            row.merged_into_id = self.id_in("notes", note.merged_into)
            row.theme_id = self.id_in("notes", note.theme)
            row.question_id = self.id_in("questions", note.answers)
            if note.stood_in and self.archive.votes:
                row.candidacies = [models.Candidate(**self.columns(each)) for each in note.stood_in]
            db.session.add_all(
                models.NoteEvent(note_id=row.id, **self.columns(e)) for e in note.events
            )
            db.session.add_all(
                models.NotePractice(
                    note_id=row.id,
                    practice_id=key,
                    borrowed=key in note.borrowed_practices,
                    accepted=key not in note.unaccepted_practices,
                )
                for key in note.practices
            )
