"""The PDF, which templates/report/document.typ typesets."""

from dataclasses import asdict

from workshop.content.texts import Translator
from workshop.exports import typesetting
from workshop.exports.report.blocks import Block, Document
from workshop.exports.report.signature import logo_size
from workshop.games.contract import Json


def write(document: Document) -> bytes:
    data = asdict(document) | {
        "contents": Translator(document.lang)("report.contents"),
        "logo": list(document.logo),
        "logo_width": logo_size(document.logo)[0] if document.logo else 0,
        "summary": [_data(block) for block in document.summary],
        "body": [_data(block) for block in document.body],
    }
    return typesetting.pdf("report/document.typ", data)


def _data(block: Block) -> Json:
    return {"kind": type(block).__name__, **asdict(block)}
