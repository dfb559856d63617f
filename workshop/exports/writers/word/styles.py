"""The Word file's named styles: change one in Word, and the whole report follows."""

from typing import Any

from docx.document import Document as WordFile
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt, RGBColor

from workshop.content.texts import LOCALES

FONT = "Calibri"  # Word always has it, and LibreOffice has an equivalent
INK, MUTED, FELT, ACCENT, DANGER = "1F2B2E", "535E60", "17373A", "0F6663", "B0261E"
GOLD, LINE, PAPER = "F5B93C", "D8CBB0", "F5EEDF"
TEXT_WIDTH, CARD_INDENT = Mm(170), Mm(3.5)

# Size in points, colour, bold, space before and after in points, and whether it stays with the
# next paragraph.
PARAGRAPHS = {
    "Normal": (10.5, INK, False, 0, 6, False),
    "Title": (26, FELT, True, 0, 4, True),
    "Subtitle": (11.5, MUTED, False, 0, 12, False),
    "Heading 1": (18, FELT, True, 22, 6, True),
    "Heading 2": (13.5, ACCENT, True, 14, 5, True),
    "Heading 3": (11, INK, True, 12, 4, True),
    "Caption": (10, INK, True, 10, 3, True),
    "Footer": (8.5, MUTED, False, 0, 0, False),
    "Kicker": (9.5, ACCENT, True, 0, 2, True),
    "Warning": (10, DANGER, True, 0, 8, False),
    "Lead": (11, INK, False, 0, 6, True),
    "Aside": (9, MUTED, False, 3, 4, False),
    "Prose": (10.5, INK, False, 0, 6, False),
    "Callout Title": (9.5, ACCENT, True, 12, 0, True),
    "Callout Text": (11, INK, False, 0, 8, False),
    "Figure": (20, ACCENT, True, 0, 0, False),
    "Cell": (9.5, INK, False, 0, 0, False),
    "Cell Strong": (9.5, INK, True, 0, 0, False),
    "Cell Label": (9, ACCENT, True, 0, 0, False),
    "Cell Heading": (9, FELT, True, 0, 0, True),
    "Card Title": (9, ACCENT, True, 0, 1, True),
    "Card Text": (10.5, INK, False, 0, 2, False),
    "Card Event": (9, MUTED, False, 0, 1, False),
    "Card Byline": (8.5, ACCENT, False, 0, 1, False),
}

TABLE = f"""
<w:style {nsdecls("w")} w:type="table" w:customStyle="1" w:styleId="ReportTable">
  <w:name w:val="Report Table"/>
  <w:basedOn w:val="TableNormal"/>
  <w:tblPr>
    <w:tblBorders>
      <w:bottom w:val="single" w:sz="4" w:color="{LINE}"/>
      <w:insideH w:val="single" w:sz="4" w:color="{LINE}"/>
    </w:tblBorders>
    <w:tblCellMar>
      <w:top w:w="60" w:type="dxa"/><w:left w:w="100" w:type="dxa"/>
      <w:bottom w:w="60" w:type="dxa"/><w:right w:w="100" w:type="dxa"/>
    </w:tblCellMar>
  </w:tblPr>
  <w:tblStylePr w:type="firstRow">
    <w:tcPr><w:shd w:val="clear" w:color="auto" w:fill="{PAPER}"/></w:tcPr>
  </w:tblStylePr>
</w:style>"""


def define(file: WordFile, lang: str) -> None:
    styles: Any = file.styles
    styles.element.append(parse_xml(TABLE))
    for language in styles.element.iter(qn("w:lang")):
        language.set(qn("w:val"), LOCALES[lang].replace("_", "-"))
        language.set(qn("w:eastAsia"), "zh-CN")  # with English, no Chinese font is looked up
    for name, (size, colour, bold, before, after, keep_with_next) in PARAGRAPHS.items():
        if name not in styles:
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        style = styles[name]
        # The blank document's own fonts and borders would override ours.
        for look in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:tabs | w:pPr/w:numPr"):
            look.getparent().remove(look)
        style.font.name, style.font.size, style.font.bold = FONT, Pt(size), bold
        style.font.color.rgb = RGBColor.from_string(colour)
        # Right-to-left letters have a weight and a size of their own.
        style.font.cs_bold = bold
        style.element.rPr.sz.addnext(OxmlElement("w:szCs", {qn("w:val"): str(round(2 * size))}))
        shape = style.paragraph_format
        if name.startswith("Card"):
            _rule(style, "left", 18)
            shape.left_indent, shape.keep_together = CARD_INDENT, True
        elif name.startswith("Callout"):
            _rule(style, "left", 36)
            shading = parse_xml(f'<w:shd {nsdecls("w")} w:val="clear" w:fill="{PAPER}"/>')
            style.element.pPr.find(qn("w:pBdr")).addnext(shading)
            shape.left_indent = CARD_INDENT
        elif name == "Heading 1":
            _rule(style, "bottom", 12)
        shape.space_before, shape.space_after = Pt(before), Pt(after)
        shape.line_spacing, shape.keep_with_next, shape.widow_control = 1.05, keep_with_next, True
    styles["Kicker"].font.all_caps = True
    styles["Figure"].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
    styles["Footer"].paragraph_format.tab_stops.add_tab_stop(TEXT_WIDTH, WD_TAB_ALIGNMENT.RIGHT)


def _rule(style: Any, side: str, eighths: int) -> None:
    space = 7 if side == "left" else 2
    border = f'<w:{side} w:val="single" w:sz="{eighths}" w:space="{space}" w:color="{GOLD}"/>'
    style.element.get_or_add_pPr().insert_element_before(
        parse_xml(f"<w:pBdr {nsdecls('w')}>{border}</w:pBdr>"), "w:spacing", "w:outlineLvl"
    )
