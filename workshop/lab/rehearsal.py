"""A workshop of the coach's own, with one table where everyone else is a bot."""

import secrets
from collections.abc import Sequence
from random import Random

from sqlalchemy import select

from workshop.content.texts import Translator
from workshop.games.bot_names import NAMES
from workshop.games.chefs import moves as chefs
from workshop.games.chefs.bots import bot_moves
from workshop.games.chefs.roles import Deal, Role, suggested_deal
from workshop.games.chefs.rules import Settings as ChefsSettings
from workshop.games.chefs.rules import decide, setup
from workshop.games.chefs.state import after, state_of
from workshop.games.entreprise import moves as cards
from workshop.games.entreprise.bots import FAVOURITE
from workshop.games.entreprise.deck import Deck
from workshop.games.entreprise.setup import Settings as CardSettings
from workshop.games.entreprise.state import State as CardState
from workshop.lab.seats import card_move
from workshop.room import joining
from workshop.store.database import db
from workshop.store.erasing import erase
from workshop.store.log import log_of, open_table, play
from workshop.store.models.table import Table
from workshop.store.models.workshop import Workshop

PLAYERS = 12  # the fewest for whom the suggested deal has every usual role


def latest() -> Workshop | None:
    newest_first = select(Workshop).filter_by(rehearsal=True).order_by(Workshop.id.desc())
    return db.session.scalars(newest_first).first()


def rehearse_cards(t: Translator, place: int, deck: Deck) -> Table:
    """The coach plays that place, against a bot of each favourite."""
    workshop = _fresh_workshop(t)
    names = list(NAMES[: len(FAVOURITE)])
    names.insert(place, t("rehearsal.studio"))
    # The first seat leads, so that the choice of a seat is a choice of when to play.
    settings = CardSettings(deck, tuple(names), on_paper=False, lead=0, seed=secrets.randbits(63))
    table = open_table(workshop, t("rehearsal.table"), "entreprise-agile", settings)
    rivals = [seat for seat in range(len(names)) if seat != place]
    for seat, strategy in zip(rivals, FAVOURITE, strict=True):
        play(table, cards.HandOver(seat, strategy))
    joining.seat(workshop.participants[0], table, place)
    play(table, cards.Deal())
    return table


def rehearse_consultant(t: Translator) -> Table:
    """The table waits for its deal, which is the Consultant's first job."""
    table = _project(t, secrets.randbits(63))
    play(table, chefs.InviteBots(PLAYERS))
    joining.seat(table.workshop.participants[0], table, None, host=True)
    return table


def rehearse_role(t: Translator, role: Role | None) -> Table:
    """The coach is dealt that role, or any."""
    deal = suggested_deal(PLAYERS)
    if role == "thief":
        deal = Deal(deal.bosses, (*deal.specials, role))
    opening = chefs.InviteBots(PLAYERS - 1), chefs.Start((t("rehearsal.player"),), deal)
    seed = secrets.randbits(63)
    while role not in (None, _first_card(seed, opening)):
        seed += 1
    table = _project(t, seed)
    for move in opening:
        play(table, move)
    joining.seat(table.workshop.participants[0], table, 0)
    return table


def _first_card(seed: int, opening: Sequence[chefs.Move]) -> Role | None:
    state = state_of(setup(ChefsSettings((), seed)))
    for move in opening:
        state = after(state, decide(state, move))
    return state.roles[0]


def skip_to_the_end(table: Table) -> None:
    """Bots take every seat, the coach's too, and finish the game."""
    if log_of(table).status.over:
        return
    if isinstance(log_of(table).state, CardState):
        _finish_cards(table)
    else:
        _finish_chefs(table)


def _finish_cards(table: Table) -> None:
    log = log_of(table)
    for place in range(len(log.status.places)):
        log = play(table, cards.HandOver(place, log.state.bots.get(place, "general")))
    if not log.status.dealt:
        log = play(table, cards.Deal())
    while log.state.waiting:
        log = play(table, card_move(log, log.state.waiting[0]))


def _finish_chefs(table: Table) -> None:
    log = log_of(table)
    rng = Random(log.state.seed)
    if not log.status.dealt:
        play(table, chefs.InviteBots(PLAYERS))
        log = play(table, chefs.Start(()))
    for place in log.state.present:
        log = play(table, chefs.HandOver(place, bot=True))
    if None in log.state.roles:
        log = play(table, chefs.EnterCards(tuple(rng.sample(log.state.deck, len(log.state.roles)))))
    while not log.status.over:
        for move in bot_moves(log.state, rng):
            log = play(table, move)


def _project(t: Translator, seed: int) -> Table:
    name = t("rehearsal.table")
    return open_table(_fresh_workshop(t), name, "petits-chefs", ChefsSettings((), seed))


def _fresh_workshop(t: Translator) -> Workshop:
    """It replaces the last rehearsal."""
    while old := latest():
        erase(old)
    workshop = Workshop(title=t("rehearsal.title"), language=t.lang, rehearsal=True)
    db.session.add(workshop)
    db.session.flush()
    joining.add_participant(workshop, t("rehearsal.player"))
    return workshop
