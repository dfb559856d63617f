"""The games, at the end of the full report."""

from collections.abc import Iterator

from workshop.exports.report.blocks import Block, Card, Column, Grid, Heading, Paragraph, grid
from workshop.exports.report.model import Report, Table


def annex(report: Report) -> Iterator[Block]:
    if not report.choices.sections & {"results", "charts", "moments"}:
        return
    t = report.t
    for game in report.games:
        yield Heading(1, t("report.annex", game=game.title))
        if game.about:
            yield Paragraph(game.about, "lead")
        if game.credit:
            yield Paragraph(game.credit, "aside")
        if game.aims:
            yield Card("moment", "\n".join(game.aims), title=t("report.aims"))
        yield from game.charts
        if game.uneven:
            yield Paragraph(t("report.not_compared"), "aside")
        for table in game.tables:
            if len(game.tables) > 1 or table.name != game.title:
                yield Heading(2, table.name)
            yield from _table(report, table)


def _table(report: Report, table: Table) -> Iterator[Block]:
    t = report.t
    yield Paragraph(table.outcome, "lead")
    if not table.over:
        yield Paragraph(t("report.unfinished"), "aside")
    if table.rows:
        yield _results(report, table)
    yield from table.charts
    if table.moments:
        all_moments = report.choices.all_moments
        yield Heading(3, t("report.section_moments" if all_moments else "report.discussed_moments"))
    yield from (Card("moment", moment) for moment in table.moments)


def _results(report: Report, table: Table) -> Grid:
    rows = [[report.t.say(cell) for cell in row] for row in table.rows]
    columns = [
        Column(
            title,
            share=4 + min(32, max(len(title), *(len(row[index]) for row in rows))),
            numeric=all(isinstance(row[index], int) for row in table.rows),
        )
        for index, title in enumerate(table.columns)
    ]
    return grid(columns, rows)
