import io

import pypdf
import pytest

from tests.helpers.report_readers import word_file
from workshop.content.files import TEMPLATES
from workshop.content.texts import english
from workshop.exports.report.blocks import Card, Column, Document, Grid, Heading
from workshop.exports.writers import pdf, sheets, word

MIXED = "نحتاج إلى DevOps قبل الإصدار!"
IN_A_SENTENCE = english("actions.sign_is", sign=MIXED)


def document(*body):
    return Document("en", "Report", "Day", "", "", b"", "", "", body=body)


def test_a_right_to_left_value_is_isolated_in_its_sentence_but_not_in_data():
    assert IN_A_SENTENCE.endswith(f"\u2068{MIXED}\u2069")
    assert english("actions.sign_is", sign="Été").endswith(" Été")
    assert sheets.as_csv([[IN_A_SENTENCE]], ",").strip().endswith(f" {MIXED}")


@pytest.mark.parametrize(
    "block",
    [
        Card("note", MIXED),
        Card("note", f"In English first\n{MIXED}"),
        Card("action", "Try", byline=IN_A_SENTENCE),
        Heading(2, MIXED),
        Grid((Column("Action", 1),), ((MIXED,),)),
    ],
)
def test_in_a_pdf_right_to_left_text_ends_on_the_left(block):
    [page] = pypdf.PdfReader(io.BytesIO(pdf.write(document(block)))).pages
    from_the_left = page.extract_text(extraction_mode="layout")
    assert "\u2069" not in from_the_left
    assert from_the_left.index("!") < from_the_left.index("DevOps")


def test_in_word_each_stretch_of_text_says_its_direction():
    file = word_file(word.write(document(Card("note", MIXED, byline=IN_A_SENTENCE))))
    note, sentence = file.paragraphs[-2:]
    assert [(run.text, bool(run.font.rtl)) for run in note.runs] == [
        ("نحتاج إلى ", True),
        ("DevOps", False),
        (" قبل الإصدار!", True),
    ]
    assert [bool(each._p.xpath("w:pPr/w:bidi")) for each in (note, sentence)] == [True, False]
    assert sentence.text.endswith(f" \u202b{MIXED}\u202c\u200e")


def test_every_page_is_marked_against_translation_and_has_the_rule_for_direction():
    sources = [path.read_text(encoding="utf-8") for path in TEMPLATES.rglob("*.html")]
    for page in (source for source in sources if "<html" in source):
        assert 'translate="no"' in page.split("<html")[1].split(">")[0]
        assert "tokens" in page
