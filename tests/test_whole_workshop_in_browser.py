from playwright.sync_api import expect

from tests.helpers.browser import PHONE, connected, misfits, next_button, press_next

# What is laid at each round: by taps at Table 1, and typed for Table 2.
TAPPED = {
    1: ("Atlas", "Social"),
    2: ("Bamboo", "Trust"),
    4: ("Atlas", "MMOG"),
    5: ("Bamboo", "Courage"),
    7: ("Cobalt", "Clean code"),
    8: ("Bamboo", "Respect"),
    10: ("Atlas", "Software craftsmanship"),
    12: ("Bamboo", "Product vision"),
}
TYPED = {1: "ech educ", 3: "fj binome", 6: "fj sensei", 9: "geck test", 11: "her simplicite"}


def take_note(console, text, *, about=None, private=False):
    console.get_by_label("Typed entry").blur()
    console.keyboard.press("n")
    dialog = console.locator("dialog[open]")
    console.keyboard.type(text)
    if about:
        console.keyboard.type(f" @{about}")
        expect(dialog.get_by_role("option").first).to_contain_text(about)
        console.keyboard.press("Enter")
        dialog.get_by_role("button", name="Values").first.click()
    if private:
        dialog.get_by_label("Private").check()
    dialog.locator("button.primary").click()
    expect(dialog).to_have_count(0)


def show_all_tables(console):
    console.get_by_role("button", name="On the projector: Final reveal").click()
    console.get_by_role("dialog").get_by_role("button", name="All tables").click()


def test_two_paper_tables_from_the_home_page_to_the_export_with_a_restart(room):
    console = room.coach()
    console.get_by_label("Title").fill("Example day")
    console.get_by_role("radio", name="No agenda").check()
    console.get_by_role("button", name="Create the workshop").click()
    with console.expect_popup() as popup:
        console.get_by_role("link", name="Open the projector").click()
    projector = connected(popup.value)
    console.bring_to_front()  # behind its popup, it would draw once a second
    console.get_by_role("link", name="New table Mon Entreprise Agile").click()
    console.get_by_role("button", name="Open the table").click()
    expect(projector.get_by_role("heading", name="Atlas")).to_be_visible()
    console.get_by_role("link", name="All tables").click()
    console.get_by_role("link", name="New table").click()
    console.get_by_role("button", name="Open the table").click()
    console.get_by_role("link", name="All tables").click()
    console.wait_for_url("**/tracking")
    first, second = (connected(console).get_by_role("region", name=f"Table {n}") for n in (1, 2))
    typed = console.get_by_label("Typed entry")

    for round in range(1, 13):
        for tile in projector.locator(".standing").all():
            expect(tile).to_contain_text(f"Round {round}/12")
        if round in TAPPED:
            company, card = TAPPED[round]
            first.get_by_role("button", name=f"Lay a card {company}").click()
            console.get_by_role("dialog").get_by_role("button", name=card).click()
            expect(first).to_contain_text(f"{company} lays {card}.")
        if round in TYPED:
            typed.fill(TYPED[round])
            typed.press("Enter")
            expect(typed).to_have_value("")
        if round == 5:
            take_note(console, "They bet on values early", about="Courage")
            take_note(console, "Watch the sponsor", private=True)
        if round == 6:
            room.server.restart()
            expect(console.locator("#offline")).to_be_hidden()
        first.get_by_role("button", name="End the").click()
        typed.fill("2 end")
        typed.press("Enter")
        expect(typed).to_have_value("")
        expect(first).not_to_contain_text(f"Round {round} of 12")

    dune = first.get_by_role("button", name="Traps in hand Dune")
    dune.click()
    console.get_by_role("dialog").get_by_role("button", name="Agile certification −5").click()
    expect(dune).to_contain_text("× 1")
    expect(second.get_by_role("button", name="Traps in hand")).to_have_count(4)
    press_next(console, "Work out the scores")
    scores = projector.locator(".standing-line > b")
    expect(next_button(console)).to_contain_text("Reveal the result")
    expect(scores).to_have_text(["?"] * 8)
    assert misfits(projector) == []

    press_next(console, "Reveal the result: Table 1")
    titles = ("Let’s add it up", "teams", "practices", "values", "traps", "bonuses")
    for step, title in enumerate(titles):
        expect(projector.get_by_role("heading", level=1)).to_contain_text(title)
        expect(projector.locator(".projector-screen")).to_have_attribute("data-step", str(step))
        press_next(console, f"Next screen ({step + 2}/7)", "PageDown")
    expect(projector.get_by_role("heading", level=1)).to_have_text("Bamboo wins!")
    show_all_tables(console)
    # Atlas: 1 + 2 + 2, and 2 for each of 3 teams. Bamboo: (1 + 3 × 3) × 1.3.
    expect(scores).to_have_text(["11", "13", "3", "−4", "?", "?", "?", "?"])
    press_next(console, "Reveal the result: Table 2")
    for screen in range(2, 7):
        press_next(console, f"Next screen ({screen}/6)", "PageDown")
    expect(projector.get_by_role("heading", level=1)).to_have_text("Fjord wins!")
    show_all_tables(console)
    # Fjord: 1 + 1, and 1 for each of 2 practices.
    expect(scores).to_have_text(["11", "13", "3", "−4", "2", "4", "−3", "2"])

    console.get_by_role("link", name="Report").click()
    console.wait_for_url("**/report")
    console.get_by_role("button", name="Other formats").click()
    with console.expect_download() as download:
        console.locator("a[href*='download/md']").click()
    report = download.value.path().read_text(encoding="utf-8")
    for told in (
        "Bamboo wins with 13 points",
        "Fjord wins with 4 points",
        "They bet on values early",
        "Bamboo lays Courage",
    ):
        assert told in report
    assert "Watch the sponsor" not in report

    stranger = room.device("/w/1/notes", PHONE)
    expect(stranger.get_by_text("This device has no access")).to_be_visible()
