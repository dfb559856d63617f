import re

from playwright.sync_api import expect

from tests.helpers.browser import OLD_PROJECTOR, connected, from_another_tab, inaccessible, misfits
from tests.helpers.chefs.games import numbered
from tests.helpers.chefs.tables import Projet, prompt_in
from tests.helpers.devices import Device
from tests.helpers.visitors import stored
from workshop.games.chefs import moves as m
from workshop.games.chefs.roles import SPECIALS
from workshop.games.chefs.steps import asked, step_of
from workshop.store.models import Workshop

LONG_NAMES = [f"Marie-Wilhelmine de La Rochefoucauld-Montmorency {n}" for n in range(24)]


def consultant(room, coach, projet):
    """A phone that came in by the table's QR code."""
    invitation = f"/w/{projet.workshop_id}/tables/{projet.id}/host"
    coach.send(invitation)
    page = room.device(re.search(r"/in/[\w-]+", coach.page(invitation))[0])
    page.locator("main button").click()
    page.wait_for_url("**/chefs")
    return connected(page)


def present_step(desk, projet):
    step = desk.locator(f'[id="step-{projet.log.prompt()}"]')
    expect(step).to_be_visible()
    return step


def confirm(step):
    closes_early = step.locator("#chefs-close-early").count()
    step.locator(".chefs-confirm button").click()
    if closes_early:
        step.get_by_role("dialog").get_by_role("button", name="Close the vote").click()
    expect(step).to_have_count(0)


def lead(desk, projet, vote):
    """To the end, with a team that always finds a boss."""
    while not (state := projet.state).over:
        offer, step = asked(state), present_step(desk, projet)
        boss = state.holder("boss")
        members = [place for place in state.present if state.roles[place] == "member"]
        if offer.step == "vote":
            vote(step, boss)
        elif not offer.spoken:
            choices = {"pair": members[:2], "dismiss": members[-1:], "elect": members[:1]}
            for choice in choices.get(offer.step, ["nobody" if offer.may_pass else boss]):
                step.locator(f'.chefs-picks input[value="{choice}"]').check()
        confirm(present_step(desk, projet))
    expect(desk.get_by_role("heading", name="The team wins")).to_be_visible()


def choose_way(step, name):
    """The way is chosen once, at the first vote, and stays."""
    if step.get_by_role("button", name="Result", pressed=True).count():
        step.get_by_role("button", name=name).click()
        expect(step).to_have_count(0)


def test_four_tables_of_twenty_play_to_their_ends_one_of_them_with_phones(
    room, app, coach, workshop_id, server
):
    names = [[f"{letter}{number}" for number in range(20)] for letter in "ABCD"]
    browsers = [room.phone(app, workshop_id, name) for name in names[0][:2]]
    # The other phones make the same requests with no browser; the last player has none.
    others = [Device(server) for _ in names[0][2:19]]
    for name, phone in zip(names[0][2:], others, strict=False):
        phone.post(f"/j/{stored(app, Workshop, workshop_id).join_code}", name=name)
    projets = [Projet(app, coach, workshop_id, names[0], phones=names[0][:19])]
    projets += [Projet(app, coach, workshop_id, seats, name=seats[0]) for seats in names[1:]]
    coach.send(f"/w/{workshop_id}/scene", scene="tables")
    projector = room.projector(app, workshop_id)
    for phone in browsers:
        phone.reload()

    def by_phone(step, boss):
        choose_way(step, "Phones")
        present = projet.state.present
        choices = {voter: "nobody" if voter == boss else str(boss) for voter in present}
        for voter, choice in choices.items():
            if voter < 2:
                browsers[voter].locator(f'input[value="{choice}"][name=target]').check()
                browsers[voter].get_by_role("button", name="Vote", exact=True).click()
                expect(browsers[voter].get_by_text("Your vote is in")).to_be_visible()
            elif voter < 19:
                phone, url = others[voter - 2], f"/me/{workshop_id}/"
                prompt = prompt_in(phone.get(url).text)
                phone.post(f"{url}chefs/ballot", prompt=prompt, table=projet.id, target=choice)
            else:
                desk.locator('[id^="ballot-19-"] select').select_option(choice)
        expect(desk.get_by_text(f"{len(present)} of {len(present)} have voted")).to_be_visible()

    def by_result(step, boss):
        step.locator(f'input[name=target][value="{boss}"]').check()

    def by_hands(step, boss):
        choose_way(step, "Hands")
        desk.locator("input[name=hands]").nth(projet.state.present.index(boss)).fill("5")
        expect(desk.locator("output")).to_have_text("5")
        desk.locator("select[name=director_choice]").select_option(str(boss))

    def by_ballots(step, boss):
        choose_way(step, "Ballots")
        first = projet.state.present[0]
        choice = "nobody" if first == boss else boss
        desk.locator(f'[id^="next-"] [name=target][value="{choice}"]').click()
        expect(desk.get_by_text(re.compile("^1 of"))).to_be_visible()
        if first == boss:
            desk.locator(f'[id^="next-"] [name=target][value="{boss}"]').click()
            expect(desk.get_by_text(re.compile("^2 of"))).to_be_visible()

    ways = [
        ("phones", by_phone),
        ("passed", by_result),
        ("cards", by_hands),
        ("passed", by_ballots),
    ]
    for projet, (delivery, vote) in zip(projets, ways, strict=True):
        desk = consultant(room, coach, projet)
        desk.locator(f'input[value="{delivery}"]').check()
        desk.get_by_text("Change the suggested roles").click()
        desk.get_by_label("Little bosses").fill("2")
        desk.get_by_role("button", name="Deal to 20 players").click()
        expect(desk.locator("#chefs-desk")).to_be_visible()
        if delivery == "cards":
            for place, role in enumerate(r for r in projet.state.deck if r != "member"):
                desk.locator("select[name=roles]").nth(place).select_option(role)
            confirm(present_step(desk, projet))
        lead(desk, projet, vote)
        desk.context.close()

    expect(projector.get_by_text("The team wins")).to_have_count(4)
    assert misfits(projector) == []
    for phone in browsers:
        expect(phone.get_by_text("Your role:")).to_be_visible()


def test_every_card_looks_the_same_until_pressed_and_fits_when_it_is(room, app, coach, workshop_id):
    projet = Projet(app, coach, workshop_id, LONG_NAMES[:8])
    with projet.stacked("Thief B1 E1 Coach PM Manager Secretary Evangelist B2 E2"):
        projet.deal("passed", specials=SPECIALS)
    projet.do(m.Proceed(), m.Steal(None), m.Pair((4, 7)))
    device = consultant(room, coach, projet)
    backs = set()
    for place in range(8):
        device.goto(f"{projet.url}/pass/{place}")
        card, face = device.locator("#chefs-card"), device.locator(".chefs-face")
        device.evaluate("document.fonts.ready")
        pictures = device.locator("img").evaluate_all("all => all.map((one) => one.src).join()")
        card.locator("img").evaluate("back => back.decode()")
        backs.add((card.screenshot(), card.aria_snapshot(), pictures))
        card.hover()
        device.mouse.down()
        expect(face.locator("svg.picture")).to_be_visible()
        assert face.evaluate("face => face.scrollHeight <= face.clientHeight")
        device.mouse.up()
        expect(face).to_be_hidden()
        device.mouse.move(0, 0)
    assert len(backs) == 1
    assert inaccessible(device) == []


def test_the_coach_takes_over_in_the_dark_and_is_asked_before_a_no_show(
    room, app, coach, workshop_id
):
    phone = room.phone(app, workshop_id, "P1")
    projet = Projet(app, coach, workshop_id, numbered(10), ["P1"])
    projet.deal_cards("E1 E2 E3 E4 E5 E6 E7 E8 B1 B2").do(m.GoHome(0), m.Proceed())
    phone.reload()
    phone.get_by_role("textbox").fill("Nobody asks P2")
    assert inaccessible(phone) == []
    console = room.coach()
    console.goto(projet.url)
    console.get_by_role("link", name="Lead this table").click()
    connected(console).get_by_role("button", name="No boss opens their eyes").click()
    assert inaccessible(console) == []
    console.get_by_role("button", name="Play on").click()
    assert not projet.state.over
    console.get_by_role("button", name="No boss opens their eyes").click()
    console.get_by_role("button", name="End the game").click()
    # The end of the game doesn't take the observer's unsent note.
    expect(phone.get_by_text("your notes join the debrief")).to_be_visible()
    expect(phone.get_by_role("textbox")).to_have_value("Nobody asks P2")
    phone.get_by_role("button", name="Keep this note").click()
    expect(phone.get_by_role("textbox")).to_have_value("")
    console.get_by_role("button", name="Play again").click()
    expect(console.get_by_role("button", name="Deal to 9 players")).to_be_visible()


# Notes each motion of a card as it starts, once those of the page's opening are over.
WATCH_CARDS = """async () => {
  await new Promise(requestAnimationFrame);
  await Promise.allSettled(document.getAnimations().map((motion) => motion.finished));
  window.turned = [];
  for (const motion of ["transitionrun", "animationstart"]) {
    addEventListener(motion, ({ target: { id } }) => id.startsWith("card-") && turned.push(id));
  }
}"""
TURNED = """async () => {
  for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
  return turned;
}"""


def test_a_card_turns_over_once_when_its_holder_leaves(room, app, coach, workshop_id):
    projet = Projet(app, coach, workshop_id).deal_cards("E1 E2 E3 E4 E5 E6 E7 E8 B1 B2")
    projet.do(m.GoHome(0))
    coach.send(f"/w/{workshop_id}/scene", scene="table", table=projet.id)
    projector = room.projector(app, workshop_id)
    projector.emulate_media(reduced_motion="no-preference")
    projector.evaluate(WATCH_CARDS)
    console = room.coach()
    for path, fields, words in (("home", {"place": 1}, "Bob has to go"), ("answer", {}, "COPIL 1")):
        from_another_tab(console, f"{projet.url}/{path}", prompt=projet.log.prompt(), **fields)
        expect(projector.get_by_text(words)).to_be_visible()
        assert projector.evaluate(TURNED) == [f"card-{projet.id}-1"]


def test_a_page_of_the_story_turns_no_card_again(room, app, coach, workshop_id):
    projet = Projet(app, coach, workshop_id).deal_cards("E1 E2 E3 E4 E5 E6 E7 E8 B1 B2")
    projet.to_the_vote().do(m.Stop())
    coach.send(f"/w/{workshop_id}/scene", scene="finale", table=projet.id)
    coach.send(f"/w/{workshop_id}/scene/step", step=1)
    projector = room.projector(app, workshop_id)
    projector.emulate_media(reduced_motion="no-preference")
    projector.evaluate(WATCH_CARDS)
    from_another_tab(room.coach(), f"/w/{workshop_id}/scene/step", step=2)
    expect(projector.get_by_role("heading", name="Iteration 1")).to_be_visible()
    assert projector.evaluate(TURNED) == []


# Whatever is painted in a light colour.
LIT = """() => [...document.querySelectorAll("body, body *")].filter((element) => {
  const [r, g, b, alpha = 1] = getComputedStyle(element).backgroundColor.match(/[\\d.]+/g);
  return element.checkVisibility() && alpha > 0.5 && Math.min(r, g, b) > 150;
}).map((element) => element.outerHTML.slice(0, 80))"""


def test_a_consultant_is_one_tap_from_24_names_and_undoes_in_the_dark(
    room, app, coach, workshop_id
):
    projet = Projet(app, coach, workshop_id, numbered(24)).deal().do(m.Proceed())
    desk = consultant(room, coach, projet)
    names = present_step(desk, projet).locator(".chefs-pick")
    expect(names).to_have_count(23)
    expect(names.last).to_be_in_viewport(ratio=1)
    all_names = desk.get_by_role("button", name="Show all the names")
    expect(all_names).to_be_hidden()
    desk.set_viewport_size({"width": 360, "height": 560})
    all_names.click()
    for shown in (names.first, names.last, desk.get_by_role("button", name="Confirm")):
        expect(shown).to_be_in_viewport(ratio=1)
    expect(all_names).to_be_hidden()
    names.last.click()
    confirm(present_step(desk, projet))
    desk.get_by_role("button", name="Undo").click()
    warning = desk.get_by_role("dialog")
    expect(warning).to_contain_text("That move revealed something")
    assert (desk.evaluate(LIT), inaccessible(desk)) == ([], [])
    warning.get_by_role("button", name="Undo").click()
    expect(desk.locator("#chefs-desk")).to_have_attribute("data-step", "probe")


def test_the_projector_holds_24_long_names_eight_tables_and_the_whole_story(room, app, coach):
    workshop_id = coach.create_workshop(language="fr")
    projets = []
    for number in range(8):
        names = [f"{name}t{number}" for name in LONG_NAMES[: 24 - 2 * number]]
        projet = Projet(app, coach, workshop_id, names, name=names[0])
        projets.append(projet.deal(bosses=4, specials=SPECIALS, with_director=1))
    projector = room.projector(app, workshop_id, OLD_PROJECTOR)

    def faults(path="scene", **scene):
        coach.send(f"/w/{workshop_id}/{path}", **scene)
        projector.reload()
        return misfits(projector)

    for projet in (projets[0], projets[5]):
        assert faults(scene="table", table=projet.id) == []
        projet.play_until(lambda state: step_of(state) == "dusk")
        assert faults(scene="table", table=projet.id) == []
    projets[1].do(m.Proceed())
    projets[5].play_until()
    assert faults(scene="tables") == []
    projector.set_viewport_size({"width": 1920, "height": 1080})
    assert faults(scene="tables") == []
    assert faults(scene="finale", table=projets[5].id) == []
    assert inaccessible(projector) == []
    for step in (1, 2, 3, 99):
        assert faults("scene/step", step=step) == []
    full = Projet(app, coach, workshop_id, [f"Camille Durand{n}" for n in range(24)])
    assert faults(scene="table", table=full.id) == []
    sizes = "names => names.map((name) => getComputedStyle(name).fontSize)"
    assert projector.locator(".chefs-who").evaluate_all(sizes) == ["48px"] * 24
