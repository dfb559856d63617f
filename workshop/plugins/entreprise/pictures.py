"""A deck stores an icon's name for each card, which stands for the standard card's picture."""

from functools import cache

from markupsafe import Markup

from workshop.games.entreprise.deck import Face
from workshop.plugins.entreprise.content import standard_deck
from workshop.web.templating import picture_or_icon


@cache
def pictures() -> dict[str, str]:
    """Their names in static/pictures, by icon."""
    deck = standard_deck()
    faces = (*deck.cards, *deck.activities, deck.gains, deck.lead, deck.track)
    return {face.icon: f"entreprise/{face.id}" for face in faces}


def picture_name(icon: str) -> str:
    """A house card may have an icon that no picture stands for, and then keeps it."""
    return pictures().get(icon, icon)


def card_picture(face: Face) -> Markup:
    return picture_or_icon(picture_name(face.icon))
