"""The Consultant's forms, turned into moves."""

from typing import get_args

from flask import Response

from workshop.games.chefs import moves as m
from workshop.games.chefs.events import Way
from workshop.games.chefs.roles import MOST_PLAYERS, ROLES, Role
from workshop.games.chefs.steps import Options, ballot_options
from workshop.games.contract import HOST, Refusal, player
from workshop.plugins.chefs.views.tables import chefs_log
from workshop.store.log import Stale, play
from workshop.store.models import Table, clear_timer, start_timer
from workshop.web import TABLE, blueprint, forms

bp = blueprint(__name__, TABLE)

PLACES = range(MOST_PLAYERS)
TARGETS: dict[str, int | None] = {"nobody": None, **{str(place): place for place in PLACES}}
ROLES_BY_NAME: dict[str, Role | None] = {role: role for role in ROLES}
ROLE_OR_BLANK = {"": None, **ROLES_BY_NAME}


def place_field() -> int:
    return forms.number("chefs.column_player", 0, MOST_PLAYERS - 1)


class TargetForm(forms.Form):
    target = forms.choice("chefs.column_player", TARGETS)
    caught = forms.flag()
    keep = forms.flag()


class BallotForm(TargetForm):
    voter = place_field()


class StealForm(forms.Form):
    role = forms.choice("chefs.column_role", {"nobody": None, **ROLES_BY_NAME})


class PairForm(forms.Form):
    partners = forms.several("chefs.column_player", PLACES)


class WayForm(forms.Form):
    way: Way = forms.choice(forms.CHOICE, get_args(Way))


class HandsForm(forms.Form):
    hands = forms.several_as_sent()
    director_choice = forms.optional_number("chefs.column_player", 0, MOST_PLAYERS - 1, None)


class CardsForm(forms.Form):
    roles = forms.several("chefs.column_role", ROLE_OR_BLANK)
    partners = forms.several("chefs.pair", TARGETS)

    @property
    def pair(self) -> tuple[int, ...] | None:
        return tuple(p for p in self.partners if p is not None) if self.partners else None


class PlaceForm(forms.Form):
    place = place_field()


class DebateForm(forms.Form):
    minutes = forms.number("projector.minutes", 0, 60)


def consultant_plays(table: Table, move: m.Move) -> Response:
    before = chefs_log(table).options(HOST).step
    if play(table, move, forms.sent_prompt()).options(HOST).step != before:
        clear_timer(table.workshop_id, table.id)
    return forms.done()


def _current_options(table: Table) -> Options:
    """The current step's options, which say how to read the form. Stale if the step has changed."""
    log = chefs_log(table)
    if forms.sent_prompt() != log.prompt():
        raise Stale
    offer: Options = log.options(HOST)
    return offer


@bp.post("/chefs/answer")
def answer(table: Table) -> Response:
    return consultant_plays(table, _answer(_current_options(table)))


def _answer(offer: Options) -> m.Move:
    if offer.spoken:
        return m.Proceed()
    if offer.step == "steal":
        return m.Steal(forms.checked(StealForm).role)
    if offer.step == "pair":
        return m.Pair(tuple(forms.checked(PairForm).partners))
    form = forms.checked(TargetForm)
    match offer.step, form.target:
        case "dismiss", target:
            return m.Dismiss(target, form.caught)
        case "influence", target:
            return m.Influence(form.keep, target)
        case "blame", target:
            return m.Blame(target)
        case "elect" | "vote", target:
            return m.Declare(target)
        case "probe", int(target):
            return m.Probe(target)
        case "successor", int(target):
            return m.NameSuccessor(target)
        case "settle", int(target):
            return m.Settle(target)
    raise Refusal("chefs.name_someone")


@bp.post("/chefs/<any(close, stop, no_show):order>")
def order(table: Table, order: str) -> Response:
    moves: dict[str, m.Move] = {"close": m.ClosePoll(), "stop": m.Stop(), "no_show": m.NoShow()}
    return consultant_plays(table, moves[order])


@bp.post("/chefs/cards")
def enter_cards(table: Table) -> Response:
    form = forms.checked(CardsForm)
    return consultant_plays(table, m.EnterCards(tuple(form.roles), form.pair))


@bp.post("/chefs/way")
def choose_way(table: Table) -> Response:
    return consultant_plays(table, m.OpenPoll(forms.checked(WayForm).way))


@bp.post("/chefs/hands")
def count_hands(table: Table) -> Response:
    targets, form = _current_options(table).targets, forms.checked(HandsForm)
    typed = [count.strip() or "0" for count in form.hands]
    if len(typed) != len(targets) or not all(n.isdecimal() and len(n) < 4 for n in typed):
        raise Refusal("chefs_desk.hands_are_numbers")
    hands = tuple(zip(targets, map(int, typed), strict=True))
    return consultant_plays(table, m.CountHands(hands, form.director_choice))


@bp.post("/chefs/ballot")
def enter_ballot(table: Table) -> Response:
    form = forms.checked(BallotForm)
    return cast_ballot(table, m.Ballot(form.voter, form.target))


def cast_ballot(table: Table, ballot: m.Ballot) -> Response:
    """A ballot's prompt outlives a change in the way of voting, a departure and the game's end."""
    log = chefs_log(table)
    offer = (
        log.options(player(ballot.voter))
        if ballot.by_phone
        else ballot_options(log.state, ballot.voter)
    )
    if offer is None or ballot.target in (left.place for left in log.state.departures):
        raise Stale
    play(table, ballot, forms.sent_prompt(), ballot.voter)
    return forms.done()


@bp.post("/chefs/home")
def go_home(table: Table) -> Response:
    return consultant_plays(table, m.GoHome(forms.checked(PlaceForm).place))


@bp.post("/chefs/debate")
def time_debate(table: Table) -> Response:
    minutes = forms.checked(DebateForm).minutes
    if _current_options(table).step not in ("elect", "vote"):
        raise Stale
    if minutes:
        start_timer(table.workshop_id, 60 * minutes, table.id)
    else:
        clear_timer(table.workshop_id, table.id)
    return forms.done()
