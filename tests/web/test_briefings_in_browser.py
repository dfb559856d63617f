import pytest
from playwright.sync_api import expect

from tests.helpers.browser import (
    OLD_PROJECTOR,
    PROJECTOR,
    connected,
    inaccessible,
    misfits,
    next_button,
    press_next,
)
from tests.helpers.plugins import FULL_GAMES


@pytest.mark.parametrize(("language", "size"), [("fr", PROJECTOR), ("en", OLD_PROJECTOR)])
def test_a_clicker_goes_through_each_briefing_and_every_slide_fits(
    room, app, coach, language, size
):
    workshop_id = coach.create_workshop(language=language)
    console = room.coach()
    console.goto(f"/w/{workshop_id}/")
    connected(console)
    projector = room.projector(app, workshop_id, size)
    for game in FULL_GAMES:
        console.locator(".on-show").click()
        console.get_by_role("button", name=f"Briefing: {FULL_GAMES[game].rules.title}").click()
        slides = FULL_GAMES[game].briefing.slides
        for number, slide in enumerate(slides, 1):
            if number > 1:
                press_next(console, f"Next screen ({number}/{len(slides)})", "PageDown")
            expect(projector.locator(f"#slide-{slide}")).to_be_visible()
            assert misfits(projector) == []
        expect(next_button(console)).to_have_count(0)


def test_the_slides_in_the_library_are_accessible(room):
    page = room.coach("fr")
    for game in FULL_GAMES:
        page.goto(f"/library/briefings/{game}")
        assert inaccessible(page) == []
