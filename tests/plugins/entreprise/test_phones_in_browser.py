"""The card game played by taps, on phone-sized pages."""

from collections import Counter

from playwright.sync_api import expect

from tests.helpers.browser import PHONE, connected, from_another_tab, inaccessible
from tests.helpers.entreprise.phones import StoredTable, starting_with
from workshop.games.contract import player
from workshop.games.entreprise import moves

# The first messages of this page's stream, which hold all its regions.
STREAM = """async () => {
  const reader = (await fetch(`/live${location.pathname}`)).body.getReader();
  let text = "";
  while (!/Pixel[^]*\\n\\n$/.test(text)) {
    text += new TextDecoder().decode((await reader.read()).value);
  }
  await reader.cancel();
  return text;
}"""


def turn_form(page, table, place):
    prompt = table.log.prompt(place).replace("/", "-")
    return page.locator(f"#turn-{table.id}-{place}-{prompt}")


def tap(page, table, move):
    """Make that move as a person would, and wait until it has been played."""
    form = turn_form(page, table, move.place)

    def tick(name, values):
        for value in values:
            form.locator(f"[name={name}][value='{value}']:not(:checked):visible").first.click()

    button = ".hand-confirm"
    match move:
        case moves.Choose():
            button = f"[value={move.activity}]"
        case moves.Develop(teams=()) | moves.Deploy(teams=()) | moves.Buy(card=None):
            button = "[name=passes]"
        case moves.Develop():
            tick("cards", move.cards)
        case moves.Buy():
            tick("card", [move.card])
            tick("cards", move.pay)
            tick("teams", move.pay_products)
        case moves.Discard() if form.get_attribute("data-verb") == "keep":
            among = table.log.options(player(move.place)).among
            tick("cards", (Counter(among) - Counter(move.cards)).elements())
        case moves.Discard():
            tick("cards", move.cards)
    form.locator(button).click()
    form.wait_for(state="detached")


def sit(room, table, name, company):
    phone = room.phone(table.app, table.workshop_id, name)
    phone.get_by_role("button", name=company).click()
    expect(phone.locator(".hand > .hand-company")).to_contain_text(company)
    return phone


def test_a_whole_game_is_played_on_two_phones_through_a_restart(app, workshop_id, room):
    table = StoredTable(app, workshop_id, seed=8, rounds=4)
    phones = [sit(room, table, "Ana", "Pixel"), sit(room, table, "Ben", "Zénith")]
    coach, projector = room.coach(), room.projector(app, workshop_id)
    coach.goto(f"/t/{table.id}/")
    coach.get_by_role("button", name="Show the room", exact=True).click()
    coach.get_by_role("button", name="Deal the cards").click()
    waited_for = projector.locator("article", has_text="Your move")
    waited_for.wait_for()
    state = table.log.state
    expect(waited_for).to_contain_text(state.companies[state.lead].name)

    first, second = map(set, state.secrets.hands)
    secrets = [state.deck.by_id[card].name.en for card in first - second - {"advergame"}]
    streams = [page.evaluate(STREAM) for page in (*phones, projector)]
    assert [any(name in stream for name in secrets) for stream in streams] == [True, False, False]

    checked = set()
    while (log := table.log).state.phase == "playing":
        move = table.next_move()
        if log.state.task not in checked:
            checked.add(log.state.task)
            turn_form(phones[move.place], table, move.place).wait_for()
            assert inaccessible(phones[move.place]) == []
        if len(log.steps) == 12:
            room.server.restart()
            phones[0].reload()
        tap(phones[move.place], table, move)

    assert checked >= {"choose", "develop", "deploy", "lay", "discard"}
    expect(phones[0].locator("#final-scores")).to_have_count(0)
    from_another_tab(coach, f"/w/{workshop_id}/scene", scene="finale", table=table.id)
    from_another_tab(coach, f"/w/{workshop_id}/scene/step", step=99)
    for place, phone in enumerate(phones):
        phone.get_by_text("See the final scores").click()
        heading = phone.locator("#final-scores header", has_text=log.status.places[place])
        expect(heading).to_contain_text(f"{log.state.finals[place].total} point".replace("-", "−"))


def test_a_payment_is_counted_and_survives_another_groups_move_and_a_reload(app, workshop_id, room):
    deck = starting_with("pay_with_product", 2)
    table = StoredTable(app, workshop_id, deck=deck, seed=7, lead=0, simultaneous=True)
    first, second = sit(room, table, "Ana", "Pixel"), sit(room, table, "Ben", "Zénith")
    table.play(moves.Deal(), moves.Choose(0, "development"), moves.Develop(1, ()))
    table.play(moves.Develop(0, (0,), ("pair-programming",)), moves.Choose(1, "retrospective"))
    for phone in (first, second):
        phone.reload()
        connected(phone)
    count, confirm = first.locator(".hand-count"), first.locator(".hand-confirm")
    payers = first.locator("[name=cards]:visible")
    first.get_by_label("Lay Social").first.click()
    for box, paid, whole in [
        (first.locator("[name=teams]"), 2, False),
        (payers.first, 3, True),
        (payers.last, 4, False),
        (payers.last, 3, True),
    ]:
        box.click()
        expect(count).to_have_text(f"{paid} / 3")
        expect(confirm).to_be_enabled(enabled=whole)
    tap(second, table, moves.Buy(1, None))
    expect(first.get_by_text("Zénith passes")).to_be_attached()
    expect(count).to_have_text("3 / 3")
    first.reload()
    connected(first)
    expect(count).to_have_text("3 / 3")
    steps = len(table.log.steps)
    confirm.dblclick()
    expect(first.get_by_text("Advergame saved you 1 card.")).to_be_visible()
    assert len(table.log.steps) == steps + 1


def test_one_device_goes_round_behind_a_cover(app, workshop_id, room):
    table = StoredTable(app, workshop_id, seed=8, lead=0)
    table.play(moves.Deal())
    device = room.device(room.server.coach_link, PHONE)
    device.goto(f"/t/{table.id}/")
    assert inaccessible(device) == []
    device.get_by_role("link", name="Pass this device around").click()
    expect(device.get_by_role("heading", name="Pass the device to Pixel")).to_be_visible()
    assert (device.locator(".card").count(), inaccessible(device)) == (0, [])
    device.clock.install()
    device.get_by_role("link", name="We are Pixel").click()
    tap(connected(device), table, moves.Choose(0, "coach"))
    expect(device.locator(".hand-flag")).to_have_count(1)
    device.clock.fast_forward(9000)
    expect(device.get_by_role("heading", name="Pass the device to Zénith")).to_be_visible()
    connected(device).get_by_role("link", name="We are Zénith").click()
    turn_form(connected(device), table, 1).wait_for()
    device.clock.fast_forward("02:01")
    expect(device.get_by_role("heading", name="Pass the device to Zénith")).to_be_visible()
    device.go_back()
    expect(device).to_have_url(f"/t/{table.id}/referee")


def test_going_back_or_forward_on_a_borrowed_device_shows_no_hand(app, workshop_id, room):
    table = StoredTable(app, workshop_id, seed=8, lead=0)
    table.play(moves.Deal())
    device = room.device(room.server.coach_link, PHONE)
    device.goto(f"/t/{table.id}/")
    device.get_by_role("link", name="Play for them").click()
    expect(device.locator(".card").first).to_be_visible()
    device.go_back()
    device.evaluate("history.forward()")
    device.wait_for_function("() => !navigation.canGoForward && !location.href.includes('hand')")
    expect(device.locator(".card")).to_have_count(0)
