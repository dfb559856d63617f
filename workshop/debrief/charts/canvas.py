"""An SVG canvas. It uses presentation attributes only, as the CSP forbids inline styles."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias, TypeVar
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from workshop.content.files import STATIC
from workshop.content.texts import Translator
from workshop.games.contract import Phrase, phrase

T = TypeVar("T")
Theme: TypeAlias = Literal["light", "dark"]
Anchor: TypeAlias = Literal["start", "middle", "end"]

# Drawn for a 1920 x 1080 projector, with room for a title. The smallest text is still 24 px when
# the picture is shown 1510 px wide.
WIDTH, HEIGHT = 1760, 800
SMALL, MEDIUM, NAME, LARGE = 28, 36, 48, 56
NAME_LINES = (-27, 19)  # offsets from the row's middle; eight rows of two lines fit

DESCENT = 24  # the room under a chart's last line of text
NOT_IN_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Chart:
    id: str  # stable for one table, such as "score"
    title: str  # not drawn: it goes above the picture
    description: str
    svg: str


@dataclass(frozen=True, slots=True)
class Palette:
    """Every colour but `band` and `rule` is legible as text on `paper`, or behind `paper` text."""

    paper: str
    band: str
    rule: str
    ink: str
    muted: str
    team: str
    practice: str
    value: str
    bonus: str
    danger: str
    series: tuple[str, ...]


# The colours of static/css/tokens.css, which a PDF or a lone file can't read.
PALETTES = {
    "light": Palette(
        paper="#fffdf8",
        band="#ebe1cc",
        rule="#d8cbb0",
        ink="#1f2b2e",
        muted="#535e60",
        team="#1c5fa8",
        practice="#226c38",
        value="#a8430f",
        bonus="#6c42a6",
        danger="#b0261e",
        series=("#b01a72", "#006d77", "#756000", "#3b4252"),
    ),
    "dark": Palette(
        paper="#101d21",
        band="#1b2d33",
        rule="#36505a",
        ink="#f4efe3",
        muted="#b0bfc0",
        team="#86bdf7",
        practice="#86d596",
        value="#fbae77",
        bonus="#c8a9f5",
        danger="#ff9a8e",
        series=("#ff9bd6", "#4fdbe0", "#e5d94f", "#d5d9e4"),
    ),
}


@dataclass(frozen=True, slots=True)
class Look:
    t: Translator
    theme: Theme = "light"
    # On a page, a chart ends under its last shape. On the projector, it has the full height.
    on_page: bool = False

    @property
    def colours(self) -> Palette:
        return PALETTES[self.theme]


class Canvas:
    def __init__(self, look: Look) -> None:
        self.look = look
        self.colours = look.colours
        self.shapes = Element("g", {"font-family": "Nunito, sans-serif"})
        self.bottom = 0.0  # of the lowest shape so far

    def words(self, value: object) -> str:
        return NOT_IN_XML.sub(" ", self.look.t.say(value))

    def add(self, tag: str, bottom: float, **attributes: str | float) -> Element:
        self.bottom = max(self.bottom, bottom)
        return SubElement(
            self.shapes,
            tag,
            {
                name.replace("_", "-"): value if isinstance(value, str) else f"{round(value, 1):g}"
                for name, value in attributes.items()
            },
        )

    def text(
        self,
        x: float,
        y: float,
        value: object,
        *,
        size: int = SMALL,
        room: float = WIDTH,
        anchor: Anchor = "start",
        colour: str | None = None,
        bold: bool = False,
    ) -> float:
        """Write one line centred on the height `y`, cut to the width `room`. Return its width."""
        words = fitted(self.words(value), size, room)
        self.add(
            "text",
            y + size * 0.35,
            x=x,
            y=y + size * 0.35,
            font_size=size,
            font_weight=800 if bold else 600,
            text_anchor=anchor,
            fill=colour or self.colours.ink,
        ).text = words
        return width_of(words, size)

    def spans(
        self,
        x: float,
        y: float,
        spans: Sequence[tuple[str, bool]],
        *,
        size: int,
        anchor: Anchor = "start",
    ) -> None:
        """One line of muted text, in which the spans marked True stand out."""
        baseline, muted = y + size * 0.35, self.colours.muted
        line = self.add("text", baseline, x=x, y=baseline, font_size=size, text_anchor=anchor)
        for words, strong in spans:
            paint = {"fill": self.colours.ink if strong else muted}
            paint["font-weight"] = "800" if strong else "500"
            SubElement(line, "tspan", paint).text = self.words(words)

    def name(self, x: float, y: float, name: str, room: float, colour: str | None = None) -> None:
        """A company's or a table's name, on up to two lines."""
        words = name.split()
        cut = len(words)
        while cut > 1 and width_of(" ".join(words[:cut]), NAME) > room:
            cut -= 1
        lines = [" ".join(part) for part in (words[:cut], words[cut:]) if part]
        for index, line in enumerate(lines):
            offset = NAME_LINES[index] if len(lines) > 1 else 0
            self.text(x, y + offset, line, size=NAME, room=room, colour=colour, bold=True)

    def box(
        self, x: float, y: float, width: float, height: float, colour: str, *, hollow: bool = False
    ) -> Element:
        paint: dict[str, str | float] = {"fill": colour}
        if hollow:
            paint = {"fill": "none", "stroke": colour, "stroke_width": 3}
        radius = min(6, height / 3)
        return self.add(
            "rect", y + height, x=x, y=y, width=width, height=height, rx=radius, **paint
        )

    def dot(self, x: float, y: float, radius: float, **paint: str) -> None:
        self.add("circle", y + radius, cx=x, cy=y, r=radius, **paint)

    def line(
        self,
        points: Sequence[tuple[float, float]],
        colour: str,
        width: float = 2,
        dash: str = "none",
    ) -> None:
        self.add(
            "polyline",
            max(y for _, y in points),
            points=" ".join(f"{x:.1f},{y:.1f}" for x, y in points),
            fill="none",
            stroke=colour,
            stroke_width=width,
            stroke_dasharray=dash,
            stroke_linecap="round",
            stroke_linejoin="round",
        )

    def icon(self, name: str, x: float, y: float, size: float, colour: str) -> None:
        self.add(
            "g",
            y + size / 2,
            transform=f"translate({x - size / 2:.1f} {y - size / 2:.1f}) scale({size / 24:.3f})",
            fill="none",
            stroke=colour,
            stroke_width=2,
            stroke_linecap="round",
            stroke_linejoin="round",
        ).extend(_strokes(name))

    def chart(self, chart_id: str, title: Phrase, description: Sequence[Phrase]) -> Chart:
        """The finished chart. The description gives its figures to people who can't see it."""
        heading, alt_text = self.words(title), " ".join(map(self.words, description))
        height = min(HEIGHT, round(self.bottom) + DESCENT) if self.look.on_page else HEIGHT
        svg = Element(
            "svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {WIDTH} {height}", role="img"
        )
        SubElement(svg, "title").text = heading
        SubElement(svg, "desc").text = alt_text
        svg.append(self.shapes)
        return Chart(chart_id, heading, alt_text, tostring(svg, encoding="unicode"))


def pages(
    items: Sequence[T], most: int, chart_id: str, title: Phrase
) -> Iterator[tuple[Sequence[T], str, Phrase]]:
    """Split items evenly over as many charts as needed. Yield each one's items, id and title."""
    count = -(-len(items) // most)
    for page in range(count):
        share = items[page * len(items) // count : (page + 1) * len(items) // count]
        yield (
            share,
            f"{chart_id}-{page + 1}" if page else chart_id,
            phrase("chart.page", title=title, page=page + 1, pages=count) if count > 1 else title,
        )


def width_of(words: str, size: float) -> float:
    """A slight overestimate of the width in Nunito bold. SVG can't wrap or measure its text."""
    return size * sum(map(_ems, unicodedata.normalize("NFD", words)))


def fitted(words: str, size: float, room: float) -> str:
    if width_of(words, size) <= room:
        return words
    while words and width_of(words + "…", size) > room:
        words = words[:-1]
    return words.rstrip() + "…"


@cache
def _ems(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if letter in "iljI.,:;!'’| \u00a0":
        return 0.3
    if letter in "frt()-":
        return 0.42
    if letter in "aceksvxyz":
        return 0.55
    if letter in "mwM%&@…":
        return 0.95
    if letter in "WŒœÆæ—" or ord(letter) > 0x2FF:
        return 1.25
    return 0.78 if letter.isupper() else 0.62


@cache
def _strokes(icon: str) -> list[Element]:
    path = STATIC / "icons" / f"{icon}.svg"
    # A game saved by another version may name an icon that this one lacks.
    if not re.fullmatch(r"[\w-]+", icon) or not path.is_file():
        return []
    shapes = fromstring(path.read_text(encoding="utf-8"))
    return [Element(shape.tag.rpartition("}")[2], shape.attrib) for shape in shapes]
