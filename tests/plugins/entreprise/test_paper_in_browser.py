from playwright.sync_api import expect

from tests.helpers.browser import OLD_PROJECTOR, PROJECTOR, connected, inaccessible, misfits
from tests.helpers.entreprise.paper import enter, laid, open_cards
from workshop.plugins.entreprise.content import standard_deck


def test_a_scribe_records_every_move_from_a_phone(room, app, coach, workshop_id):
    table = open_cards(coach, workshop_id, full_detail="1")
    console, projector = room.coach(), room.projector(app, workshop_id)
    console.goto(f"/t/{table}/")
    console.get_by_role("link", name="Hand to a phone").click()
    console.get_by_role("button", name="Show a QR code").click()
    scribe = room.device(console.locator("[data-invitation]").get_attribute("href"))
    scribe.get_by_role("button", name="Use this device").click()
    scribe.wait_for_url("**/cards")
    last = projector.locator(".board-last")

    connected(scribe).get_by_role("button", name="Bamboo chooses Deployment").click()
    expect(projector.locator(".board-activities .present")).to_contain_text("Bamboo")
    # Its product was never entered, which must not get in the way.
    scribe.locator(".company").nth(1).get_by_role("button", name="Deploy Advergame").click()
    expect(last).to_have_text("Bamboo deploys 1 product.")
    scribe.get_by_role("button", name="Lay a card Atlas").click()
    expect(scribe.get_by_role("button", name="Clean code")).to_be_visible()
    assert inaccessible(scribe) == []
    scribe.get_by_role("button", name="Clean code").click()
    expect(scribe.locator(".reminders").first).to_contain_text("Development")
    expect(projector.locator(".board-reminders").first).to_contain_text("+1 product")

    scribe.get_by_role("button", name="End the round").dblclick(delay=80)
    expect(scribe.get_by_role("heading", name="Round 2 of 12")).to_be_visible()
    scribe.get_by_role("button", name="Undo").click()
    expect(scribe.get_by_role("heading", name="Round 1 of 12")).to_be_visible()
    assert inaccessible(scribe) == []

    console.get_by_role("button", name="Revoke access").click()
    expect(scribe.get_by_text("This device has no access")).to_be_visible()


def fill_table(coach, table, cards_each):
    """Each company takes the longest names that are left."""
    cards = sorted(standard_deck().cards, key=lambda card: -len(card.name.fr))
    for place in range(4):
        laid = 0
        for card in cards:
            if (
                laid < cards_each
                and enter(coach, table, "lay", place=place, card=card.id).status_code == 204
            ):
                laid += 1


def test_the_fullest_tables_fit_the_projector(room, app, coach):
    workshop_id = coach.create_workshop("W" * 80, "fr")
    names = [
        f"{letter}{'Société Générale des Jeux Vidéo de Bretagne et d’Ailleurs Réunis '}"
        for letter in "ABCD"
    ]
    tables = [
        open_cards(
            coach, workshop_id, "La table du fond, près de la fenêtre " * 2, names, rounds=24
        )
        for _ in range(8)
    ]
    fill_table(coach, tables[0], 15)
    enter(coach, tables[0], "last-round", last=24)
    fill_table(coach, tables[1], 13)
    enter(coach, tables[1], "finish", traps0=["test-team"])
    projector = room.projector(app, workshop_id)
    for scene, table, step in [
        ("welcome", "", 0),
        ("tables", "", 0),
        ("table", tables[0], 0),
        ("finale", tables[1], 9),
    ]:
        coach.send(f"/w/{workshop_id}/scene", scene=scene, table=table)
        coach.send(f"/w/{workshop_id}/scene/step", step=step)
        # Streams reuse a fragment while someone shows it, and this change came from outside.
        projector.goto("about:blank")
        projector = room.projector(app, workshop_id)
        for width, height in (PROJECTOR, OLD_PROJECTOR):
            projector.set_viewport_size({"width": width, "height": height})
            assert misfits(projector) == [], (scene, width)
        assert inaccessible(projector) == [], scene


def test_three_tables_in_play_are_entered_on_a_laptop_without_scrolling(room, coach, workshop_id):
    for number in (1, 2, 3):
        table = open_cards(coach, workshop_id, f"Table {number}")
        for card in ("courage", "respect", "mmog", "pair-programming"):
            enter(coach, table, "lay", place=0, card=card)
    console = room.coach("fr")
    console.set_viewport_size({"width": 1366, "height": 800})
    console.goto(f"/w/{workshop_id}/tracking")
    last = console.get_by_role("region", name="Table 3").bounding_box()
    assert last["y"] + last["height"] <= console.locator(".console-bar").bounding_box()["y"]
    assert inaccessible(console) == []


def test_a_tablet_shows_every_tab_and_four_companies_side_by_side(room, coach, workshop_id):
    table = open_cards(coach, workshop_id)
    console = room.coach("fr")
    console.set_viewport_size({"width": 1024, "height": 768})
    console.goto(f"/t/{table}/")
    assert console.locator(".tabs").evaluate("tabs => tabs.scrollWidth <= tabs.clientWidth")
    tops = [company.bounding_box()["y"] for company in console.locator(".company").all()]
    assert tops == [tops[0]] * 4


def test_typing_never_waits_for_the_server_and_loses_no_entry(room, app, coach, workshop_id):
    table = open_cards(coach, workshop_id, companies=("Dune", "Bamboo", "Cobalt"))
    console = room.coach()
    console.goto(f"/t/{table}/")
    line, listed = console.get_by_label("Typed entry"), console.locator(".typed-answers li")
    console.route("**/tracking/typed", lambda route: route.abort())
    line.press_sequentially("dune educ\nbam zebra\nend\nco")
    expect(listed).to_contain_text(["dune educNot sent yet", "bam zebra", "end"])
    console.unroute("**/tracking/typed")
    expect(listed).to_contain_text(["bam zebraNo such company or card"])
    console.keyboard.type("b devops\n")
    expect(console.get_by_text("Cobalt lays DevOps.", exact=True)).to_be_visible()
    assert [laid(app, table, place) for place in range(3)] == [
        [("education", 1)],
        [],
        [("devops", 2)],
    ]

    console.keyboard.type("bam agile\n")
    expect(line).to_have_value("bam agile")
    assert inaccessible(console) == []
    console.keyboard.type("dune social\n")
    listed.get_by_role("button", name="bam agile").click()
    console.keyboard.type(" hr\n")
    expect(console.get_by_text("Bamboo lays Agile HR.", exact=True)).to_be_visible()
    listed.get_by_role("button", name="Discard").click()
    expect(listed).to_have_count(0)


def test_entered_traps_survive_a_reload_and_no_dialog_opens_blank(room, coach, workshop_id):
    table = open_cards(coach, workshop_id)
    enter(coach, table, "end-now")
    console = room.coach()
    console.goto(f"/t/{table}/")
    bamboo = console.get_by_role("button", name="Traps in hand Bamboo")
    bamboo.click()
    console.get_by_role("dialog").get_by_role("button", name="Test team").click()
    expect(bamboo).to_contain_text("× 1")
    console.reload()
    bamboo.click()
    expect(console.get_by_role("button", name="Remove")).to_have_text(["Remove Test team"])
    console.keyboard.press("Escape")
    console.route("**/traps", lambda route: route.abort())
    console.get_by_role("button", name="Traps in hand Atlas").click()
    expect(console.locator("p.toast.failed")).to_be_visible()
    expect(console.locator("dialog[open]")).to_have_count(0)
