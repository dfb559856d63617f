import re
from xml.etree import ElementTree

import pytest

from workshop.content.files import ROOT, STATIC
from workshop.games.chefs.roles import ROLES
from workshop.plugins.entreprise.content import standard_deck
from workshop.plugins.entreprise.decks.storage import SPARE_PICTURES
from workshop.plugins.entreprise.pictures import picture_name
from workshop.web.templating import picture, picture_or_icon

FOLDER = STATIC / "pictures"
FILES = {f"{file.parent.name}/{file.stem}": file for file in FOLDER.glob("*/*")}
SHAPES = {"svg", "g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
DECK = standard_deck()
FACES = (*DECK.cards, *DECK.activities, DECK.gains, DECK.lead, DECK.track)


def named():
    patterns = ("workshop/**/*.py", "templates/**/*.*", "static/css/**/*.css")
    files = [file for pattern in patterns for file in ROOT.glob(pattern)]
    source = "\n".join(file.read_text(encoding="utf-8") for file in files)
    portraits = {f"chefs/{name}" for name in re.findall(r'\bportrait\("([\w-]+)"', source)}
    return portraits | set(re.findall(r'(\w+/[\w-]+)(?:\.svg)?"', source))


def test_every_card_activity_and_role_has_its_picture_and_none_is_unused():
    faces = {picture_name(face.icon) for face in FACES}
    roles = {f"chefs/{role}" for role in ROLES}
    assert len(faces) == len(FACES)
    assert (faces | roles) - FILES.keys() == set()
    assert FILES.keys() - faces - roles - named() == set()


def test_a_house_card_with_a_spare_icon_keeps_it():
    for name in SPARE_PICTURES:
        assert picture_or_icon(picture_name(name)).startswith('<svg class="icon"')


@pytest.mark.parametrize("name", FILES)
def test_a_picture_holds_only_shapes_with_no_script_text_or_outside_reference(name):
    for element in ElementTree.parse(FILES[name]).iter():
        assert element.tag.rpartition("}")[2] in SHAPES
        assert not f"{element.text or ''}{element.tail or ''}".strip()
        for attribute, value in element.items():
            assert not re.search(r"^on|href|style", attribute)
            assert "url(" not in value


def test_a_browser_keeps_a_picture_whose_address_has_its_version_and_nothing_else(app):
    def kept(url):
        with app.test_client().get(url) as response:
            return bool(response.cache_control.max_age)

    assert kept(re.search(r'src="(.*?)"', picture("chefs/boss"))[1])
    assert not kept("/static/pictures/chefs/boss.svg")
    assert not kept("/static/pictures/chefs/nobody.svg?v=1")
    assert not kept("/j?v=1")
