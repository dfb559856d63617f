import shutil

from playwright.sync_api import expect

from tests.helpers.browser import (
    OLD_PROJECTOR,
    PROJECTOR,
    connected,
    inaccessible,
    misfits,
    next_button,
    open_page,
    press_next,
)
from tests.helpers.exercise import Run, make_exercise
from tests.helpers.report_readers import read
from tests.helpers.visitors import Visitor
from workshop.app import opened
from workshop.exports.archive.restoring import restore
from workshop.games.exercise import exercise as limits
from workshop.games.exercise.run import FigureEntered, TeamsNamed
from workshop.store.database import db
from workshop.store.log import play
from workshop.store.models import Table

# By round, then by team: the planes, and the time of the first. The Cats use a phone.
FIGURES = [
    [("4", "1:30"), ("5", "90"), ("6", "1'10")],
    [("12,5", "45"), ("6", "1:20"), ("7", "65")],
    [("13", "40"), ("8", "1:00"), ("9", "50")],
    [("13", "12,5"), ("9", "55"), ("11", "45")],
]
JUMP = "Ants made the biggest jump, in round 2: “Planes” went from 4 to 12.5"
QUESTION = "Ants, what took you from 4 to 13?"


def click(page, name):
    page.get_by_role("button", name=name).click()


def write_a_guide(page):
    page.goto("/library/guides")
    page.get_by_label("Title").fill("After the planes")
    page.keyboard.press("Enter")
    page.get_by_label("name the facts of").select_option(label="Exercise")
    with page.expect_navigation():
        click(page, "Save")
    page.locator(".guide-outline a").click()
    page.locator("[name=questions]").fill(
        "What changed?\n| {team}, what took you from {first_result} to {last_result}?"
    )
    with page.expect_navigation():
        click(page, "Save")


def write_an_exercise(page):
    page.goto("/library")
    page.get_by_role("link", name="Exercises").click()
    page.get_by_role("link", name="New exercise").click()
    page.get_by_label("Title").fill("Paper planes")
    page.get_by_label("Instructions").fill("Fold planes.\nA plane counts once it has flown.")
    page.get_by_label("Number of rounds").fill("4")
    page.locator("[name=length4]").fill("soon")
    page.locator("[name=rule4]").fill("One fold each.")
    page.locator("[name=measure1]").fill("Planes")
    page.locator("[name=measure2]").fill("First flight")
    page.get_by_text("Summary, materials, guide").click()
    page.get_by_label("Debrief guide").select_option(label="After the planes")
    click(page, "Save")
    expect(page.locator("[name=length4][aria-invalid]")).to_be_focused()
    assert inaccessible(page) == []
    page.locator("[name=length4]").fill("1:30")
    click(page, "Save")
    expect(page.get_by_role("link", name="Adapt a copy")).to_be_visible()


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).click()
    return started.value.path().read_bytes()


def test_a_coachs_own_exercise_and_guide_from_nothing_to_another_data_folder(
    room, app, workshop_id, blank_data, tmp_path
):
    page = room.coach()
    write_a_guide(page)
    write_an_exercise(page)

    page.goto(f"/w/{workshop_id}/agenda")
    click(connected(page), "Add a step")
    page.locator("select[name=kind]").select_option("play")
    page.locator("select[name=game]").select_option(label="Paper planes")
    with page.expect_navigation():
        page.locator(".agenda-new button").click()
    press_next(page, "Start: Paper planes")
    page.wait_for_url("**/exercise")
    click(connected(page), "1 team")
    page.get_by_label("Number of teams").fill("3")
    for number, name in enumerate(["Ants", "Bees", "Cats"]):
        page.locator(f"[name=team{number}]").fill(name)
    page.keyboard.press("Enter")
    screen = room.projector(app, workshop_id).locator(".projector-screen")
    expect(screen).to_contain_text("A plane counts once it has flown.")
    phone = room.phone(app, workshop_id, "Ana")
    click(phone, "Cats")

    for round, (ants, bees, cats) in enumerate(FIGURES, 1):
        press_next(page, f"Start round {round}")
        page.get_by_label(f"Round {round}, Ants, Planes").focus()
        for figure in (*ants, *bees):
            page.keyboard.type(figure)
            page.keyboard.press("Enter")
        for measure, figure in enumerate(cats):
            phone.locator(f"#figure-{round}-2-{measure}-field").fill(figure)
            phone.keyboard.press("Enter")
        # The coach's cursor has been waiting in the first of these boxes.
        expect(page.get_by_label(f"Round {round}, Cats, Planes")).to_have_value(cats[0])
        expect(page.get_by_label(f"Round {round}, Cats, First")).not_to_have_value("")
        if round < 4:
            press_next(page, f"On to round {round + 1}")
    expect(screen).to_contain_text("One fold each.")
    expect(screen).to_contain_text("13 · 0:12.5")
    assert inaccessible(page) + inaccessible(phone) == []

    box = page.get_by_label("Round 4, Ants, Planes")
    box.fill("1,300")
    page.keyboard.press("Enter")
    expect(page.locator(".toast.failed:visible")).to_contain_text("“1,300” can’t be read")
    expect(box).to_have_value("1,300")
    box.fill("130")
    page.keyboard.press("Enter")
    expect(page.locator(".undo")).to_contain_text("Planes: 130")
    click(page, "Undo")
    expect(box).to_have_value("13")
    press_next(page, "End the exercise")
    expect(screen).to_contain_text("Exercise over")

    open_page(page, "Debrief")
    expect(page.locator(".teasers")).to_contain_text(JUMP)
    connected(page).get_by_role("button", name="15 min").first.click()
    expect(screen).to_contain_text(QUESTION)
    page.keyboard.press("n")
    page.locator("#quick-note textarea").fill("We stopped folding alone")
    page.keyboard.press("Enter")
    expect(page.locator("#live-answers")).to_contain_text("We stopped folding alone")

    page.get_by_role("link", name="Report").click()
    page.wait_for_url("**/report")
    page.get_by_role("button", name="Other formats").click()
    report = download(page, "Markdown")
    page.keyboard.press("Escape")
    for words in ("Annex: Paper planes", QUESTION, "We stopped folding alone"):
        assert words in read("md", report)

    archive = download(page, "Download the archive")
    with opened(shutil.copytree(blank_data, tmp_path / "elsewhere")) as elsewhere:
        restored = restore(archive).id
        db.session.commit()
        coach = Visitor(elsewhere).as_coach()
        assert coach.get(f"/w/{restored}/report/download/md").data == report
        assert "Paper planes" in coach.page(f"/w/{restored}/agenda")


def test_the_largest_exercise_is_neither_clipped_nor_small_on_the_projector(
    room, app, coach, workshop_id
):
    line = ("Whoever moves wins " * 8)[: limits.LINE_LENGTH]
    exercise_id = make_exercise(
        coach,
        title=line[: limits.TITLE_LENGTH],
        instructions=f"{line}\n" * limits.INSTRUCTIONS,
        credit=line * 2,
        rounds=limits.ROUNDS,
        rule1=line,
        length1="60",
        sort2="time_less",
        measure2=line[: limits.MEASURE_LENGTH],
    )
    run = Run(coach, workshop_id, exercise_id)
    run.go_on()
    with app.app_context():
        table = db.session.get(Table, run.id)
        play(table, TeamsNamed(tuple(f"{line[:21]} {n}" for n in range(limits.TEAMS))))
        for team in range(limits.TEAMS):
            for round in (1, limits.ROUNDS):
                play(table, FigureEntered(round, team, 1, 600.25 + 100 * team))
        db.session.commit()
    coach.send(f"/w/{workshop_id}/scene/dark", on=1)

    screens = [room.projector(app, workshop_id, size) for size in (PROJECTOR, OLD_PROJECTOR)]
    assert [misfits(screen) for screen in screens] == [[], []]
    page = room.coach()
    page.goto(run.url)
    click(page, "Show the instructions again")
    for screen in screens:
        expect(screen.locator(".run-instructions")).to_be_visible()
        assert misfits(screen) == []


def test_the_mirrored_bar_undoes_a_round_and_leaves_room_for_a_note(room, coach, day):
    day.send("agenda/steps", kind="break", game="entreprise-agile", minutes=10)
    run = Run(coach, day.id, "ball-point")
    run.go_on()
    page = room.coach("fr")
    page.set_viewport_size({"width": 1024, "height": 768})
    page.goto(f"/w/{day.id}/mirror")
    assert connected(page).locator("#note-line [name=text]").bounding_box()["width"] > 120
    next_button(page).click()
    expect(next_button(page)).to_contain_text("2 (2:00)")
    page.locator("[data-open=figures]").click()
    page.locator("#figures .undo button").click()
    expect(next_button(page)).not_to_contain_text("2:00")
