import datetime
import io
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader

from tests.helpers.report_readers import (
    DOCUMENTS,
    WITH_NOTES,
    Page,
    Text,
    calendar_events,
    csv_rows,
    pdf_pages,
    read,
    rendered,
    word_file,
    workbook,
)
from tests.helpers.report_workshops import (
    add_action,
    card_table,
    exported,
    full_workshop,
    new_workshop,
    png,
    shared,
)
from workshop.content.texts import english
from workshop.exports import typesetting
from workshop.exports.formats import FORMATS, file_name
from workshop.exports.report.choices import Choices, choices_of
from workshop.exports.report.gathering import gather
from workshop.exports.report.signature import Signature
from workshop.exports.writers.sheets import action_lines
from workshop.exports.writing import write
from workshop.games.contract import Refusal

pytestmark = pytest.mark.usefixtures("shared_store")

ARABIC, CHINESE, EMOJI = "مرحبا", "你好世界", "🎉"
AWKWARD = [
    "Été à l'île, cœur, Œuvre, l’âme",
    "Zażółć gęślą jaźń",
    "w" * 500,
    "=1+1",
    "#N/A",
    "<script>alert(1)</script> &amp; <!-- -->",
    "**bold** _it_ `code` [link](x) ![p](y) ~~no~~ a|b \\* $x$",
    "# one\n- two\n1. three\n> four\n---\n===\n\n    five\n```\n| a |\n|---|",
    '#panic("x") #import "y" @label <ref> // remark /* a */ -- ... "quoted"',
]
BORROWED_FONTS = [ARABIC, CHINESE, EMOJI]


@pytest.mark.slow
def test_every_format_holds_the_shared_notes_and_the_others_only_when_asked():
    workshop = full_workshop()
    for kind in WITH_NOTES:
        text = read(kind, exported(workshop, kind))
        for words in ("Pairing early paid for itself", "We started too much", "Nobody dared"):
            assert words in text, kind
        assert "Window table, round 1: Moka lays Pair programming." in text, kind
        for words in ("sponsor looked bored", "never shared", "since deleted"):
            assert words not in text, kind
        text = read(kind, exported(workshop, kind, private=True))
        assert "sponsor looked bored" in text, kind
        assert "never shared" in text, kind
        assert "Private note" in text, kind
        assert "since deleted" not in text, kind


def test_a_document_goes_from_its_opening_to_the_notes_and_ends_with_the_games():
    markdown = exported(full_workshop(), "md").decode()
    assert re.findall("^## (.*)", markdown, re.MULTILINE) == [
        "What the room learned",
        "What we will try",
        "What was said",
        "The practices discussed",
        "Annex: Mon Entreprise Agile",
        "Annex: Les petits chefs",
    ]
    assert "| 1 | Moka | 1 | 2 | 1 | 5 |" in markdown
    assert "### Limit work in progress\n\n> We started too much\n>\n> — 2 dots" in markdown
    assert "| Limit work in progress | Cap how many items are open at once" in markdown
    assert "Olivier Azeau" in markdown
    assert "Frédéric André" in markdown


def test_a_report_speaks_its_workshops_language_unless_told():
    workshop = full_workshop("fr")
    assert "4 mars 2026" in read("md", exported(workshop, "md"))
    assert "4 March 2026" in read("md", exported(workshop, "md", "en"))


@pytest.mark.parametrize("kind", [kind for kind in FORMATS if kind != "brief"])
def test_awkward_words_stay_text(kind):
    workshop = new_workshop("<b>*x*</b> #y \x07| =1")
    card_table(workshop, "<i>_t_</i> | #z", companies=("=2+2", "<u>`c`</u> | \x01d"))
    for words in [*AWKWARD, *BORROWED_FONTS, "bell\x07\x00\x1b\ufffe\u202e rung\r\nnext\x0bline"]:
        shared(workshop, words)
        add_action(workshop, words, owner="@" + "o" * 79, due=workshop.date)
    add_action(workshop, "\u202e")
    text = read(kind, exported(workshop, kind))
    # What a PDF draws of these depends on the computer's fonts.
    for words in [*AWKWARD, "bell rung next line", *(BORROWED_FONTS if kind != "pdf" else ())]:
        assert words in text
    if kind in DOCUMENTS:
        for words in ("<b>*x*</b> #y | =1", "<i>_t_</i> | #z", "<u>`c`</u> | d"):
            assert words in text


def test_typed_markup_makes_no_element_and_the_html_file_needs_no_other():
    workshop = new_workshop()
    card_table(workshop, "<script>", companies=("<script>", "<a href=x>"))
    for words in AWKWARD:
        shared(workshop, words)
    html = exported(workshop, "html").decode()
    for page in (Page(html), rendered(exported(workshop, "md"))):
        assert not page.tags & {"script", "a", "img", "code", "pre", "hr", "s", "ol"}
        assert page.links == []
    assert "svg" in Page(html).tags
    assert set(re.findall(r'url\("(\w+):', html)) == {"data"}
    assert "../fonts" not in html


def test_line_breaks_are_kept():
    workshop = new_workshop()
    shared(workshop, "first\nsecond")
    for kind in WITH_NOTES:
        assert re.search("first ?\nsecond", read(kind, exported(workshop, kind))), kind


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Rétro d'été : cœur/âme ?", "retro-d-ete-coeur-ame"),
        ('../"\r\nSet-Cookie: x', "set-cookie-x"),
        ("敏捷 🎉", "敏捷"),
        ("w" * 80, "w" * 50),
    ],
)
def test_a_files_name_is_made_of_its_titles_letters(title, name):
    assert (
        file_name(new_workshop(title), "report", "pdf", english) == f"2026-03-04-{name}-report.pdf"
    )


def test_an_empty_workshop_exports_in_every_format():
    workshop = new_workshop()
    texts = {kind: read(kind, exported(workshop, kind)) for kind in FORMATS}
    for kind in DOCUMENTS:
        assert "Example workshop" in texts[kind]
    assert len(pdf_pages(exported(workshop, "pdf"))) == 1


@pytest.mark.parametrize("kind", ["brief", "pdf"])
def test_a_link_in_a_pdf_is_whole_and_can_be_clicked(kind):
    link = f"https://example.org/wiki/Batch_(size)?page={'0123456789' * 9}&to=a#end"
    workshop = new_workshop()
    shared(workshop, f"See ({link}).", 1)
    add_action(workshop, f"Read {link}, then www.example.org/b.")
    content = exported(workshop, kind)
    marks = [mark for page in PdfReader(io.BytesIO(content)).pages for mark in page.annotations]
    assert {mark["/A"]["/URI"] for mark in marks if "/A" in mark} == {
        link,
        "https://www.example.org/b",
    }
    text = "".join(pdf_pages(content)).replace("\n", "").replace(" ", "")
    assert text.count(link) >= 2 and "\u200b" not in text


def test_no_page_holds_the_credits_alone():
    workshop = new_workshop()
    card_table(workshop)
    shared(workshop, "A line\n" * 70)
    for sections, beside in (({"notes"}, "Example client"), ({"notes", "results"}, "Annex")):
        pages = pdf_pages(write(gather(workshop, Choices("en", sections=sections)), "pdf"))
        [credited] = [page for page in pages if "Olivier Azeau" in Text(page)]
        assert beside in credited


def test_the_calendar_has_a_whole_day_for_each_review_date_under_an_id_that_stays():
    workshop = full_workshop()
    [first], [again] = (calendar_events(exported(workshop, "ics")) for _ in range(2))
    assert first["summary"] == "Review: Cap work at three items · Example client"
    assert (first.start, first.end) == (datetime.date(2026, 3, 18), datetime.date(2026, 3, 19))
    assert "Owner: Ops" in first["description"]
    assert first["uid"] == again["uid"]


def test_a_long_note_runs_over_its_page_and_loses_nothing():
    workshop = new_workshop()
    lines = [f"line{number}." for number in range(150)]
    shared(workshop, "\n".join(lines))
    add_action(workshop, "\n".join(lines).upper())
    pages = pdf_pages(exported(workshop, "pdf"))
    for written in (lines, [line.upper() for line in lines]):
        counts = [sum(line in page for line in written) for page in pages]
        assert sum(counts) == len(written)
        assert max(counts) < 70


def test_the_word_file_has_real_styles_tables_and_described_pictures():
    workshop = full_workshop("fr")
    report = gather(workshop, choices_of(workshop))
    signed = replace(report, signature=Signature("Camille Exemple", png()))
    file = word_file(write(signed, "docx"))
    styles = {paragraph.text: paragraph.style.name for paragraph in file.paragraphs}
    assert styles["Example workshop"] == "Title"
    assert styles["Annexe\u00a0: Les petits chefs"] == "Heading 1"
    assert styles["Window table"] == "Heading 2"
    assert styles["Nobody dared to speak"] == "Card Text"
    rows = [[cell.text for cell in row.cells] for table in file.tables for row in table.rows]
    assert ["1", "Moka", "1", "2", "1", "5"] in rows
    logo, *charts = (shape._inline.docPr.get("descr") for shape in file.inline_shapes)
    assert logo == file.core_properties.author == "Camille Exemple"
    assert len(charts) >= 3
    assert all(charts)


def test_without_typst_the_pdf_is_refused_and_word_tells_charts_in_words(monkeypatch):
    monkeypatch.setattr(typesetting, "available", lambda: False)
    workshop = new_workshop()
    card_table(workshop)
    with pytest.raises(Refusal, match=r"typesetting\.unavailable"):
        exported(workshop, "pdf")
    (chart, *_) = gather(workshop, choices_of(workshop)).games[0].tables[0].charts
    assert chart.description in read("docx", exported(workshop, "docx"))


def test_a_short_chart_loses_its_blank_foot_and_a_full_one_nothing():
    workshop = new_workshop()
    card_table(workshop)
    score, points = gather(workshop, choices_of(workshop)).games[0].tables[0].charts
    assert 'viewBox="0 0 1760 800"' in score.svg
    assert 300 < int(re.search(r'viewBox="0 0 1760 (\d+)"', points.svg)[1]) < 500


def test_the_workbook_has_four_sheets_of_typed_cells_and_no_formula():
    workshop = full_workshop()
    shared(workshop, "=1+1")
    book = workbook(exported(workshop, "xlsx"))
    assert book.sheetnames == ["Notes", "Actions", "Scores", "Events"]
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n", "d"}
    assert book["Notes"]["D2"].value == 5
    assert book["Actions"]["C2"].value == datetime.datetime(2026, 3, 18)
    head, *rows = book["Scores"].values
    assert [row[head.index("Score")] for row in rows[:3]] == [5, -3, None]
    laid = ("Mon Entreprise Agile", "Window table", 3, "Moka lays Clean code.")
    assert laid in list(book["Events"].values)


@pytest.mark.parametrize(("lang", "separator"), [("fr", ";"), ("en", ",")])
def test_the_csv_opens_by_double_click_in_the_excel_of_its_language(lang, separator):
    workshop = new_workshop(language=lang)
    for words in ('a; b, "c"\nd', "=1+1", "+1", "-1", "@x"):
        shared(workshop, words)
    content = exported(workshop, "csv")
    assert content.startswith(b"\xef\xbb\xbfNote" + separator.encode())
    notes = [row[0] for row in csv_rows(content, separator)[1:]]
    assert notes == ['a; b, "c"\nd', "'=1+1", "'+1", "'-1", "'@x"]


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("*a* _b_ -c- +d+ ^e^ ~f~ ??g??", r"\*a\* \_b\_ \-c\- \+d\+ \^e\^ \~f\~ \?\?g\?\?"),
        ("{code} [~ana] !a.png! |x|", r"\{code\} \[\~ana\] \!a.png! \|x\|"),
        ("h1. Big\n# one\n- two", "h1&#46; Big\n\\# one\n\\- two"),
        (r"C:\temp &amp; (y) :)", r"C:&#92;temp &#38;amp; \(y) \:)"),
        ("Rendez-vous R&D (lundi) : prêts ? Oui !", "Rendez-vous R&D (lundi) : prêts ? Oui !"),
    ],
)
def test_jira_reads_no_markup_in_what_was_typed(typed, written):
    workshop = new_workshop()
    add_action(workshop, typed)
    _, (summary, _, description, *_) = csv_rows(exported(workshop, "jira"))
    assert summary == typed.replace("\n", " ")  # Jira takes a summary as plain text
    assert description.startswith(f"{written}\n\n")


def test_actions_go_to_jira_and_to_any_board():
    workshop = full_workshop("fr")
    add_action(workshop, "Two\nlines " + "long " * 80)
    content = exported(workshop, "jira")
    assert content.startswith(b"Summary,Issue Type,Description,Due Date,Labels\r\n")
    _, first, second, third = csv_rows(content)
    summary, kind, description, due, label = first
    assert (summary, kind, due) == ("Cap work at three items", "Task", "2026-03-18")
    assert label == "limiter-le-travail-en-cours"
    assert "Responsable\u00a0: Ops" in description
    assert second[3:] == ["", ""]
    assert third[0].startswith("Two lines long")
    assert len(third[0]) <= 255
    lines = action_lines(gather(workshop, choices_of(workshop))).split("\n")
    assert lines[:2] == ["Cap work at three items (Ops, 18 mars 2026)", "Pair on Fridays"]
    assert len(lines) == 3
