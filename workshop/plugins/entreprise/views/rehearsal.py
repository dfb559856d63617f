"""Rehearsing the card game against bots."""

import secrets

from flask import Response

from workshop.games.bot_names import NAMES
from workshop.games.entreprise import moves
from workshop.games.entreprise.bots import FAVOURITE
from workshop.games.entreprise.game import GAME
from workshop.games.entreprise.setup import COMPANIES, Settings
from workshop.plugins.entreprise.bots import move_of
from workshop.plugins.entreprise.decks.storage import deck_of
from workshop.room import joining
from workshop.store.log import log_of, open_table, play
from workshop.store.models import Table
from workshop.web import LAPTOP, blueprint, forms, t
from workshop.web.lab.rehearsal import begin, fresh_workshop

bp = blueprint(__name__, LAPTOP)


class StartForm(forms.Form):
    place = forms.optional_number("card_rehearsal.seat", 0, COMPANIES[-1] - 1, 0)
    deck = forms.optional_id()


@bp.post("/rehearsal/cards")
def start() -> Response:
    """The coach plays one place, against three bots that each favour one family of cards."""
    form = forms.checked(StartForm)
    place, deck = form.place, deck_of(form.deck)
    workshop = fresh_workshop(t)
    names = list(NAMES[: len(FAVOURITE)])
    names.insert(place, t("card_rehearsal.studio"))
    # Place 0 leads, so by choosing a place the coach chooses when to play.
    settings = Settings(deck, tuple(names), on_paper=False, lead=0, seed=secrets.randbits(63))
    table = open_table(workshop, t("rehearsal.table"), GAME.id, settings)
    rivals = [rival for rival in range(len(names)) if rival != place]
    for rival, strategy in zip(rivals, FAVOURITE, strict=True):
        play(table, moves.HandOver(rival, strategy))
    joining.seat(workshop.participants[0], table, place)
    play(table, moves.Deal())
    return begin(table)


def skip_to_the_end(table: Table) -> None:
    log = log_of(table)
    for place in range(len(log.status.places)):
        log = play(table, moves.HandOver(place, log.state.bots.get(place, "general")))
    if not log.status.dealt:
        log = play(table, moves.Deal())
    while log.state.waiting:
        log = play(table, move_of(log, log.state.waiting[0]))
