"""Les petits chefs' pieces of the print kit."""

from collections.abc import Iterator
from dataclasses import replace

from flask import render_template
from flask.typing import ResponseReturnValue

from workshop.exports.kit.pieces import Piece
from workshop.games.chefs import roles
from workshop.games.contract import ROOM, Refusal
from workshop.plugins.chefs import kit
from workshop.room import opening
from workshop.room.seating import groups_at
from workshop.room.seats import Seating
from workshop.store.log import log_of
from workshop.store.models import Table
from workshop.web import LAPTOP, blueprint, forms, t
from workshop.web.kit import asked_language, printed

bp = blueprint(__name__, LAPTOP)

USUAL_PLAYERS = 15


class DealForm(forms.Form):
    players = forms.number("chefs_kit.players", roles.FEWEST_PLAYERS, roles.MOST_PLAYERS)
    bosses = forms.optional_number("chefs_kit.bosses", 1, roles.MOST_PLAYERS, None)
    specials = forms.several_as_sent()
    backs = forms.flag("kit.backs")


@bp.get("/library/kit/deal")
def deal_fields() -> str:
    return _draw_deal("chefs/kit_deal.html", *asked_deal())


@bp.get("/library/kit/roles")
def role_cards() -> ResponseReturnValue:
    return printed(kit.cards(*asked_deal(), asked_language(), backs=forms.checked(DealForm).backs))


@bp.get("/library/kit/script")
def script() -> ResponseReturnValue:
    deal, players = asked_deal()
    deck = roles.deck_for(deal, players)
    return printed(kit.script_and_log(asked_language(), deck, [""] * players))


def asked_deal() -> tuple[roles.Deal, int]:
    """The form's deal, or the suggested one if `bosses` is blank, and the number of players."""
    form = forms.checked(DealForm)
    if form.bosses is None:
        return roles.suggested_deal(form.players), form.players
    specials = tuple(role for role in roles.SPECIALS if role in form.specials)
    return roles.Deal(form.bosses, specials), form.players


def _draw_deal(template: str, deal: roles.Deal, players: int) -> str:
    summary: str | Refusal
    try:
        deck = roles.deck_for(deal, players)
        summary = t("chefs_kit.deal", members=deck.count("member"), n=len(deck))
    except Refusal as refusal:
        summary = refusal
    return render_template(template, roles=roles, players=players, deal=deal, summary=summary)


def section() -> str:
    return _draw_deal("chefs/kit.html", roles.suggested_deal(USUAL_PLAYERS), USUAL_PLAYERS)


def table_sheet(table: Table) -> Piece:
    """Before the deal, the sheet has every role's steps and blank names."""
    log = log_of(table)
    deck = log.view(ROOM).deck or roles.ROLES
    names = log.status.places or [""] * roles.MOST_PLAYERS
    return kit.script_and_log(table.workshop.t, deck, names, table.name)


def pack(seating: Seating) -> Iterator[Piece]:
    """For each table on paper: its cards, its Consultant's script and log, and two aids."""
    if seating.workshop.medium == "phones":
        return
    t = seating.workshop.t
    for number, name in enumerate(opening.table_names(seating)):
        players = len(groups_at(seating.plan, number).get(0, ()))
        if roles.FEWEST_PLAYERS <= players <= roles.MOST_PLAYERS:
            deal = roles.suggested_deal(players)
            cards = kit.cards(deal, players, t, backs=False)
            yield replace(cards, title=f"{cards.title} · {name}")
            yield kit.script_and_log(t, roles.deck_for(deal, players), [""] * players, name)
            yield from [kit.aid(t)] * 2
