"""A company's hand and its moves, on its own phones or on a device that it borrows."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from flask import Response, abort, render_template, url_for

from workshop.games.contract import ROOM, Refusal, player
from workshop.games.entreprise import moves
from workshop.games.entreprise.deck import ACTIVITIES, Card, activity_text
from workshop.games.entreprise.game import GAME
from workshop.games.entreprise.news import news
from workshop.games.entreprise.options import DiscardOptions, Offer
from workshop.games.entreprise.state import Cards
from workshop.games.entreprise.story import latest
from workshop.games.entreprise.views import View
from workshop.live.region import Region
from workshop.plugins.entreprise.veil import veiled_view
from workshop.plugins.entreprise.views.paper.own_cards import draw_company
from workshop.store.log import Log, Stale, log_of, play
from workshop.store.models import Participant, Seat, Table
from workshop.web import PHONE, blueprint, forms
from workshop.web.phone import my_seat

bp = blueprint(__name__, PHONE)

LATEST_LINES = 3


class TurnForm(forms.Form):
    # Prompts repeat across tables, so a page left open on an earlier table must be told apart.
    table = forms.row_id()
    place = forms.row_id()
    verb = forms.choice(forms.CHOICE, ("choose", "develop", "deploy", "lay", "keep", "discard"))
    passes = forms.flag()
    activity = forms.line(required=False)
    card = forms.line(required=False)
    # The game's rules check these values, and give a better error message than a form could.
    cards = forms.several_as_sent()
    teams = forms.row_ids()


def phone_region(seat: Seat) -> Region:
    if log_of(seat.table).status.on_paper:
        args = seat.table, seat.place, seat.participant_id
        return Region(draw_company, args, (seat.table.topic,))
    url = url_for("entreprise.hands.move", workshop=seat.table.workshop_id)
    return Region(draw_hand, (seat.table, seat.place, url), (seat.table.topic,))


def draw_hand(table: Table, place: int | None, url: str) -> str:
    """Render what `place` sees, or what the room sees if it is None. Moves are posted to `url`."""
    log = log_of(table)
    viewer = ROOM if place is None else player(place)
    view, veiled = veiled_view(table, viewer)
    return render_template(
        "entreprise/hand/hand.html",
        table=table,
        place=place,
        url=url,
        view=view,
        veiled=veiled,
        options=log.options(viewer),
        prompt=log.prompt(place),
        news=None if place is None else news(log.events, view.deck, place),
        latest=latest_lines(log),
        fan=partial(fan, view),
        activity_text=activity_text,
    )


class Held(NamedTuple):
    card: Card
    offer: Offer | None
    fresh: bool
    owned: bool  # the company already has this card, so it can only be spent as payment


def fan(view: View, ids: Cards, fresh: Cards = (), offers: Sequence[Offer] = ()) -> list[Held]:
    """The cards in `ids`, sorted by family and then in deck order, with copies side by side."""
    kinds = [card for card in view.deck.cards if card.id in ids]
    offered = {offer.card.id: offer for offer in offers}
    owns = view.companies[view.place or 0].already_has
    return [
        Held(card, offered.get(card.id), copy < fresh.count(card.id), owns(card))
        for card in sorted(kinds, key=lambda card: card.family, reverse=True)
        for copy in range(ids.count(card.id))
    ]


@lru_cache(maxsize=2)  # a table's hands are rendered one after the other
def latest_lines(log: Log, count: int = LATEST_LINES) -> tuple[object, ...]:
    return tuple(line.text for line in latest(log.events, log.state, count))


@bp.post("/hand")
def move(me: Participant) -> Response:
    seat = my_seat(me, GAME.id)
    if seat.place is None or log_of(seat.table).status.on_paper:
        abort(403)
    play_turn(seat.table, seat.place)
    return forms.done()


def play_turn(table: Table, place: int) -> None:
    """Play the move that the request's form describes."""
    form, log = forms.checked(TurnForm), log_of(table)
    sent = form.table, form.place, forms.sent_prompt()
    if sent != (table.id, place, log.prompt(place)):
        raise Stale
    play(table, _move_of(form, place, log.options(player(place))))


def _move_of(form: TurnForm, place: int, options: object) -> moves.Move:
    passes = form.passes
    cards = () if passes else tuple(form.cards)
    teams = () if passes else tuple(form.teams)
    match form.verb:
        case "choose":
            for activity in ACTIVITIES:
                if activity == form.activity:
                    return moves.Choose(place, activity)
            raise Refusal("card_refusal.activity_taken")
        case "develop":
            return moves.Develop(place, teams, cards)
        case "deploy":
            return moves.Deploy(place, teams)
        case "lay":
            return moves.Buy(place, None if passes else form.card, cards, teams)
        case "keep" if isinstance(options, DiscardOptions):
            # Keeping one card of five takes fewer taps than discarding four.
            if not Counter(cards) <= Counter(options.among):
                raise Refusal("card_refusal.not_in_hand")
            cards = tuple((Counter(options.among) - Counter(cards)).elements())
    return moves.Discard(place, cards)
