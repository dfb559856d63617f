from playwright.sync_api import expect

from tests.helpers.browser import connected, inaccessible, misfits


def test_a_coach_writes_a_guide_leads_it_and_keeps_a_question(room, app, workshop_id):
    page = room.coach("fr")
    page.goto("/library/guides")
    page.get_by_label("Titre").fill("Bilan du vendredi")
    page.keyboard.press("Enter")
    page.get_by_label("citer les faits").select_option("entreprise-agile")
    with page.expect_navigation():
        page.get_by_role("button", name="Enregistrer").click()
    page.get_by_role("link", name="Ajouter une phase").click()
    page.locator("[name=name]").fill("Ouverture")
    questions = page.locator("[name=questions]")
    questions.fill("Votre meilleur coup ? ")
    page.get_by_text("Citer un fait").click()
    page.get_by_role("button", name="les cartes posées").click()
    page.reload()
    page.get_by_role("button", name="Enregistrer").click()
    expect(page.locator(".toast.failed:visible")).to_contain_text("pas toujours connu")
    expect(questions).to_have_value("Votre meilleur coup ? {laid}")
    assert inaccessible(page) == []
    questions.fill("Votre meilleur coup ?")
    page.get_by_role("button", name="Enregistrer").click()
    page.get_by_role("button", name="Plus tôt : Ouverture").click()
    expect(page.locator(".guide-outline h3")).to_have_text(["Ouverture", "Discussion"])

    page.goto(f"/w/{workshop_id}/debrief")
    form = connected(page).locator("#start-other")
    form.locator("[name=guide]").select_option(label="Bilan du vendredi · 15 min")
    form.get_by_role("button").click()
    projector = room.projector(app, workshop_id)
    expect(projector.locator(".projector-screen")).to_contain_text("Votre meilleur coup ?")
    assert misfits(projector) == []
    page.get_by_role("button", name="Autres questions").click()
    page.locator("input[name=own]:visible").fill("Qui a douté ?")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Garder cette question").click()
    expect(page.get_by_text("Gardée pour les prochains")).to_be_visible()
