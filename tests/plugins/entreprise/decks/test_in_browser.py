from playwright.sync_api import expect

from tests.helpers.browser import inaccessible


def test_a_coach_adapts_a_card_loses_nothing_to_a_refusal_and_shares_the_deck(room):
    page = room.coach()
    page.goto("/library/decks")
    page.get_by_label("Deck name").fill("Example bank")
    page.keyboard.press("Enter")
    page.locator("#card-devops a").click()

    page.get_by_label("Name in English").fill("Change board")
    page.get_by_label("Power").last.select_option("trap")
    expect(page.get_by_label("Strength")).to_be_hidden()
    expect(page.locator(".card-name")).to_have_text("Change board")
    expect(page.locator("main .notice")).to_contain_text("must have negative points")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("[name=points]")).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_label("Name in English")).to_have_value("Change board")
    assert inaccessible(page) == []

    page.locator("[name=points]").fill("-3")
    page.keyboard.press("Enter")
    expect(page.locator("#card-devops")).to_contain_text("Change board")
    assert inaccessible(page) == []
    with page.expect_download() as download:
        page.get_by_role("link", name="Share as a file").click()
    page.goto("/library/decks")
    assert inaccessible(page) == []
    page.get_by_label("Its file").set_input_files(download.value.path())
    page.get_by_role("button", name="Add this deck").click()
    expect(page.locator("h1")).to_have_text("Example bank (2)")
    expect(page.locator("#card-devops")).to_contain_text("−3")


def test_the_kit_suggests_a_deal_for_the_players_and_prints_the_one_chosen(room):
    page = room.coach()
    page.goto("/library/kit")
    page.get_by_label("Players").fill("9")
    expect(page.get_by_label("Little bosses")).to_have_value("2")
    page.get_by_label("Thief").check()
    expect(page.locator("#deal-summary")).to_contain_text("11 role cards")
    assert inaccessible(page) == []
    with page.context.expect_event("request", lambda sent: "/roles?" in sent.url) as asked:
        page.get_by_role("button", name="This deal’s roles").click()
    assert all(part in asked.value.url for part in ("players=9", "specials=thief", "backs=1"))


def test_abandoned_edits_come_back_as_such_and_a_second_tab_overwrites_nothing(room):
    page = room.coach()
    page.goto("/library/decks")
    page.get_by_label("Deck name").fill("Example bank")
    page.keyboard.press("Enter")
    page.locator("#card-devops a").click()
    page.wait_for_url("**/cards/devops")
    name, preview = page.get_by_label("Name in English"), page.locator(".card-name")
    name.fill("Abandoned")
    page.get_by_role("link", name="Example bank").click()
    page.locator("#card-devops a").click()
    expect(page.locator("#card-form[data-notice]")).to_be_visible()
    expect(preview).to_have_text("Abandoned")
    page.get_by_role("button", name="Discard my changes").click()
    expect(preview).to_have_text("DevOps")

    other = page.context.new_page()
    other.goto(page.url)
    other.locator("[name=cost]").fill("7")
    other.keyboard.press("Enter")
    other.wait_for_url("**#card-devops")
    name.fill("Ops")
    page.keyboard.press("Enter")
    expect(page.locator("[name=cost]")).to_have_value("7")
    page.keyboard.press("Enter")
    expect(page.locator("#card-devops")).to_contain_text("Ops")
    expect(page.locator("#card-devops")).to_contain_text("7")

    page.wait_for_load_state()
    with page.expect_navigation():  # a draft is kept once the page's scripts have come
        page.get_by_role("link", name="Add a card").click()
    name.fill("New one")
    page.reload()
    expect(preview).to_have_text("New one")
