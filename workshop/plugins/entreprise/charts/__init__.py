"""The charts of Mon Entreprise Agile."""

from collections.abc import Iterator, Sequence

from workshop.debrief.charts.canvas import Chart, Look
from workshop.games.entreprise.history import Log
from workshop.games.entreprise.moments.evidence import Evidence
from workshop.plugins.entreprise.charts.points import points_chart, tables_charts
from workshop.plugins.entreprise.charts.products import products_chart
from workshop.plugins.entreprise.charts.score import score_chart
from workshop.plugins.entreprise.short_names import IN_A_CHART, with_short_names


def charts(log: Log, look: Look) -> Iterator[Chart]:
    table = _evidence(log)
    if table.dated:
        yield score_chart(table, look)
    yield points_chart(table, look)
    if table.follows_products and table.stays:
        yield products_chart(table, look)


def side_by_side(tables: Sequence[tuple[str, Log]], look: Look) -> Iterator[Chart]:
    return tables_charts([(name, _evidence(log)) for name, log in tables], look)


def _evidence(log: Log) -> Evidence:
    table = Evidence(log)
    table.companies = with_short_names(table.companies, IN_A_CHART)
    return table
