"""The sign-in sheet and the certificates of attendance, in the workshop's language."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from math import ceil

from workshop.content.texts import Translator
from workshop.content.typography import plain
from workshop.exports import typesetting
from workshop.exports.kit.pieces import Block, Document, Grid, Text
from workshop.exports.report.blocks import joined
from workshop.exports.report.signature import logo_size, signature_of
from workshop.games.contract import Phrase, Refusal, phrase
from workshop.room.hours import HOUR, HalfDay, half_days
from workshop.store.models import Workshop

ROWS_A_PAGE, SPARE_ROWS = 18, 2  # for latecomers


@dataclass(frozen=True, slots=True)
class Certificates:
    lang: str
    title: str
    names: Sequence[str]
    attended: str
    workshop: str
    details: Sequence[str]
    signed: str
    logo: bytes

    def as_pdf(self, paper: str) -> bytes:
        logo = {"logo": list(self.logo), "logo_width": logo_size(self.logo)[0] if self.logo else 0}
        return typesetting.pdf(
            "attendance/certificates.typ", asdict(self) | logo | {"paper": paper}
        )


def sign_in_sheet(workshop: Workshop) -> Document:
    """A column for each half day. With nobody listed, people write their own names."""
    t, names, coach = workshop.t, _names(workshop), signature_of(workshop.id).coach
    halves = _headings(half_days(workshop), t)
    names += [""] * (ROWS_A_PAGE * ceil((len(names) + SPARE_ROWS) / ROWS_A_PAGE) - len(names))
    leader = t("report.led_by", coach=coach) if coach else t("attendance.coach")
    blocks: list[Block] = []
    for first in range(0, len(names), ROWS_A_PAGE):
        rows = [[name, *[""] * len(halves)] for name in (*names[first:][:ROWS_A_PAGE], leader)]
        blocks += [
            *([Text("page", t("attendance.sheet"))] if first else []),
            Text("subheading", joined(workshop.client, t.say(workshop.date))),
            Grid("form", [t("attendance.name"), *halves], rows, [1] * (1 + len(halves))),
        ]
    return Document(t("attendance.sheet"), t.lang, "", workshop.title, "clipboard-list", blocks)


def _headings(halves: Sequence[HalfDay], t: Translator) -> list[str]:
    if len(halves) != 1 and not any(half.part for half in halves):
        return [t("attendance.morning"), t("attendance.afternoon")]
    parts = ["morning", "afternoon"] if len(halves) > 1 else [halves[0].part or "signature"]
    return [
        joined(t(f"attendance.{part}"), t.say(_span(half) or ""))
        for part, half in zip(parts, halves, strict=True)
    ]


def certificates(workshop: Workshop) -> Certificates:
    t, signature = workshop.t, signature_of(workshop.id)
    if not workshop.participants:
        raise Refusal("attendance.nobody")
    return Certificates(
        lang=t.lang,
        title=t("attendance.certificate"),
        names=_names(workshop),
        attended=t("attendance.attended"),
        workshop=workshop.title,
        details=[joined(workshop.client, t.say(workshop.date)), t.say(hours_of(workshop) or "")],
        signed=t("report.led_by", coach=signature.coach)
        if signature.coach
        else t("attendance.coach"),
        logo=signature.logo,
    )


def hours_of(workshop: Workshop) -> Phrase | None:
    halves = half_days(workshop)
    if not halves:
        return None
    minutes = sum(half.minutes for half in halves)
    length = phrase("attendance.hours", h=minutes // HOUR, m=f"{minutes % HOUR:02}")
    if spans := [span for span in map(_span, halves) if span]:
        return phrase("attendance.length_at", length=length, spans=spans)
    return phrase("attendance.length", length=length)


def _span(half: HalfDay) -> Phrase | None:
    if half.start is None:
        return None
    start, end = (
        phrase("agenda.clock", h=minute // HOUR % 24, m=f"{minute % HOUR:02}")
        for minute in (half.start, half.start + half.minutes)
    )
    return phrase("attendance.span", start=start, end=end)


def _names(workshop: Workshop) -> list[str]:
    return sorted((person.name for person in workshop.participants), key=plain)
