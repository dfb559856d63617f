"""The Phones page: the way in, seating and signing out phones, renewing codes and links."""

from urllib.parse import urlsplit

from flask import Response, abort, render_template, url_for
from markupsafe import Markup
from sqlalchemy import select
from sqlalchemy.orm import selectinload

from workshop.content.typography import plain
from workshop.live.region import Region
from workshop.room import agenda, joining
from workshop.store import topics
from workshop.store.changes import touch
from workshop.store.database import db, owned_or_404
from workshop.store.log import log_of
from workshop.store.models import Participant, Workshop, new_join_code, new_token
from workshop.web import CONSOLE, blueprint, console_page, forms, t
from workshop.web.devices import invitations
from workshop.web.network import network, room_url
from workshop.web.visitor import is_coach

bp = blueprint(__name__, CONSOLE)
bp.add_app_template_global(network)


class ParticipantForm(forms.Form):
    participant = forms.row_id()


class SeatForm(ParticipantForm):
    seat = forms.line("devices.seat")  # "table:place"


@bp.get("/phones")
def page(workshop: Workshop) -> str:
    regions = {
        "way_in": Region(draw_way_in, (workshop, is_coach()), (topics.WORKSHOP,)),
        "projector_link": Region(draw_projector_link, (workshop,), (topics.WORKSHOP,)),
        "people": Region(draw_people, (workshop,), topics.ALL_BUT_MOVES),
        "tablet": invitations.region(workshop.id, None) if is_coach() else None,
    }
    return console_page("devices/page.html", regions, port=network().port)


def draw_way_in(workshop: Workshop, at_laptop: bool) -> str:
    return render_template(
        "devices/way_in.html",
        workshop=workshop,
        at_laptop=at_laptop,
        address=room_url(),
        chosen=urlsplit(room_url()).hostname,
    )


def draw_projector_link(workshop: Workshop) -> str:
    link = room_url() + url_for("projector.page", token=workshop.projector_token)
    return Markup('<code class="typed">{}</code>').format(link)


def trouble(workshop: Workshop) -> Region:
    """On every page of the console. The server redraws it too, when the network changes."""
    return Region(draw_trouble, (workshop, is_coach()), (topics.AGENDA,))


def draw_trouble(workshop: Workshop, at_laptop: bool) -> str:
    # After a restart in mid-day, the room's phones are outside until the coach lets them in again.
    awaited = workshop.medium in ("mixed", "phones") and agenda.present(agenda.steps_of(workshop))
    return render_template(
        "devices/trouble.html", workshop=workshop, awaited=awaited, at_laptop=at_laptop
    )


def draw_people(workshop: Workshop) -> str:
    everyone = (
        select(Participant)
        .filter_by(workshop_id=workshop.id)
        .options(selectinload(Participant.seats), selectinload(Participant.passes))
    )
    people = sorted(db.session.scalars(everyone), key=lambda person: plain(person.name))
    statuses = {table.id: log_of(table).status for table in workshop.tables}
    return render_template(
        "devices/people.html",
        workshop=workshop,
        people=[(person, joining.present_seat(person)) for person in people],
        statuses=statuses,
        in_play=[table for table in workshop.tables if not statuses[table.id].over],
    )


@bp.post("/phones/seat")
def give_seat(workshop: Workshop) -> Response:
    form = forms.checked(SeatForm)
    person = owned_or_404(Participant, form.participant, workshop)
    seats = {
        f"{table.id}:{place}": (table, place)
        for table in workshop.tables
        for place in range(len(log_of(table).status.places))
    }
    joining.move(person, *(seats.get(form.seat) or abort(404)))
    return forms.done()


@bp.post("/phones/free")
def free_seat(workshop: Workshop) -> Response:
    person = owned_or_404(Participant, forms.checked(ParticipantForm).participant, workshop)
    if seat := joining.present_seat(person):
        db.session.delete(seat)
    return forms.done()


@bp.post("/phones/sign-out")
def sign_out(workshop: Workshop) -> Response:
    person = owned_or_404(Participant, forms.checked(ParticipantForm).participant, workshop)
    for access in person.passes:
        db.session.delete(access)
    return forms.done()


@bp.post("/phones/code")
def renew_code(workshop: Workshop) -> Response:
    workshop.join_code = new_join_code()
    return forms.done(t("devices.code_renewed"), refresh=True)


@bp.post("/phones/projector")
def renew_projector(workshop: Workshop) -> Response:
    workshop.projector_token = new_token()
    touch(workshop.id, topics.ACCESS)
    return forms.done(t("devices.projector_renewed"), refresh=True)
