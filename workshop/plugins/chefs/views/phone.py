"""A player's phone: their card and their ballot, then an observer's pad."""

from flask import Response, render_template

from workshop.debrief.notes import add_note
from workshop.games.chefs.game import GAME
from workshop.games.chefs.moves import Ballot
from workshop.games.chefs.story import news
from workshop.games.contract import ROOM, Refusal, player
from workshop.live.region import Region
from workshop.plugins.chefs.content import observer_prompts
from workshop.plugins.chefs.views.moves import TargetForm
from workshop.plugins.chefs.views.tables import debate_timer
from workshop.store import limits, topics
from workshop.store.log import Stale, log_of, play
from workshop.store.models import Participant, Seat, Table
from workshop.web import PHONE, blueprint, forms, rate_limit, t
from workshop.web.phone import my_seat

bp = blueprint(__name__, PHONE)


class BallotForm(TargetForm):
    table = forms.row_id()


class PadForm(forms.Form):
    text = forms.paragraph("chefs_phone.note")
    signed = forms.flag("chefs_phone.sign")
    form_key = forms.line(required=False)


def phone_region(seat: Seat) -> Region:
    return Region(draw_phone, (seat.table, seat.place, seat.host), (seat.table.topic, topics.TIMER))


def draw_phone(table: Table, place: int | None, host: bool) -> str:
    log = log_of(table)
    if not log.status.dealt:
        place = None
    viewer = ROOM if place is None else player(place)
    view = log.view(viewer)
    return render_template(
        "chefs/phone.html",
        table=table,
        view=view,
        host=host,
        me=None if place is None else view.seats[place],
        headline=log.status.headline,
        news=news(log.state) if view.phase == "iteration" else (),
        offer=log.options(viewer),
        prompt=None if place is None else log.prompt(place),
        prompts=observer_prompts(),
        timer=debate_timer(table),
    )


@bp.post("/chefs/ballot")
def vote(me: Participant) -> Response:
    seat, form = my_seat(me, GAME.id), forms.checked(BallotForm)
    # Prompts repeat across tables, so check that the ballot is for this table.
    if seat.place is None or form.table != seat.table_id:
        raise Stale
    ballot = Ballot(seat.place, form.target, by_phone=True)
    play(seat.table, ballot, forms.sent_prompt(), seat.place)
    return forms.done()


@bp.post("/chefs/pad")
def observe(me: Participant) -> Response:
    seat, form = my_seat(me, GAME.id), forms.checked(PadForm)
    log = log_of(seat.table)
    playing = seat.place in (other.place for other in log.view(ROOM).present)
    if not log.status.dealt or (playing and not log.status.over):
        raise Refusal("chefs_phone.still_playing")
    if rate_limit.in_last_minute(("notes", me.id)) >= limits.NOTES_A_MINUTE:
        raise Refusal("chefs_phone.too_fast", limit=limits.NOTES_A_MINUTE)
    rate_limit.count(("notes", me.id))
    add_note(
        me.workshop,
        form.text,
        source="observer",
        author=me.name if form.signed else None,
        form_key=form.form_key,
        table=seat.table,
    )
    return forms.done(t("chefs_phone.noted"))
