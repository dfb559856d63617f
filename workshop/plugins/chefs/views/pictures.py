"""A role's picture, for the card that only its holder may see."""

from functools import cache

from markupsafe import Markup

from workshop.content.files import STATIC
from workshop.games.chefs.roles import Role

FOLDER = STATIC / "pictures" / "chefs"


@cache
def inline_picture(role: Role) -> Markup:
    """Drawn in the page: a request for the file, or a wait for it, would tell the role."""
    drawing = (FOLDER / f"{role}.svg").read_text(encoding="utf-8")
    return Markup(drawing.replace("<svg ", '<svg class="picture" aria-hidden="true" ', 1))
