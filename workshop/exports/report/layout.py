"""A report laid out as a document: the client's in full, or the participants' handout."""

from collections.abc import Iterator
from dataclasses import replace

from workshop.exports.report import notes_chapter, opening
from workshop.exports.report.annex import annex
from workshop.exports.report.blocks import Block, Column, Document, Heading, grid, joined
from workshop.exports.report.model import Report

HANDOUT_PRACTICES = 8


def document(report: Report) -> Document:
    if "summary" in report.choices.sections:
        first = opening.opening(report)
    else:
        first = (*opening.reviews(report), *opening.actions(report))
    games = tuple(annex(report))
    body = (*notes_chapter.chapter(report), *_practices(report), *games)
    head = titled(report, "report.kicker")
    # In the annex, each game has its own credit.
    return replace(head, opening=first, body=body, credits="" if games else head.credits)


def handout(report: Report) -> Document:
    shorter = replace(report, practices=report.practices[:HANDOUT_PRACTICES])
    blocks = (
        *opening.reviews(report),
        *opening.lessons(report),
        *opening.actions(report),
        *_themes(report),
        *_practices(shorter, experiments=True),
        *_played(report),
    )
    flat = (Heading(1, block.text) if isinstance(block, Heading) else block for block in blocks)
    return replace(titled(report, "report.handout_kicker"), body=tuple(flat))


def titled(report: Report, kicker: str) -> Document:
    t = report.t
    coach = report.signature.coach
    return Document(
        lang=report.lang,
        kicker=t(kicker),
        title=report.title,
        subtitle=joined(
            report.client, t.say(report.date), coach and t("report.led_by", coach=coach)
        ),
        coach=coach,
        logo=report.signature.logo,
        warning=t("report.holds_private") if any(note.private for note in report.notes) else "",
        credits="\n".join(game.credit for game in report.games if game.credit),
    )


def _themes(report: Report) -> Iterator[Block]:
    if report.themes:
        yield Heading(1, report.t("report.themes"))
        yield notes_chapter.overview(report)


def _played(report: Report) -> Iterator[Block]:
    if not report.games:
        return
    t = report.t
    yield Heading(1, t("report.played"))
    columns = (
        Column(t("report.game"), 3, strong=True),
        Column(t("report.table"), 2.4),
        Column(t("report.outcome"), 6.2),
    )
    yield grid(columns, [(game.title, table.name, table.outcome) for game, table in report.tables])


def _practices(report: Report, *, experiments: bool = False) -> Iterator[Block]:
    if not report.practices or "practices" not in report.choices.sections:
        return
    t = report.t
    yield Heading(1, t("report.section_practices"))
    columns = (
        Column(t("report.practice"), 2, strong=True),
        Column(t("report.what_it_is"), 3.5 if experiments else 5),
        Column(t("report.to_try"), 4),
    )
    rows = []
    for practice in report.practices:
        tried = [each.text for each in report.actions if each.practice == practice]
        about = [practice.summary, *(t("report.tried_as", action=text) for text in tried)]
        experiment = practice.experiment if experiments else ""
        rows.append((practice.name, "\n".join(filter(None, about)), experiment))
    yield grid(columns, rows)
