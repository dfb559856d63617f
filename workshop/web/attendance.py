"""The sign-in sheet and the certificates of attendance."""

from flask import render_template
from flask.typing import ResponseReturnValue

from workshop.exports import attendance, typesetting
from workshop.exports.formats import file_name
from workshop.exports.kit.pieces import as_pdf
from workshop.store.models import Workshop
from workshop.web import CONSOLE, blueprint, heavy
from workshop.web.kit import paper

bp = blueprint(__name__, CONSOLE)


@bp.get("/attendance")
def offer(workshop: Workshop) -> str:
    hours = attendance.hours_of(workshop)
    return render_template("attendance/offer.html", workshop=workshop, hours=hours)


@bp.get("/attendance/sheet")
def sheet(workshop: Workshop) -> ResponseReturnValue:
    piece = attendance.sign_in_sheet(workshop)
    if not typesetting.available():
        return render_template("kit/document.html", piece=piece)
    name = file_name(workshop, "sign_in", "pdf", workshop.t)
    return heavy.attachment(heavy.typeset(as_pdf, piece, paper()), "application/pdf", name)


@bp.get("/attendance/certificates")
def certificates(workshop: Workshop) -> ResponseReturnValue:
    piece = attendance.certificates(workshop)
    if not typesetting.available():
        return render_template("attendance/certificates.html", workshop=workshop, piece=piece)
    name = file_name(workshop, "certificates", "pdf", workshop.t)
    pdf = heavy.typeset(attendance.Certificates.as_pdf, piece, paper())
    return heavy.attachment(pdf, "application/pdf", name)
