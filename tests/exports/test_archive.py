import datetime
import io
import json
import random
import zipfile

import pytest
from sqlalchemy import func, select

from tests.helpers.chefs.games import random_move
from tests.helpers.report_workshops import (
    card_table,
    chefs_table,
    exported,
    full_workshop,
    png,
    shared,
)
from workshop.content.files import ROOT
from workshop.content.guides import GENERAL_GUIDE, read_guide
from workshop.content.texts import english, french
from workshop.debrief import leading, moderation, own_guides, ratings, themes
from workshop.debrief.evidence import moments_at
from workshop.debrief.record import keep_moment
from workshop.demo.example import add_demo
from workshop.exports.archive import BYTES, shapes
from workshop.exports.archive.packing import pack
from workshop.exports.archive.restoring import restore
from workshop.exports.report.signature import Signature, sign
from workshop.games.contract import Refusal
from workshop.games.entreprise import moves
from workshop.games.entreprise.setup import Settings
from workshop.plugins.entreprise.content import standard_deck
from workshop.store.database import Model, db
from workshop.store.log import log_of, open_table, play, undo
from workshop.store.models import (
    Action,
    AgendaStep,
    Apart,
    Ballot,
    Brief,
    Candidate,
    Debrief,
    LessonList,
    OwnPractice,
    Pass,
    Placement,
    Review,
    Seat,
    Vote,
    report_settings,
)
from workshop.store.models.brief import note_key, practice_key
from workshop.store.models.setting import keep_setting

VERSION_1 = ROOT / "tests/released/0.1.0/1-in-play.workshop"

# Each of the database's tables, and the shape that archives its rows.
ARCHIVED = {
    "workshops": shapes.Workshop,
    "report_settings": shapes.Report,
    "participants": shapes.Participant,
    "placements": shapes.Placement,
    "apart": shapes.Apart,
    "agenda_steps": shapes.AgendaStep,
    "tables": shapes.Table,
    "seats": shapes.Seat,
    "entries": shapes.Entry,
    "debriefs": shapes.Debrief,
    "kept_moments": shapes.Moment,
    "questions": shapes.Question,
    "votes": shapes.Vote,
    "candidates": shapes.Candidate,
    "ballots": shapes.Ballot,
    "notes": shapes.Note,
    "note_events": shapes.Citation,
    "note_practices": shapes.Shape,
    "actions": shapes.Action,
    "briefs": shapes.Brief,
    "lesson_lists": shapes.Brief,
    "ratings": shapes.Rating,
    "raters": shapes.Rater,
    "reviews": shapes.Review,
    "own_practices": shapes.Practice,
    "own_guides": shapes.OwnGuide,
}
# Told by where an item stands in the archive.
IMPLIED = {
    "seats.table_id",
    "entries.table_id",
    "entries.number",
    "ballots.vote_id",
    "raters.rating_id",
    "candidates.note_id",
    "notes.question_id",
    "note_events.note_id",
    "note_practices.borrowed",
    "note_practices.accepted",
    "note_practices.note_id",
    "note_practices.practice_id",
    "report_settings.omitted_tables",
    "photos",  # as files of the zip
}
LEFT_OUT = {
    "it gives access": {
        "passes",
        "workshops.join_code",
        "workshops.projector_token",
        "seats.pending",
        "report_settings.handout",
    },
    "it is the laptop's, and a game's log has its own cards": {
        "settings",
        "house_decks",
        "own_exercises",
        "kept_questions",
        "receipts",
    },
    "it points into another workshop": {"reviews.action_id"},
    "it is the state of a screen": {
        "timers",
        "workshops.scene",
        "workshops.dark",
        "workshops.blank",
        "workshops.rings",
        "workshops.ticked",
        "presses",
        "agenda_steps.scene_before",
    },
}


@pytest.fixture
def workshop(store):
    """Something of everything, with both games in play and a move undone."""
    workshop = full_workshop()
    ana, bo, *_ = workshop.participants
    paper = card_table(workshop, "In play", over=False)
    undo(paper, play(paper, moves.Lay(0, "humour")).undoable.number)
    settings = Settings(standard_deck(), ("Ours", "Theirs"), on_paper=False, seed=7)
    play(open_table(workshop, "On screen", "entreprise-agile", settings), moves.Deal())
    secret = chefs_table(workshop, "Eyes closed", most_moves=4)
    own = {"workshop_id": workshop.id}
    debrief = Debrief(
        **own, game=paper.game, scope="table", table_id=paper.id, length=30, phase="learned"
    )
    guide = own_guides.add(read_guide(GENERAL_GUIDE))
    cited = OwnPractice(id="own-0123456789ab", name="Walking meetings", summary="Outdoors.")
    store.add_all([debrief, cited, OwnPractice(name="Never cited")])
    store.flush()
    vote = Vote(**own, debrief_id=debrief.id, allowance=3, closed=True)
    store.add(vote)
    top = shared(workshop, "Let us walk", 2, practices=[cited.id])
    moderation.merge(workshop, [top, shared(workshop, "Fresh air", 1, practices=["slack"])])
    about = moments_at([workshop.tables[1]])[0]
    leading.ask(debrief, about=about, names=True)
    leading.file_note(workshop, top, debrief.asked_id)
    leading.note_fact(workshop, keep_moment(about))
    themes.gather(workshop, "Outdoors", [top])
    run_off = Vote(**own, debrief_id=debrief.id, allowance=1, closed=True)
    top.candidacies.append(Candidate(vote=run_off, dots=4))
    shared(workshop, "Sealed until the end", source="observer", table=secret)
    store.add_all(
        [
            Action(**own, text="Walk on Mondays", note_id=top.id, practice_id=cited.id),
            Ballot(vote_id=vote.id, participant_id=bo.id, spent=3),
            Seat(table=secret, participant=bo, place=1),
            Pass(**own, kind="participant", participant=bo, token="a-phones-token"),
            Placement(**own, participant_id=ana.id, game=paper.game, table_number=0),
            Apart(**own, one_id=ana.id, other_id=bo.id),
            AgendaStep(**own, position=0, kind="play", game=paper.game, minutes=45),
            AgendaStep(**own, position=1, kind="debrief", minutes=20, guide_id=guide.id),
        ]
    )
    workshop.goal, workshop.starts_at = "Ship sooner", datetime.time(9, 15)
    lessons = [[note_key(top.id), "Get out more"], [practice_key("limit-wip"), ""]]
    words = {"reading": "Tired", "recommendations": "Rest", "request": "A day"}
    store.add_all([Brief(**own, **words), LessonList(**own, lessons=lessons)])
    earlier = {"agreed_on": workshop.date, "owner": "Ops", "sign": "", "practice_id": cited.id}
    store.add(Review(**own, **earlier, text="Walk", status="mixed", recorded=True))
    ratings.answer(ratings.ask(workshop), ana, 4, "useful")
    ratings.answer(ratings.ask(workshop, "We walk enough"), bo, 2, "")
    sign(workshop.id, Signature("Camille Exemple", png()))
    report_settings(workshop.id).omitted_tables = [paper.id]
    store.commit()
    return workshop


def content_of(archive):
    return json.loads(zipfile.ZipFile(io.BytesIO(archive)).read("workshop.json"))


def zipped(content, name="workshop.json"):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as bundle:
        bundle.writestr(name, content)
    return archive.getvalue()


def changed(path, value):
    """The example archive, with another value at a path such as "notes.0.text"."""
    content = part = content_of(VERSION_1.read_bytes())
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        part = part[key]
    if value is ...:
        del part[last]
    else:
        part[last] = value
    return zipped(json.dumps(content))


def refusal_of(archive):
    with pytest.raises(Refusal) as refused:
        restore(archive)
    db.session.flush()
    for table in Model.metadata.sorted_tables:
        if table.name != "settings":
            assert db.session.scalar(select(func.count()).select_from(table)) == 0
    return english.say(refused.value.phrase)


def test_every_table_and_column_is_archived_or_left_out_on_purpose():
    expected = IMPLIED.union(*LEFT_OUT.values())
    unarchived = set()
    for name, table in Model.metadata.tables.items():
        if name not in ARCHIVED:
            unarchived.add(name)
            continue
        fields = {"id", "workshop_id", *ARCHIVED[name].model_fields}
        fields |= {f"{field}_id" for field in fields & shapes.REFERENCES.keys()}
        unarchived |= {
            f"{name}.{column.name}" for column in table.columns if column.name not in fields
        }
    assert unarchived == expected


def test_a_restored_workshop_gives_the_same_archive_and_the_same_report(workshop):
    archive = pack(workshop, english)
    assert all(content_of(archive).values()), "every list has something to lose"
    keep_setting("coach_name", "Someone else")
    copy = restore(archive)
    db.session.commit()
    db.session.expire_all()
    assert copy.id != workshop.id
    assert content_of(pack(copy, english)) == content_of(archive)
    for kind in ("html", "csv", "jira"):
        assert exported(copy, kind, private=True) == exported(workshop, kind, private=True)


def test_unfinished_games_go_on_from_where_they_were(workshop):
    copy = restore(pack(workshop, english))
    for theirs, ours in zip(workshop.tables, copy.tables, strict=True):
        assert log_of(ours).state == log_of(theirs).state
        assert log_of(ours).undone == log_of(theirs).undone
    table, rng = copy.tables[-1], random.Random(1)
    while not log_of(table).status.over:
        play(table, random_move(log_of(table).state, rng))
    assert b"Sealed until the end" in exported(copy, "md")
    assert b"Sealed until the end" not in exported(workshop, "md")


def test_an_archive_says_whose_it_is_and_holds_no_access(app, workshop):
    archive = pack(workshop, english)
    assert "own copy" in zipfile.ZipFile(io.BytesIO(archive)).read("README.txt").decode()
    text = json.dumps(content_of(archive))
    assert "The sponsor looked bored" in text
    secrets = (workshop.join_code, workshop.projector_token, "a-phones-token", app.secret_key)
    assert [secret for secret in (*secrets, "Never cited") if secret in text] == []


def test_an_archive_of_version_1_opens_for_ever(store):
    markdown = exported(restore(VERSION_1.read_bytes()), "md").decode()
    for words in ("Led by Camille Exemple", "| 1 | Moka | 1 | 2 | 1 | 5 |", "### Walking meetings"):
        assert words in markdown


def test_a_practice_is_added_once_and_never_takes_anothers_name(store):
    store.add(OwnPractice(name="walking meetings"))
    restore(VERSION_1.read_bytes())
    restore(VERSION_1.read_bytes())
    names = set(store.scalars(select(OwnPractice.name)))
    assert names == {"walking meetings", "Walking meetings (2)"}


def test_an_archive_zipped_again_in_its_folder_opens(store):
    content = json.dumps(content_of(VERSION_1.read_bytes()), indent=2).encode("utf-8-sig")
    assert restore(zipped(content, "copy/workshop.json")).title == "Example workshop"


def test_a_wrong_value_is_refused_with_its_place_and_changes_nothing(store):
    causes = [
        ("version", 5, "newer Agile Workshop (format 5"),
        ("brief", {"lessons": [{"note": 99, "practice_id": None, "title": ""}]}, "lessons.0.note"),
        ("format", "other", "not an Agile Workshop archive"),
        ("workshop.title", ..., "workshop.title is missing"),
        ("workshop.date", "2026-02-30", "value of workshop.date"),
        ("notes.0.text", "x" * 5001, "notes.0.text is over the limit of 5000"),
        ("participants", [{"name": "x", "observer": False}] * 301, "over the limit of 300"),
        ("notes.0.votes", -1, "value of notes.0.votes"),
        ("notes.0.events.0.table", 99, "value of notes.0.events.0.table"),
        ("notes.0.merged_into", 0, "value of notes.0.merged_into"),
        ("notes.0.practices", ["slack", "slack"], "notes.0.practices holds something twice"),
        ("practices", [], "practices is wrong"),
        ("debriefs.0.phase", "dessert", "value of debriefs.0"),
        ("report.logo", "AAAA", "value of report.logo"),
        ("tables.0.game", "chess", "doesn’t know: chess"),
        ("tables.0.log.0", ..., "“Window table” can’t be played back (entry 1"),
        ("tables.0.log.1", ..., "“Window table” can’t be played back (entry 2"),
        ("tables.0.log.1.events.0.kind", "teleported", "entry 2"),
        ("tables.2.log.2.events.0.data.card", "joker", "can’t be played back"),
        ("tables.2.log.2.events.0.data.place", 9, "can’t be played back"),
        ("tables.2.log.3.undoes", 1, "“In play” can’t be played back (entry 4"),
        ("tables.4.seats.0.place", 8, "a place that doesn’t exist"),
    ]
    for path, value, cause in causes:
        assert cause in refusal_of(changed(path, value)), path


def test_an_archive_holds_no_more_actions_than_a_workshop_may(store):
    actions = content_of(VERSION_1.read_bytes())["actions"][:1] * 1001
    assert "actions is over the limit of 1000" in refusal_of(changed("actions", actions))


def test_a_damaged_or_foreign_file_is_refused_with_the_cause(store):
    archive = VERSION_1.read_bytes()
    middle = len(archive) // 2
    assert "cut short" in refusal_of(archive[:middle])
    assert "cut short" in refusal_of(archive[:middle] + b"flipped" + archive[middle + 7 :])
    assert "not valid JSON" in refusal_of(zipped('{"format": '))
    assert "not valid JSON" in refusal_of(zipped("[" * 100_000))
    for foreign in (b"", b"%PDF-1.7", zipped("[]"), zipped("{}", "word/document.xml")):
        assert "not an Agile Workshop archive" in refusal_of(foreign)


def test_an_archive_that_unpacks_past_the_limit_is_refused(store):
    assert "the limit is 50 MB, unpacked" in refusal_of(zipped(b" " * (BYTES + 1)))


def test_the_documentation_names_every_field():
    page = (ROOT / "docs" / "archive.md").read_text(encoding="utf-8")
    fields = {field for shape in shapes.Shape.__subclasses__() for field in shape.model_fields}
    assert {field for field in fields if f"`{field}`" not in page} == set()


def test_the_demo_comes_back_whole(store):
    demo = add_demo(french)
    assert exported(restore(pack(demo, french)), "md") == exported(demo, "md")
