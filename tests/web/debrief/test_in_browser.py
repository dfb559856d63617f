import pytest
from playwright.sync_api import expect

from tests.helpers.browser import (
    OLD_PROJECTOR,
    PROJECTOR,
    connected,
    inaccessible,
    misfits,
    press_next,
)
from tests.helpers.debrief import CARDS, CHEFS, PLAYERS, Desk
from tests.helpers.plugins import PLUGINS
from tests.helpers.visitors import join
from workshop.plugins.chefs.example import played_table
from workshop.plugins.entreprise.example import paper_table

LONG = "Nous avons longuement discuté de ce qu'il fallait abandonner, sans jamais trancher. "


@pytest.mark.parametrize("game", [CARDS, CHEFS])
def test_a_whole_debrief_with_three_phones(app, coach, workshop_id, room, game):
    desk = Desk(app, coach, workshop_id)
    if game == CARDS:
        desk.finished_table()
    else:
        desk.with_workshop(lambda w: played_table(w, "Ring", PLAYERS, 3))
    console, projector = room.coach(), room.projector(app, workshop_id)
    phones = [room.phone(app, workshop_id, name) for name in ("Uma", "Vic", "Wes")]
    console.goto(f"{desk.url}/debrief")
    connected(console)
    stage, stickies = projector.locator(".projector-screen"), projector.locator(".say-notes li")
    projector.evaluate(
        """() => document.addEventListener("redrawn", () => {
          window.seen = (window.seen ?? "") + document.body.textContent })"""
    )

    def press(name, within=console):
        within.get_by_role("button", name=name).first.click()

    def audit(*pages):
        if game == CARDS:  # the screens are the same for both games
            assert [inaccessible(page) for page in pages] == [[] for _ in pages]

    def select(text):
        card = console.locator(".note-card", has_text=text)
        card.locator(".note-text").click()
        return card

    def reach(phase):
        press_next(console, f"Next: {phase.name.en}")
        expect(stage.locator("[aria-current]")).to_contain_text(phase.name.en)

    feelings, happened, learned, work, what_if, last = PLUGINS[game].guide.phases
    audit(console)
    press("30 min")

    # Feelings: answers wait for the coach, who merges two and shows them.
    phones[2].get_by_label("Sign with my name").check()
    for phone, word in zip(phones, ("Lost", "Adrift", "Proud"), strict=True):
        expect(phone.locator("#answer-asked")).to_have_text(stage.locator(".say h1").inner_text())
        phone.get_by_label("Your answer").fill(word)
        press("Send", phone)
        expect(phone.get_by_label("Your answer")).to_have_value("")
    expect(console.locator("#held .note-card")).to_have_count(3)
    expect(stickies).to_have_count(0)
    audit(console, phones[0])
    console.get_by_label("Tick “Lost”").check()
    console.get_by_label("Tick “Adrift”").check()
    press("Merge")
    press("Show all 2")
    expect(stickies).to_contain_text(["× 2", "Wes"])

    # Looking ahead moves nobody; a half-typed answer stays under its own question.
    press("Guide and help")
    console.locator("#whole-guide summary", has_text=work.name.en).click()
    expect(console.get_by_text(work.script.en)).to_be_visible()
    assert desk.debrief().phase == feelings.id
    audit(console)
    console.keyboard.press("Escape")
    phones[0].get_by_label("Your answer").fill("We never")
    asked = stage.locator(".say h1").inner_text()
    reach(happened)
    expect(phones[0].get_by_text("The room has moved on")).to_be_visible()
    phones[0].reload()
    expect(phones[0].get_by_label("Your answer")).to_have_value("We never")
    expect(phones[0].locator(".answer-panel .kicker")).to_have_text(feelings.name.en)
    press("Send", phones[0])
    expect(phones[0].locator(".answer-panel .kicker")).to_have_text(happened.name.en)
    press("Show", select("We never"))
    expect(stage).to_contain_text(asked)
    expect(stage.locator("h1")).to_have_text("We never")

    # What happened: a chart, an earlier round, then a moment and what is said of it.
    for choice, scene in (
        (".thumbnails button", "figure > svg"),
        ("[value='2']:not(.thumbnails *)", ".say-rewind"),
    ):
        press("Key moments")
        console.locator("[hx-get$=pictures]").click()
        console.locator(f"#sheet {choice}").first.click()
        expect(stage.locator(scene)).to_be_visible()
        assert misfits(projector) == []
    moment = console.locator(".moment").first
    press("Key moments")
    audit(console)
    press("Show the room", moment)
    fact = stage.locator(".say-fact").inner_text()
    assert not [name for name in PLAYERS if name in fact.split()]
    expect(phones[0].locator(".answer-panel")).to_contain_text(fact)
    phones[0].get_by_label("Your answer").fill("We wondered")
    press("Send", phones[0])
    press("Show all 1")
    console.keyboard.press("n")
    console.keyboard.type("We saw it late\nNobody asked\nBetween us")
    console.keyboard.press("Control+Enter")
    expect(console.locator("#said .note-card")).to_have_count(4)
    expect(stickies).to_have_text(["We wondered", "We saw it late", "Nobody asked"])
    press("Key moments")
    expect(moment.get_by_text("Discussed")).to_be_visible()
    console.keyboard.press("Escape")
    press("Edit and link", select("Nobody asked"))
    press(fact, console.locator("#sheet"))
    press("Save")
    press("On the projector")
    press("Map", console.get_by_role("dialog"))
    expect(stage.locator(".map-notes li")).to_have_text(["Nobody asked"])
    expect(stage.locator(".map")).to_contain_text(fact)
    audit(projector)

    # The clicker moves on, and the room votes: three phones, and raised hands.
    console.get_by_role("button", name="Question", exact=True).click()
    expect(stage.locator("[aria-current]")).to_contain_text(happened.name.en)
    press_next(console, f"Next: {learned.name.en}", "PageDown")
    expect(console.locator(".phase-tab.here")).to_contain_text(learned.name.en)
    reach(work)
    press("Vote", console.locator(".guide"))
    console.get_by_label("All those from this debrief").check()
    press("Open the vote")
    for number, phone in enumerate(phones, 1):
        for choice in ("Proud", "Nobody asked", "Nobody asked", "Lost"):  # one too many
            press(choice, phone)
        if number == 1:
            press("Take a dot back", phone)
            phone.reload()
            expect(phone.locator("[data-left]")).to_have_text("1")
            audit(phone, console)
        press("Vote", phone)
        expect(phone.get_by_text("Your vote is in")).to_be_visible()
        expect(stage).to_contain_text(f"{number} of 3")
    press("Change my vote", phones[2])
    expect(phones[2].locator("[data-left]")).to_have_text("0")
    audit(phones[2])
    press("Vote", phones[2])
    expect(phones[2].get_by_text("Your vote is in")).to_be_visible()
    press("Count")
    audit(console)
    hands = console.get_by_role("dialog").locator(".tally li", has_text="Nobody asked")
    total = console.locator("#live-vote .tally li", has_text="Nobody asked").locator("b")
    hands.get_by_label("Raised hands").fill("12")
    hands.get_by_label("Add them").dblclick()
    expect(total).to_have_text("18")
    console.wait_for_timeout(400)  # the double tap is over
    hands.get_by_label("Add them").dblclick()
    expect(total).to_have_text("20")
    press("Close and reveal", console.get_by_role("dialog"))
    expect(stage.locator(".say-ranking b")).to_have_text(["20", "2", "0", "0", "0", "0"])

    # The winning note becomes an action, which ends the debrief on the projector.
    reach(what_if)
    reach(last)
    press("Make it an action", console.locator("#live-vote"))
    console.get_by_label("The experiment to try").fill("Ask first")
    console.get_by_label("Owner", exact=True).fill("Vic")
    console.get_by_label("Sign of success").fill("Two questions a meeting")
    audit(console)
    press("Save")
    expect(stage.locator(".say-actions")).to_contain_text("Ask first")
    expect(console.locator("#decided")).to_contain_text("Ask first")
    for label in ("with the room", "Decide on actions", "Finish"):
        press_next(console, label)
    expect(stage.locator(".say-actions")).to_contain_text("Two questions a meeting")
    expect(phones[1].locator(".answer-panel")).to_have_count(0)

    console.goto(f"{desk.url}/debrief/actions")
    console.get_by_text("Edit, review…").click()
    press("How did it go?")
    console.get_by_label("It worked").check()
    press("Save")
    expect(stage).to_contain_text("It worked")
    audit(console)
    console.goto(f"{desk.url}/debrief/map")
    audit(console)

    seen = projector.evaluate("seen")
    assert "Nobody asked" in seen
    hints = [
        words.en for phase in PLUGINS[game].guide.phases for words in (phase.script, *phase.hints)
    ]
    assert [secret for secret in ("Between us", "Adrift", *hints) if secret in seen] == []


def test_every_scene_holds_its_worst_case(app, coach, room):
    desk = Desk(app, coach, coach.create_workshop(language="fr"))
    names = tuple(f"{n} {LONG}"[:80] for n in range(4))
    table = desk.with_workshop(lambda w: paper_table(w, names[0], names, 3)).id
    desk.table_in_play()
    desk.start()
    phone = join(app, desk.id, LONG[:80])
    projector = room.projector(app, desk.id)

    def fits(selector):
        projector.reload()
        expect(projector.locator(selector).first).to_be_visible()
        for width, height in (OLD_PROJECTOR, PROJECTOR):
            projector.set_viewport_size({"width": width, "height": height})
            assert misfits(projector) == [], selector

    desk.ask("feelings", own=(LONG * 3)[:200])
    fits(".say-question")
    moments = [moment for at, moment in desk.moments() if int(at) == table]
    lead = next(moment for moment in moments if "lead" in moment)
    desk.send(f"/debrief/tables/{table}/moment", moment=lead)
    fits(".say-fact")
    words = [f"{n} {'W' * 21}" for n in range(25)]
    desk.send("/notes", text="\n".join(words * 2), by_line="1")
    fits(".say-notes li:nth-child(24)")
    desk.ask("happened")
    desk.send(f"/debrief/tables/{table}/moment", moment=lead)
    for more in (1, 4):  # a few large notes, then two pages of small ones
        for n, text in enumerate(("W" * 24, LONG[:70], LONG * 59) * more, more * 10):
            desk.answer(
                phone, f"{n}{text[2:]}", signed="1", table=table, moment=desk.debrief().moment_id
            )
        desk.send("/notes/share", note=[note.id for note in desk.notes()])
        fits(".say-notes")
    for moment in moments[:7]:
        desk.send(f"/debrief/tables/{table}/moment", moment=moment)
        longest = desk.note(LONG * 59)
    desk.send("/debrief/show/map")
    fits(".map")
    desk.send(f"/debrief/notes/{longest}")
    fits(".say-quote")
    vote = desk.call_vote()
    fits(".say-vote")
    desk.send(f"/debrief/vote/{vote}/close")
    fits(".say-ranking")
    desk.send(f"/debrief/tables/{table}/round", step=12)
    fits(".say-rewind")
    desk.send(f"/debrief/compare/{CARDS}", step=0)
    fits("figure")
    text = (LONG * 6)[:500]
    for _ in range(4):
        desk.send(
            "/debrief/actions",
            text=text,
            sign=text,
            owner=names[0],
            due="2026-09-30",
            practice="slack",
        )
    desk.send("/debrief/show/actions")
    fits(".say-actions")
