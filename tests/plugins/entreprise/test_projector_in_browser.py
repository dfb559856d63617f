from playwright.sync_api import expect

from tests.helpers.browser import connected, from_another_tab, misfits
from tests.helpers.entreprise.paper import open_cards


def with_a_clock(projector):
    """Its timers then run only when the test says so."""
    projector.clock.install()
    projector.reload()
    connected(projector).clock.pause_at(projector.evaluate("Date.now()") / 1000 + 2)
    return projector


def test_a_card_is_shown_large_once_and_the_newest_replaces_it(room, app, coach, workshop_id):
    table = open_cards(coach, workshop_id)
    coach.send(f"/w/{workshop_id}/scene", scene="table", table=table)
    console, projector = room.coach(), with_a_clock(room.projector(app, workshop_id))
    console.goto(f"/t/{table}/")
    large, last = projector.locator("main > .spotlight"), projector.locator(".board-last")

    def lay(line):
        console.get_by_label("Typed entry").fill(line)
        console.keyboard.press("Enter")

    lay("atlas clean code")
    expect(large).to_contain_text("In real life: Technical excellence")
    lay("bamboo trust")
    expect(large).to_contain_text("Bamboo")
    expect(console.get_by_text("Last move: Bamboo lays Trust.")).to_be_visible()
    console.get_by_role("button", name="Undo").click()
    expect(last).to_have_text("Atlas lays Clean code.")
    expect(large).to_have_count(0)

    lay("cobalt courage")  # with the number of the card that was undone
    expect(large).to_contain_text("Courage")
    for scene in ("welcome", "table"):
        from_another_tab(console, f"/w/{workshop_id}/scene", scene=scene, table=str(table))
        expect(projector.locator(f"#scene-{scene}")).to_be_visible()
        expect(large).to_have_count(0)

    lay("cobalt respect")
    expect(large).to_contain_text("moves ahead!")
    projector.clock.run_for(6000)
    expect(large).to_have_count(0)
    projector.reload()
    expect(connected(projector).locator("main > .spotlight")).to_have_count(0)


def test_tables_come_in_turn_above_the_standings_with_no_touch(room, app, coach, workshop_id):
    for number in (1, 2, 3):
        open_cards(coach, workshop_id, f"Table {number}")
    coach.send(f"/w/{workshop_id}/scene", scene="tables")
    projector = room.projector(app, workshop_id)
    assert misfits(projector) == []
    with_a_clock(projector)
    shown = set()
    for _ in range(3):
        name = projector.locator(".board:visible h1").inner_text()
        expect(projector.locator(".on-show h2")).to_have_text(name)
        expect(projector.locator(".standing-line:visible")).to_have_count(12)
        shown.add(name)
        projector.clock.fast_forward(10_000)
    assert len(shown) == 3
