"""One page that tracks every paper table."""

from workshop.plugins.entreprise.views.paper.tracking import is_paper, tracker
from workshop.store.models import Workshop
from workshop.web import CONSOLE, blueprint, console_page

bp = blueprint(__name__, CONSOLE)


@bp.get("/tracking")
def page(workshop: Workshop) -> str:
    tables = [table for table in workshop.tables if is_paper(table)]
    regions = {f"table-{table.id}": tracker(table, coach=True, alone=False) for table in tables}
    return console_page("entreprise/paper/all.html", regions, slots=list(regions))
