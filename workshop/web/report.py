"""The Report tab: choosing what the report holds, previewing it, and downloading it.

The views import the report's code themselves: importing it here would slow the app's start.
"""

import io
from dataclasses import replace
from typing import TYPE_CHECKING

from flask import Response, abort, render_template, send_file, url_for
from markupsafe import Markup

from workshop.content.texts import LANGUAGES
from workshop.debrief import notes, sorting
from workshop.exports import typesetting
from workshop.exports.formats import FORMATS, file_name
from workshop.exports.report import signature
from workshop.exports.report.choices import SECTIONS, Choices, choices_of
from workshop.exports.report.edition import edition_of
from workshop.live.region import Region
from workshop.store import topics
from workshop.store.database import db
from workshop.store.models import Workshop, brief_of, report_settings
from workshop.web import CONSOLE, blueprint, console_page, forms, t
from workshop.web.brief import draw_lessons
from workshop.web.visitor import is_coach

if TYPE_CHECKING:
    from workshop.exports.report.blocks import Document

bp = blueprint(__name__, CONSOLE)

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


def requested_choices(workshop: Workshop) -> Choices:
    """The saved choices, plus the request's language and private-notes flag, never saved."""
    form = forms.checked(QueryForm)
    return choices_of(workshop, form.lang, private=form.private == "1")


def attachment(content: bytes, media_type: str, name: str) -> Response:
    return send_file(io.BytesIO(content), media_type, as_attachment=True, download_name=name)


@bp.get("/report")
def page(workshop: Workshop) -> str:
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
        choices=requested_choices(workshop),
        # Drawn only for the page, and not for its stream.
        lessons=lambda: Markup(draw_lessons(workshop)),
        outcome=lambda: Markup(outcome(workshop)),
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
    from workshop.exports.report import brief
    from workshop.exports.report.gathering import gather
    from workshop.exports.report.names import names_typed
    from workshop.exports.writers.sheets import action_lines

    choices = requested_choices(workshop)
    report = gather(workshop, brief.needs(choices))
    return render_template(
        "report/outcome.html",
        workshop=workshop,
        query={"lang": choices.lang, **({"private": 1} if choices.private_notes else {})},
        namings=[] if choices.names else names_typed(workshop, report),
        photo_count=0 if choices.names else sum(bool(note.picture) for note in report.notes),
        private_count=sum(note.private for note in report.notes),
        left_out=brief.left_out(report),
        most_pages=brief.most_pages(report),
        is_follow_up=bool(report.reviews),
        action_lines=action_lines(report),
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
        logo = signature.checked_logo(form.logo)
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
    from workshop.exports.report import layout
    from workshop.exports.report.gathering import gather

    choices = replace(requested_choices(workshop), photo_files=False)
    return _previewed(workshop, layout.document(gather(workshop, choices)))


@bp.get("/report/preview/brief")
def preview_brief(workshop: Workshop) -> str:
    from workshop.exports.report import brief
    from workshop.exports.report.gathering import gather

    choices = brief.needs(requested_choices(workshop))
    return _previewed(workshop, brief.document(gather(workshop, choices)))


@bp.get("/report/preview/handout")
def preview_handout(workshop: Workshop) -> str:
    from workshop.exports import handout

    return _previewed(workshop, handout.document(workshop, requested_choices(workshop).lang))


def _previewed(workshop: Workshop, document: "Document") -> str:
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
    from workshop.exports.report.gathering import gather
    from workshop.exports.writing import write

    file, choices = FORMATS.get(kind) or abort(404), requested_choices(workshop)
    name = file_name(workshop, file.holds, file.extension, choices.t)
    return attachment(write(gather(workshop, choices), kind), file.media_type, name)
