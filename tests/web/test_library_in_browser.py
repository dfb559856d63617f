from playwright.sync_api import expect

from tests.helpers.browser import inaccessible
from tests.helpers.played_games import crowded_charts

# Texts that leave the picture, or run into another. A glyph's ink is less tall than its line.
CLASHES = """(svgs) => svgs.flatMap((source) => {
  document.querySelector("main").innerHTML = source;
  const svg = document.querySelector("main svg"), { width, height } = svg.viewBox.baseVal;
  const boxes = [...svg.querySelectorAll("text")].map((text) => {
    const { x, width } = text.getBBox(), size = text.getAttribute("font-size");
    const base = Number(text.getAttribute("y"));
    return { words: text.textContent, size, left: x, right: x + width,
             top: base - 0.75 * size, bottom: base + 0.2 * size };
  });
  return boxes.flatMap((a, index) => [
    ...(a.left < 0 || a.top < 0 || a.right > width || a.bottom > height ? [`out: ${a.words}`] : []),
    ...(a.size < 28 ? [`small: ${a.words}`] : []),
    ...boxes.slice(0, index)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `${a.words} on ${b.words}`),
  ]);
})"""


def test_in_the_fullest_pictures_no_text_is_cut_small_or_overlapping(room):
    page = room.coach()
    page.evaluate("document.fonts.load('800 28px Nunito')")
    pictures = [chart.svg for lang in ("fr", "en") for chart in crowded_charts(lang)]
    pictures += [chart.svg for chart in crowded_charts("fr", names=False)]
    assert page.evaluate(CLASHES, pictures) == []


def test_a_coach_reads_a_guide_finds_a_practice_and_adds_one(room):
    page = room.coach("fr")
    page.goto("/library")
    assert inaccessible(page) == []
    page.get_by_role("link", name="Guide d’animation").last.click()
    page.get_by_role("link", name="60 min").click()
    expect(page.locator(".guide-phase").first).to_contain_text("9 min")
    assert inaccessible(page) == []

    page.goto("/library/practices?q=goulot")
    found = page.locator(".practice-card:visible")
    expect(found).to_contain_text(["Théorie des contraintes"])
    expect(found).to_have_count(1)
    page.get_by_role("searchbox").fill("secretaire")
    expect(found).to_have_count(3)
    assert inaccessible(page) == []
    found.first.click()
    expect(page.locator("h1")).to_have_text("Sécurité psychologique")
    assert inaccessible(page) == []
    page.go_back()
    expect(found).to_have_count(3)

    page.get_by_role("searchbox").fill("ensemble programming")
    expect(page.locator(".no-practice")).to_be_visible()
    page.get_by_role("link", name="Ajouter une pratique").click()
    page.get_by_label("Nom").fill("Ensemble programming")
    assert inaccessible(page) == []
    page.get_by_role("button", name="Enregistrer").click()
    expect(page.locator("article h1")).to_have_text("Ensemble programming")
