"""The Consultant's screen: one step at a time, and the card that is passed around."""

from flask import abort, render_template

from workshop.games.chefs.roles import MOST_PLAYERS
from workshop.games.chefs.steps import ballot_options
from workshop.games.chefs.story import chapters, news
from workshop.games.contract import HOST, ROOM, player
from workshop.live.region import Region
from workshop.plugins.chefs.content import script
from workshop.plugins.chefs.views.lobby import draw_lobby
from workshop.plugins.chefs.views.paper import draw_paper
from workshop.plugins.chefs.views.play_again import sequel_of
from workshop.plugins.chefs.views.tables import chefs_log, debate_timer
from workshop.store import topics
from workshop.store.log import log_of
from workshop.store.models import Table
from workshop.web import TABLE, blueprint, forms
from workshop.web.table import table_page
from workshop.web.visitor import runs_workshop

bp = blueprint(__name__, TABLE)


class LeadForm(forms.Form):
    lead = forms.present()


class PassForm(forms.Form):
    only = forms.optional_number(forms.CHOICE, 0, MOST_PLAYERS - 1, None)


@bp.get("/chefs")
def page(table: Table) -> str:
    chefs_log(table)
    # Anyone may see the coach's screen, so it shows no secret until the coach chooses to lead.
    coach = runs_workshop(table.workshop_id)
    leading = not coach or forms.checked(LeadForm).lead
    desk = Region(draw_desk, (table, coach, leading), (table.topic, topics.PEOPLE, topics.TIMER))
    return table_page("chefs/desk.html", table, {"desk": desk})


def draw_desk(table: Table, coach: bool, leading: bool) -> str:
    log = log_of(table)
    if not log.status.dealt:
        return draw_lobby(table, coach)
    if log.status.on_paper:
        return draw_paper(table)
    context = {"table": table, "log": log, "coach": coach, "script": script()}
    if log.status.over:
        context |= {"chapters": chapters(log.state), "sequel": sequel_of(table)}
        return render_template(
            "chefs/over.html", **context, view=log.view(ROOM), news=news(log.state)
        )
    if not leading:
        return render_template("chefs/watch.html", **context, view=log.view(ROOM))
    view = log.view(HOST)
    return render_template(
        "chefs/step.html",
        **context,
        view=view,
        offer=log.options(HOST),
        news=news(log.state),
        ballots={seat.place: ballot_options(log.state, seat.place) for seat in view.present},
        phoneless=_phoneless(table),
        timer=debate_timer(table),
    )


def _phoneless(table: Table) -> list[int]:
    seats = [seat for seat in table.seats if not seat.pending and seat.participant.has_phone]
    served = {seat.place for seat in seats} | log_of(table).state.bots
    return [seat.place for seat in log_of(table).view(ROOM).present if seat.place not in served]


@bp.get("/chefs/pass/<id:place>")
def pass_around(table: Table, place: int) -> str:
    """Show the next player, from `place` on, their role card if they can't see it on a phone.

    With `only`, the device goes to that one player and comes back.
    """
    log = chefs_log(table)
    view = log.view(ROOM)
    if view.delivery not in ("phones", "passed") or view.phase == "lobby":
        abort(404)
    everyone = [seat.place for seat in view.present if seat.place not in log.state.bots]
    readers = _phoneless(table) if view.delivery == "phones" else everyone
    only = forms.checked(PassForm).only
    if only is not None:
        readers = [other for other in everyone if other == only]
    passed = [other for other in readers if other < place]
    waiting = readers[len(passed) :]
    return render_template(
        "chefs/pass.html",
        table=table,
        only=only,
        before=view.seats[passed[-1]] if passed else None,
        seats=[view.seats[p] for p in waiting[:2]],
        view=log.view(player(waiting[0])) if waiting else None,
    )
