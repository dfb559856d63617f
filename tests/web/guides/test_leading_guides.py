import io
import json
import zipfile

from tests.helpers.debrief import CARDS
from tests.helpers.guides import Editor, all_guides
from tests.helpers.visitors import Visitor
from workshop.app import create_app
from workshop.content.texts import english
from workshop.debrief import leading
from workshop.exports.archive.packing import pack
from workshop.store.database import db


def minutes_of(desk):
    debrief = desk.debrief()
    phases = desk.with_workshop(lambda _: leading.phases_of(debrief))
    return [phase.pace[debrief.length].minutes for phase in phases]


def finish(desk):
    desk.send(f"/debrief/{desk.debrief().id}/finish")


def test_a_debrief_needs_no_game_and_outlives_its_guide(desk, coach):
    editor = Editor(coach, "Friday")
    editor.send("/phases/first", name="Lessons", questions="What stuck?", purpose="learned")
    last = editor.add_phase("Pledges", "Who does what?")
    desk.send("/debrief/other", guide=editor.id, length=45)
    desk.note("Small batches")
    editor.send("/phases/first", name="Reworded", questions="Reworded?")
    coach.send(f"{editor.url}/delete")
    assert minutes_of(desk) == [30, 15]
    desk.ask(last)
    assert "Who does what?" in desk.projected()
    assert "Reworded" not in desk.page("/debrief")
    finish(desk)
    report = desk.page("/report/download/md")
    assert "Friday · Lessons" in report and "What stuck?" in report
    assert report.count("Small batches") == 2, "a lesson is in the summary too"


def test_a_coachs_question_names_the_facts_of_its_game(desk, coach):
    editor = Editor(coach)
    editor.send("/edit", game=CARDS)
    editor.send("/phases/first", questions="Who won?\n| Why did {first} win?")
    desk.send("/debrief/other", guide=editor.id)
    assert "Who won?" in desk.projected()
    finish(desk)
    table = desk.finished_table()
    desk.send("/debrief/other", guide=editor.id, about=table)
    finish(desk)  # which reveals the scores
    desk.send("/debrief/other", guide=editor.id, about=table)
    assert "Why did " in desk.projected()


def test_the_head_count_is_the_rooms_unless_the_coach_gives_one(desk, day):
    day.invite(45)
    desk.send("/debrief/other", guide="four-ls")
    assert "With 45 people" in desk.page("/debrief")
    finish(desk)
    desk.send("/debrief/other", guide="four-ls", people=8)
    assert "time to hear everyone" not in desk.page("/debrief")


def test_each_step_of_the_agenda_has_its_own_debrief_guide_and_minutes(desk, day):
    for minutes in (25, 120):
        day.send("agenda/steps", kind="debrief", game="", minutes=minutes, guide="starfish")
    led = []
    for button in ("next", "next", "back"):
        day.press(button)
        led.append((desk.debrief().id, desk.debrief().guide_id, sum(minutes_of(desk))))
    assert led == [(1, "starfish", 25), (2, "starfish", 90), (1, "starfish", 25)]


def test_a_kept_question_comes_back_whatever_the_next_guide(desk, coach):
    editor = Editor(coach)
    for guide, phase, question in [("general", "work", "Who pays?"), (editor.id, "first", "Ours?")]:
        desk.send("/debrief/other", guide=guide)
        desk.ask(phase, own=question)
        for _ in range(2):
            desk.send(f"/debrief/{desk.debrief().id}/keep", phase=phase, own=question)
        assert "Keep this question" not in desk.page("/debrief")
        finish(desk)
    assert [spare.plain.en for spare in editor.guide.phases[0].spares] == ["Ours?"]
    desk.start()
    desk.ask("work")
    assert desk.page("/debrief").count('value="Who pays?"') == 1
    coach.send("/library/questions/1/delete")
    assert "Who pays?" not in desk.page("/debrief")


def changed(archive, old, new):
    content = zipfile.ZipFile(io.BytesIO(archive)).read("workshop.json").decode()
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as bundle:
        bundle.writestr("workshop.json", content.replace(old, new))
    return file.getvalue()


def test_an_archive_brings_the_guides_that_it_names_or_else_nothing(desk, day, coach, tmp_path):
    planned, led, _ = (Editor(coach, title) for title in ("Planned", "Led", "Unused"))
    planned.send("/phases/first", questions="Planned?")
    day.send("agenda/steps", kind="debrief", game="", minutes=20, guide=planned.id)
    desk.send("/debrief/other", guide=led.id)
    archive = desk.with_workshop(lambda workshop: pack(workshop, english))

    elsewhere = create_app(tmp_path / "elsewhere")
    other, shipped = Visitor(elsewhere).as_coach(), all_guides(elsewhere)
    for old, new, cause in [
        ("Planned?", "Planned {x}?", "the guide “Planned” is wrong"),
        (f'"guide_id":{json.dumps(planned.id)}', '"guide_id":"gone"', "agenda.0.guide_id"),
        ('"for_length":10', '"for_length":20', "debriefs.0"),
    ]:
        file = (io.BytesIO(changed(archive, old, new)), "a.workshop")
        assert cause in other.post("/archives", archive=file).text
    assert all_guides(elsewhere) == shipped
    other.send("/archives", archive=(io.BytesIO(archive), "a.workshop"))
    assert all_guides(elsewhere) == shipped | {planned.id: planned.guide, led.id: led.guide}
    assert "What do you take away?" in other.page("/w/1/debrief")
    with elsewhere.app_context():
        db.engine.dispose()
