"""The Report tab: choosing what the report holds, previewing it, and downloading it.

The views import the report's code themselves: importing it here would slow the app's start.
"""

from functools import cache
from typing import TYPE_CHECKING

from flask import Response, abort, g, render_template, request, url_for
from markupsafe import Markup
from werkzeug.exceptions import RequestEntityTooLarge

from workshop.content.texts import LANGUAGES
from workshop.debrief import notes, sorting
from workshop.exports import progress, typesetting
from workshop.exports.formats import FORMATS, file_name
from workshop.exports.jobs import FILES
from workshop.exports.orders import Order
from workshop.exports.report import signature
from workshop.exports.report.choices import SECTIONS, Choices, choices_of
from workshop.exports.report.edition import edition_of
from workshop.live.region import Region
from workshop.store import topics
from workshop.store.database import db
from workshop.store.models import Workshop, brief_of, report_settings
from workshop.web import CONSOLE, blueprint, console_page, forms, heavy, t
from workshop.web.brief import draw_lessons, overview_of, previewed
from workshop.web.failures import failure
from workshop.web.visitor import is_coach

if TYPE_CHECKING:
    from workshop.exports.report.blocks import Document
    from workshop.exports.report.overview import Overview

# Not the votes, which would mean each ballot. A vote's close reaches the phones.
EDITED = (
    *(topics.NOTES, topics.ACTIONS, topics.REPORT, topics.RATINGS),
    *(topics.WORKSHOP, topics.DEBRIEF_ON_PHONES, topics.TABLE_LIST),
)


class QueryForm(forms.Form):
    lang = forms.preference(LANGUAGES, None)
    private = forms.as_sent()


class ChoicesForm(forms.Form):
    names = forms.flag("report.names")
    handout = forms.flag("report.handout")
    all_moments = forms.flag("report.all_moments")
    offered = forms.several_as_sent()
    tables = forms.several_as_sent()
    sections = forms.several_as_sent()


class SignatureForm(forms.Form):
    coach = forms.line("report.coach", required=False)
    logo = forms.upload(signature.LOGO_MEGABYTES * 2**20)
    no_logo = forms.flag("report.remove_logo")


def redraw_logo(workshop: Workshop) -> None:
    if request.endpoint == "report.sign":
        form = forms.checked(SignatureForm)
        if form.logo is not None and not form.no_logo:
            g.logo = heavy.typeset(signature.checked_logo, form.logo)


bp = blueprint(__name__, CONSOLE, before_lock=redraw_logo)


@bp.errorhandler(RequestEntityTooLarge)
def too_large(_: RequestEntityTooLarge) -> Response:
    """The limit of a logo is below that of a request, and it is the one to name."""
    if request.endpoint == "report.sign":
        return failure(t.say(signature.too_large().phrase), 413)
    return failure(t("errors.too_large", limit=(request.max_content_length or 0) // 2**20), 413)


def requested_choices(workshop: Workshop) -> Choices:
    """The saved choices, plus the request's language and private-notes flag, never saved."""
    form = forms.checked(QueryForm)
    return choices_of(workshop, form.lang, private=form.private == "1")


@bp.get("/report")
def page(workshop: Workshop) -> str:
    choices = requested_choices(workshop)
    overview = cache(lambda: overview_of(workshop, choices))
    return console_page(
        "report/page.html",
        {
            "tables": Region(draw_tables, (workshop,), topics.ALL_BUT_MOVES),
            "unsorted": Region(draw_unsorted, (workshop,), topics.ALL_BUT_MOVES),
            "edition": Region(draw_edition, (workshop,), EDITED),
        },
        brief=brief_of(workshop.id),
        sections=SECTIONS,
        settings=report_settings(workshop.id),
        signature=signature.signature_of(workshop.id),
        logo_megabytes=signature.LOGO_MEGABYTES,
        choices=choices,
        # Drawn only for the page, and not for its stream.
        lessons=lambda: Markup(draw_lessons(workshop, overview())),
        outcome=lambda: Markup(draw_outcome(workshop, choices, overview())),
    )


def draw_tables(workshop: Workshop) -> str:
    omitted = report_settings(workshop.id).omitted_tables
    return render_template("report/tables.html", workshop=workshop, omitted=omitted)


def draw_unsorted(workshop: Workshop) -> str:
    unsorted = notes.count(sorting.unsorted(workshop))
    return render_template("report/unsorted.html", workshop=workshop, unsorted=unsorted)


def draw_edition(workshop: Workshop) -> str:
    return Markup("<span hidden>{}</span>").format(edition_of(workshop))


@bp.get("/report/outcome")
def outcome(workshop: Workshop) -> str:
    """The downloads and their warnings, which are reloaded when the report changes."""
    choices = requested_choices(workshop)
    return draw_outcome(workshop, choices, overview_of(workshop, choices))


def draw_outcome(workshop: Workshop, choices: Choices, overview: "Overview") -> str:
    return render_template(
        "report/outcome.html",
        workshop=workshop,
        query={"lang": choices.lang, **({"private": 1} if choices.private_notes else {})},
        report=overview,
        makes_pdf=typesetting.available(),
    )


@bp.post("/report/choices")
def choose(workshop: Workshop) -> Response:
    form = forms.checked(ChoicesForm)
    settings = report_settings(workshop.id)
    settings.names, settings.handout = form.names, form.handout
    settings.all_moments = form.all_moments
    # A table opened since the page was drawn was not offered, and stays in.
    unticked = set(form.offered) - set(form.tables)
    settings.omitted_tables = [table.id for table in workshop.tables if str(table.id) in unticked]
    settings.omitted_sections = [section for section in SECTIONS if section not in form.sections]
    db.session.add(settings)
    return forms.done()


@bp.post("/report/signature")
def sign(workshop: Workshop) -> Response:
    form = forms.checked(SignatureForm)
    logo = signature.signature_of(workshop.id).logo
    if form.no_logo:
        logo = b""
    elif form.logo is not None:
        logo = g.logo
    signed = signature.Signature(form.coach, logo)
    signature.sign(workshop.id, signed)
    if is_coach():  # a tablet is paired with one workshop, so it can't set the default for others
        signature.remember(signed)
    return forms.done(t("report.signed"), refresh=True)


@bp.get("/report/logo")
def logo(workshop: Workshop) -> Response:
    picture = signature.signature_of(workshop.id).logo or abort(404)
    return Response(picture, mimetype=signature.logo_type(picture))


@bp.get("/report/preview")
def preview(workshop: Workshop) -> str:
    from workshop.exports.report import overview

    return _as_page(workshop, previewed(overview.whole, workshop, requested_choices(workshop)))


@bp.get("/report/preview/brief")
def preview_brief(workshop: Workshop) -> str:
    return _as_page(workshop, overview_of(workshop, requested_choices(workshop)).brief)


@bp.get("/report/preview/handout")
def preview_handout(workshop: Workshop) -> str:
    from workshop.exports import handout

    lang = requested_choices(workshop).lang
    return _as_page(workshop, previewed(handout.document, workshop, lang))


def _as_page(workshop: Workshop, document: "Document") -> str:
    from workshop.exports.writers import html

    return html.preview(
        document,
        url_for("report.logo", workshop=workshop),
        lambda picture: url_for(
            "photos.for_coach", workshop=workshop, note=picture.note_id, size="large"
        ),
    )


@bp.get("/report/download/<kind>")
def download(workshop: Workshop, kind: str) -> Response:
    from workshop.exports.writing import export

    file, choices = FORMATS.get(kind) or abort(404), requested_choices(workshop)
    content = heavy.result(FILES, Order(export, (choices, kind), workshop.id))
    name = file_name(workshop, file.holds, file.extension, choices.t)
    return heavy.attachment(content, file.media_type, name)


@bp.get("/report/progress")
def export_progress(workshop: Workshop) -> str:
    return heavy.progress_of(workshop.id, progress.EXPORT)
