"""The Word file, made of named styles and real tables."""

import datetime
import io
from itertools import cycle
from typing import Any

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Emu, Mm, Pt

from workshop.content.direction import isolated
from workshop.debrief.charts import Chart
from workshop.exports import typesetting
from workshop.exports.report.blocks import (
    Block,
    Callout,
    Card,
    Document,
    Figures,
    Grid,
    Heading,
    Paragraph,
    Scale,
    Thread,
)
from workshop.exports.report.signature import logo_size
from workshop.exports.writers.word import styles
from workshop.exports.writers.word.runs import add_text


def write(document: Document) -> bytes:
    writer = Writer(document)
    writer.title()
    for block in (*document.opening, *document.body):
        writer.block(block)
    return writer.saved()


class Writer:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.file: Any = docx.Document()
        styles.define(self.file, document.lang)
        self.pictures = _pictures([block for block in document.body if isinstance(block, Chart)])
        self.indents = cycle([styles.CARD_INDENT, styles.CARD_INDENT + Pt(0.1)])
        # python-docx searches the whole file to append, and all the styles to find one. Inserting
        # before a last paragraph, by style id, keeps the time linear in the number of notes.
        self.end = self.file.add_paragraph()
        self.style_ids = {name: self.file.styles[name].style_id for name in styles.PARAGRAPHS}

    def paragraph(self, text: str, style: str) -> Any:
        return self.fill(self.end.insert_paragraph_before(), text, style)

    def fill(self, paragraph: Any, text: str, style: str) -> Any:
        paragraph._p.style = self.style_ids[style]
        add_text(paragraph, text)
        return paragraph

    def title(self) -> None:
        document = self.document
        if document.logo:
            logo = self.paragraph("", "Normal")
            self.picture(logo, document.logo, Mm(logo_size(document.logo)[0]), document.coach)
        self.paragraph(document.kicker, "Kicker")
        self.paragraph(document.title, "Title")
        self.paragraph(document.subtitle, "Subtitle")
        if document.warning:
            self.paragraph(document.warning, "Warning")

    def block(self, block: Block) -> None:
        match block:
            case Heading(level, text):
                self.paragraph(text, f"Heading {level}")
            case Paragraph(text, style):
                self.paragraph(text, style.capitalize())
            case Callout(title, text):
                self.paragraph(title, "Callout Title")
                self.paragraph(text, "Callout Text")
            case Thread():
                self.thread(block)
            case Scale():
                self.grid(block.grid)
                self.paragraph("\n".join(block.lines), "Aside")
            case Figures(items):
                cells = self.table([1] * len(items)).add_row().cells
                for cell, (number, label) in zip(cells, items, strict=True):
                    self.fill(cell.paragraphs[0], number, "Figure")
                    caption = self.fill(cell.add_paragraph(), label, "Cell")
                    caption.alignment = WD_ALIGN_PARAGRAPH.CENTER
            case Grid():
                self.grid(block)
            case Card():
                self.card(block)
            case Chart():
                self.paragraph(block.title, "Caption")
                if picture := self.pictures.get(block):
                    frame = self.paragraph("", "Normal")
                    self.picture(frame, picture, styles.TEXT_WIDTH, block.description)
                else:
                    self.paragraph(block.description, "Normal")

    def thread(self, thread: Thread) -> None:
        self.paragraph(f"{thread.number}. {isolated(thread.title)}", "Heading 3")
        if thread.weight:
            self.paragraph(thread.weight, "Aside").paragraph_format.keep_with_next = True
        if not thread.steps:
            return
        table = self.table([1, 4.5])
        no_header_row = {qn("w:firstRow"): "0", qn("w:val"): "0400"}
        table._tbl.tblPr.find(qn("w:tblLook")).attrib.update(no_header_row)
        for label, text in thread.steps:
            label_cell, cell = table.add_row().cells
            self.fill(label_cell.paragraphs[0], label, "Cell Label")
            self.fill(cell.paragraphs[0], text, "Cell")

    def card(self, card: Card) -> None:
        paragraphs = [self.paragraph(card.title, "Card Title")] if card.title else []
        if photo := card.picture:
            paragraphs.append(self.paragraph("", "Card Text"))
            self.picture(paragraphs[-1], photo.jpeg, Mm(photo.millimetres), card.text)
        parts = [
            (card.text, "Card Text"),
            *((f"› {event}", "Card Event") for event in card.cited),
            (card.byline, "Card Byline"),
        ]
        paragraphs += [self.paragraph(text, style) for text, style in parts if text]
        # Word joins the borders of neighbouring paragraphs that have the same indents. A tiny
        # difference separates this card's border from the previous card's.
        indent = next(self.indents)
        shapes = [paragraph.paragraph_format for paragraph in paragraphs]
        for shape in shapes:
            shape.right_indent, shape.keep_with_next = indent, shape is not shapes[-1]
        shapes[-1].space_after = Pt(9)

    def grid(self, grid: Grid) -> None:
        table = self.table([column.share for column in grid.columns])
        for number, texts in enumerate([[column.title for column in grid.columns], *grid.rows]):
            row = table.add_row()
            properties = row._tr.get_or_add_trPr()
            if sum(map(len, texts)) < 1000:  # a taller row must be able to span pages
                properties.append(OxmlElement("w:cantSplit"))
            if not number:
                properties.append(OxmlElement("w:tblHeader"))
            for cell, text, column in zip(row.cells, texts, grid.columns, strict=True):
                style = "Cell Heading" if not number else "Cell Strong" if column.strong else "Cell"
                paragraph = self.fill(cell.paragraphs[0], text, style)
                if column.numeric:
                    paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER

    def table(self, shares: list[float]) -> Any:
        table = self.file.add_table(0, len(shares), "Report Table")
        table.autofit = False
        for column, share in zip(table.columns, shares, strict=True):
            column.width = Emu(int(styles.TEXT_WIDTH * share / sum(shares)))
        self.end._p.addprevious(table._tbl)
        return table

    def picture(self, paragraph: Any, content: bytes, width: int, description: str) -> None:
        shape = paragraph.add_run().add_picture(io.BytesIO(content), width=width)
        shape._inline.docPr.set("descr", description)
        shape._inline.attrib.update({"distL": "0", "distR": "0"})

    def saved(self) -> bytes:
        self.end._p.getparent().remove(self.end._p)
        page = self.file.sections[0]
        page.page_width, page.page_height = Mm(210), Mm(297)
        page.left_margin = page.right_margin = page.bottom_margin = Mm(20)
        page.top_margin, page.footer_distance = Mm(18), Mm(10)
        footer = page.footer.paragraphs[0]
        add_text(footer, f"{isolated(self.document.title)}\t")
        number = OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"})
        number.append(OxmlElement("w:r"))
        footer._p.append(number)
        if self.document.credits:  # at the end, they might be alone on a page
            page.different_first_page_header_footer = True
            add_text(page.first_page_footer.paragraphs[0], self.document.credits)
        # The blank document is Word 2010's, which would open in compatibility mode.
        for mode in self.file.settings.element.xpath("//*[@w:name='compatibilityMode']"):
            mode.set(qn("w:val"), "15")
        about = self.file.core_properties
        about.title, about.author, about.comments = self.document.title, self.document.coach, ""
        about.language = self.document.lang
        about.created = about.modified = datetime.datetime.now(datetime.UTC)
        saved = io.BytesIO()
        self.file.save(saved)
        return saved.getvalue()


def _pictures(charts: list[Chart]) -> dict[Chart, bytes]:
    """The charts as PNG, as python-docx takes no SVG. Without Typst, descriptions replace them."""
    if not charts or not typesetting.available():
        return {}
    pages = typesetting.pngs("report/charts.typ", {"charts": [chart.svg for chart in charts]}, 200)
    return dict(zip(charts, pages, strict=True))
