"""The PDF, which templates/report/document.typ typesets."""

from dataclasses import asdict

from workshop.content.texts import Translator
from workshop.exports import typesetting
from workshop.exports.report.blocks import Block, Card, Document, Picture
from workshop.exports.report.signature import logo_size
from workshop.games.contract import Json


def write(document: Document) -> bytes:
    data = asdict(document) | {
        "contents": Translator(document.lang)("report.contents"),
        "logo": list(document.logo),
        "logo_width": logo_size(document.logo)[0] if document.logo else 0,
        "opening": [_data(block) for block in document.opening],
        "pages": [[_data(block) for block in page] for page in document.pages],
        "body": [_data(block) for block in document.body],
    }
    return typesetting.pdf("report/document.typ", data)


def _data(block: Block) -> Json:
    data = {"kind": type(block).__name__, **asdict(block)}
    if isinstance(block, Card) and block.picture:
        data["picture"] = {"svg": _wrapped(block.picture), "width": block.picture.millimetres}
    return data


def _wrapped(picture: Picture) -> str:
    """Typst is given only text, and decodes base64 only in an SVG. The PDF gets the JPEG as is."""
    size = f'width="{picture.width}" height="{picture.height}"'
    image = f'<image {size} href="{picture.data_url}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{image}</svg>'
