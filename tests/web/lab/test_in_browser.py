import re

from playwright.sync_api import expect

from tests.helpers.bots import card_table, log_at
from tests.helpers.browser import OLD_PROJECTOR, connected, inaccessible, misfits

LONG_NAMES = tuple(
    f"{n} Studio des Mondes Merveilleux et Wagons Magiques " + "W" * 28 for n in "ABCD"
)


def rehearse(room, game):
    coach = room.coach()
    coach.get_by_role("button", name=f"Rehearse {game}").click()
    coach.wait_for_url("**/rehearsal")
    frames = (coach.frame_locator(f".rehearsal-{name}") for name in ("projector", "phone"))
    return connected(coach), *frames


def test_a_coach_rehearses_the_card_game_and_bots_go_on_after_a_restart(room, app):
    coach, projected, phone = rehearse(room, "Mon Entreprise Agile")
    expect(projected.get_by_role("heading", name="Ampère (bot)")).to_be_visible()
    coach.get_by_role("button", name="Paused").click()
    expect(coach.get_by_role("button", name="Paused")).to_have_attribute("aria-pressed", "true")
    phone.get_by_role("button", name=re.compile("^Coach")).click()
    expect(projected.locator(".board-last")).to_contain_text("Your studio")
    assert len(log_at(app, 1).state.taken) == 1

    room.server.kill()
    room.server.start()
    coach.get_by_role("button", name="Quick").click()
    expect(projected.locator(".board-activities")).to_contain_text("Ampère (bot)")
    coach.get_by_role("button", name="Skip to the end").click()
    coach.get_by_role("link", name="Try the debrief").click()
    expect(coach.get_by_text("This is a rehearsal")).to_be_visible()


def test_a_consultant_sees_the_balance_follow_the_deal(room):
    coach, _, phone = rehearse(room, "Les petits chefs")
    balance = phone.get_by_role("region", name="Balance")
    phone.locator("[name=bosses]").fill("12")
    expect(balance).not_to_contain_text("The team")
    phone.locator("[name=bosses]").fill("7")
    expect(balance).to_contain_text("Wins in 300 games", timeout=60_000)
    assert int(re.search(r"The bosses\s+(\d+)%", balance.inner_text())[1]) > 70
    assert inaccessible(coach) == []


def test_what_ifs_fit_the_projector_with_the_longest_names(room, app, coach):
    workshop_id = coach.create_workshop(language="fr")
    card_table(app, workshop_id, finished=True, names=LONG_NAMES)
    console, projector = room.coach(), room.projector(app, workshop_id)
    console.goto(f"/w/{workshop_id}/what-if")

    def fits(scene):
        expect(projector.locator(scene)).to_be_visible()
        for width, height in (OLD_PROJECTOR, (1920, 1080)):
            projector.set_viewport_size({"width": width, "height": height})
            assert misfits(projector) == []

    console.select_option("[name=out]", "advergame")
    expect(console.locator("#wi-swap .wi-ranking")).to_be_visible()
    console.select_option("[name=into]", "devops")
    console.locator("#wi-swap").get_by_role("button", name="Show the room").click()
    fits(".wi-swap figure + figure")

    decisions = console.locator("select[name=event]")
    last_choice = decisions.locator("option", has_text="round 4 · Choose").last
    decisions.select_option(last_choice.get_attribute("value"))
    console.get_by_role("button", name="Replay").click()
    console.locator("#wi-run").get_by_role("button", name="Show the room").click(timeout=60_000)
    fits(".wi-chart")
    assert inaccessible(console) == inaccessible(projector) == []
