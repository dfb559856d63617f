"""The kit's cards and documents, already translated. Typst and the browser both draw these.

A `picture` names one of static/pictures, as "folder/name", or else one of static/icons.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Literal, TypeAlias

from workshop.exports import typesetting
from workshop.games.contract import Json

PAPERS = ("a4", "letter")
ACROSS, DOWN = 3, 3


@dataclass(frozen=True)
class Back:
    title: str
    picture: str
    tone: str


@dataclass(frozen=True)
class PrintedCard:
    name: str
    picture: str
    tone: str  # a colour of static/css/tokens.css
    family: str
    back: Back
    text: str = ""
    flavour: str = ""
    cost: str = ""
    points: str = ""
    negative: bool = False
    banner: tuple[str, str] | None = None  # a label and a sentence, on gold
    figures: Sequence[tuple[str, str]] = ()  # a label and a number each
    boxes: int = 0  # numbered from 1


@dataclass(frozen=True)
class Cards:
    title: str
    lang: str
    credit: str  # at the foot of each page
    card_credit: str  # on each card, since cards are cut out of the page
    advice: str
    cards: Sequence[PrintedCard]
    backs: bool

    def pages(self) -> list[list[PrintedCard | Back | None]]:
        """Each page's cards, row by row. Sheets flip on the long edge, so backs are mirrored."""
        size = ACROSS * DOWN
        pages: list[list[PrintedCard | Back | None]] = []
        for first in range(0, len(self.cards), size):
            fronts = [*self.cards[first : first + size], *[None] * size][:size]
            pages.append([*fronts])
            if self.backs:
                rows = [fronts[start : start + ACROSS] for start in range(0, size, ACROSS)]
                pages.append([card.back if card else None for row in rows for card in row[::-1]])
        return pages


@dataclass(frozen=True)
class Text:
    kind: Literal["heading", "subheading", "paragraph", "speech", "question", "page"]
    text: str
    lead: str = ""  # in bold, before the text


@dataclass(frozen=True)
class Items:
    kind: Literal["bullets", "numbers", "names"]
    items: Sequence[str]
    lead: str = ""


@dataclass(frozen=True)
class Grid:
    """A "form" is filled in by hand: it takes what is left of the page."""

    kind: Literal["table", "form"]
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    widths: Sequence[int]  # relative to each other
    emblems: Sequence[tuple[str, str]] = ()  # a picture and a tone for each row


Block: TypeAlias = Text | Items | Grid


@dataclass(frozen=True)
class Document:
    title: str
    lang: str
    credit: str
    kicker: str
    picture: str
    blocks: Sequence[Block]


Piece: TypeAlias = Cards | Document


def as_pdf(piece: Piece, paper: str) -> bytes:
    title = piece.title if isinstance(piece, Cards) else f"{piece.kicker} · {piece.title}"
    return as_one_pdf([piece], paper, title)


def as_one_pdf(pieces: Sequence[Piece], paper: str, title: str) -> bytes:
    return typesetting.pdf("kit/pieces.typ", _data(pieces, paper, title))


def sheet_count(pieces: Sequence[Piece], paper: str) -> int:
    """Printed on one side."""
    return len(typesetting.pngs("kit/pieces.typ", _data(pieces, paper), ppi=1)) if pieces else 0


def _data(pieces: Sequence[Piece], paper: str, title: str = "") -> Json:
    return {"title": title, "paper": paper, "pieces": [_piece_data(piece) for piece in pieces]}


def _piece_data(piece: Piece) -> Json:
    if isinstance(piece, Document):
        return asdict(piece)
    pages = [[asdict(side) if side else None for side in page] for page in piece.pages()]
    return {name: value for name, value in vars(piece).items() if name != "cards"} | {
        "pages": pages
    }
