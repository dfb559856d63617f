"""Coming in from a phone: by the code on the projector, or by a single-use invitation."""

from flask import Response, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from workshop.content.typography import plain
from workshop.games.contract import Refusal
from workshop.live.region import Region
from workshop.room import joining, namesakes
from workshop.store import topics
from workshop.store.database import db, get_or_404, owned_or_404
from workshop.store.models import Participant, Pass, Table, Workshop
from workshop.web import (
    CONSOLE,
    OPEN,
    PHONE,
    TABLE,
    blueprint,
    consent,
    forms,
    live_page,
    rate_limit,
    t,
)
from workshop.web.access import request_blueprint
from workshop.web.failures import failure
from workshop.web.network import from_laptop, through_public_url
from workshop.web.pages import name_of
from workshop.web.visitor import give_pass, held_pass

bp = blueprint(__name__, OPEN)

WRONG_CODES_A_MINUTE = 10
SHUT_OUT = {PHONE: "join.phone_out", TABLE: "join.host_out", CONSOLE: "join.tablet_out"}


class CodeForm(forms.Form):
    code = forms.line("join.code")


class NameForm(forms.Form):
    name = forms.line("join.your_name")
    someone_else = forms.flag()


class AskForm(forms.Form):
    typed = forms.line("join.your_name", required=False)


class ClaimForm(forms.Form):
    participant = forms.row_id()


def workshop_of(code: str) -> Workshop:
    # Behind the proxy `remote_addr` is the proxy's own, so use the last hop, which the proxy wrote.
    guesser = "code", request.access_route[-1] if through_public_url() else request.remote_addr
    if rate_limit.in_last_minute(guesser) >= WRONG_CODES_A_MINUTE:
        abort(429)
    code = plain(code).replace(" ", "").upper()
    workshop = db.session.scalar(select(Workshop).filter_by(join_code=code))
    if workshop is None:
        rate_limit.count(guesser)
        raise forms.Invalid("code", "join.wrong_code")
    g.workshop, g.room_lang = workshop, workshop.language
    return workshop


@bp.get("/j")
def code() -> str:
    return render_template("join/code.html", on_laptop=from_laptop())


@bp.post("/j")
def send_code() -> Response:
    workshop = workshop_of(forms.checked(CodeForm).code)
    return forms.done(go=url_for("join.name", code=workshop.join_code))


@bp.get("/j/<code>")
def name(code: str) -> ResponseReturnValue:
    workshop = workshop_of(code)
    access = held_pass("participant", workshop.id)
    if access and not access.pending:
        return redirect(url_for("phone.page", workshop=workshop))
    g.access.add(topics.ALL)  # a new code closes the old one's page
    refusal = held_pass("refused", workshop.id)
    if own := access or refusal:
        g.access.add(topics.device(own.id))
    # Every step is drawn in the same region, so an open page goes from one to the next by itself.
    if access:
        step = Region(draw_waiting, (access.participant,))
    else:
        typed = forms.checked(AskForm).typed
        step = Region(draw_names, (workshop, typed, refusal.participant if refusal else None))
    return live_page("join/name.html", {"heading": name_of(workshop), "step": step})


def draw_waiting(person: Participant) -> str:
    return render_template("join/waiting.html", person=person)


def draw_names(workshop: Workshop, typed: str, refused: Participant | None) -> str:
    people = sorted(workshop.participants, key=lambda person: plain(person.name))
    if typed and (alike := namesakes.alike(people, typed)):
        return render_template(
            "join/is_that_you.html",
            workshop=workshop,
            typed=typed,
            alike=[(person, consent.where(joining.present_seat(person))) for person in alike],
            free_name=namesakes.free_name(workshop, typed),
        )
    return render_template(
        "join/names.html",
        workshop=workshop,
        people=people,
        with_phone=joining.with_phone(workshop),
        refused=refused,
        hosted=joining.hosted_tables(workshop),
    )


def _claim(person: Participant) -> None:
    refusal = held_pass("refused", person.workshop_id)
    if refusal and refusal.participant is not person:  # a claim clears those of its own name
        db.session.delete(refusal)
    give_pass(joining.claim(person))


@bp.post("/j/<code>")
def give_name(code: str) -> Response:
    workshop = workshop_of(code)
    form = forms.checked(NameForm)
    if not held_pass("participant", workshop.id):
        find = joining.add_participant if form.someone_else else joining.find_or_add
        person = find(workshop, form.name)
        if person is None:
            return forms.done(go=url_for("join.name", code=workshop.join_code, typed=form.name))
        _claim(person)
    return forms.done(go=url_for("join.name", code=workshop.join_code))


@bp.post("/j/<code>/claim")
def claim_name(code: str) -> Response:
    workshop = workshop_of(code)
    person = owned_or_404(Participant, forms.checked(ClaimForm).participant, workshop)
    if not held_pass("participant", workshop.id):
        _claim(person)
    return forms.done(go=url_for("join.name", code=workshop.join_code))


@bp.post("/j/<code>/withdraw")
def withdraw(code: str) -> Response:
    access = held_pass("participant", workshop_of(code).id)
    if access and access.pending:
        db.session.delete(access)
    return forms.done(refresh=True)


@bp.app_errorhandler(403)
def shut_out(_: Exception) -> ResponseReturnValue:
    """A device whose access has gone is told why, and how to get back in."""
    access = request_blueprint().access
    # No pass is at fault if it's the coach without their link, or the view refused after admission.
    if access not in SHUT_OUT or (from_laptop() and access is not PHONE) or "workshop" in g:
        return failure(t("errors.forbidden"), 403)
    if "why_shut_out" in g:
        return failure(t(g.why_shut_out), 403)
    if request.headers.get("HX-Request"):
        return failure(t(SHUT_OUT[access]), 403)
    return render_template("join/code.html", why=SHUT_OUT[access]), 403


def _invited(invitation: str) -> Pass:
    access = db.session.scalar(select(Pass).filter_by(invitation=invitation))
    if access is None:
        raise Refusal("join.invitation_used")
    g.workshop = get_or_404(Workshop, access.workshop_id)
    g.room_lang = g.workshop.language
    return access


@bp.get("/in/<invitation>")
def invitation(invitation: str) -> str:
    """A GET doesn't use up the invitation, as a camera app may fetch the link to preview it."""
    access = _invited(invitation)
    table = get_or_404(Table, access.table_id) if access.table_id else None
    return render_template(
        "join/invitation.html", workshop=g.workshop, table=table, invitation=invitation
    )


@bp.post("/in/<invitation>")
def accept(invitation: str) -> Response:
    access = _invited(invitation)
    give_pass(access)
    if access.table_id:
        return forms.done(go=url_for("table.page", table=access.table_id))
    return forms.done(go=url_for("console.tables", workshop=access.workshop_id))
