"""A table that plays with real cards. The app only keeps track, and refuses only the impossible."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from workshop.games.contract import Refusal
from workshop.games.entreprise import events as ev
from workshop.games.entreprise import moves
from workshop.games.entreprise.company import Company, LaidCard
from workshop.games.entreprise.deck import ACTIVITIES, GAINS_CARDS, Card
from workshop.games.entreprise.referee import (
    Referee,
    card_of,
    check_playing,
    company_at,
    product_of,
)
from workshop.games.entreprise.setup import ROUNDS
from workshop.games.entreprise.state import Cards, State


@dataclass(frozen=True, slots=True)
class PaperOptions:
    layable: tuple[frozenset[str], ...]  # by place, the cards that the company could still lay


def options(state: State) -> PaperOptions:
    seen = _seen(state)
    return PaperOptions(
        tuple(
            frozenset(card.id for card in state.deck.cards if not _obstacle(company, card, seen))
            for company in state.companies
        )
    )


def decide(state: State, move: moves.Move) -> list[ev.Event]:
    referee = Referee(state)
    match move:
        case moves.Lay():
            _lay(referee, move)
        case moves.Remove(place, number):
            _remove(referee, place, number)
        case moves.Redate(place, number, round):
            _redate(referee, place, number, round)
        case moves.EndRound():
            _end_round(referee)
        case moves.AnnounceLastRound(last):
            referee.announce_last_round(last)
        case moves.EndNow():
            check_playing(state)
            referee.end_play()
        case moves.HoldTrap():
            _hold_trap(referee, move)
        case moves.Finish(traps):
            _finish(referee, traps)
        case moves.EnterSheet():
            _enter_sheet(referee, move)
        case moves.SwitchDetail(full):
            referee.record(ev.DetailSwitched(state.round, full))
        case moves.Rename(place, name):
            referee.rename(place, name)
        case _:
            check_playing(state)
            referee.record(_in_play(state, move))
    if state.phase == "over":
        referee.score_game(referee.state.traps)
    return referee.events


def _in_play(state: State, move: moves.Move) -> ev.Event:
    """A mid-round move's event. Order isn't checked, so a missed entry never blocks the next."""
    match move:
        case moves.SetLead(place):
            company_at(state, place)
            return ev.LeadTaken(state.round, place)
        case moves.Choose(place, activity) if activity in ACTIVITIES:
            company_at(state, place)
            return ev.ActivityChosen(state.round, place, activity)
        case moves.TurnGains(number) if number in GAINS_CARDS:
            return ev.GainsTurned(state.round, number)
        case moves.Develop(place, teams):
            _check_teams(company_at(state, place), teams)
            return ev.Developed(state.round, place, teams)
        case moves.Deploy(place, teams):
            company = company_at(state, place)
            _check_teams(company, teams)
            products = tuple(product_of(state, company, team) for team in teams)
            return ev.Deployed(state.round, place, products)
    raise Refusal("card_refusal.not_here")


def _check_teams(company: Company, teams: tuple[int, ...]) -> None:
    owned = {team.number for team in company.teams}
    if not teams or len(owned.intersection(teams)) != len(teams):
        raise Refusal("card_refusal.no_such_team", company=company.name)


def _lay(referee: Referee, move: moves.Lay) -> None:
    state = referee.state
    card = card_of(state.deck, move.card)
    when = state.round if move.round == "now" else move.round
    if when is not None and not 1 <= when <= state.round:
        raise Refusal("card_refusal.round_between", low=1, high=state.round)
    if refusal := _obstacle(company_at(state, move.place), card, _seen(state)):
        raise refusal
    referee.record(ev.Laid(when, move.place, card.id, state.next_number))


def _obstacle(company: Company, card: Card, seen: Counter[str]) -> Refusal | None:
    if company.already_has(card):
        return Refusal("card_refusal.already_laid", company=company.name, card=card.name)
    if seen[card.id] >= card.copies:
        return Refusal("card_refusal.no_copy_left", card=card.name, n=card.copies)
    return None


def _seen(state: State) -> Counter[str]:
    """The copies known to be out of the deck."""
    laid = Counter(laid.card.id for company in state.companies for laid in company.laid)
    return laid + Counter(card for hand in state.traps for card in hand)


def _correctable(state: State, place: int, number: int) -> LaidCard:
    company = company_at(state, place)
    laid = company.find(number)
    if laid is None:
        raise Refusal("card_refusal.not_laid", company=company.name)
    if laid.round == 0:
        raise Refusal("card_refusal.starting_team", card=laid.card.name)
    return laid


def _remove(referee: Referee, place: int, number: int) -> None:
    laid = _correctable(referee.state, place, number)
    referee.record(ev.Removed(laid.round, place, laid.card.id, number))


def _redate(referee: Referee, place: int, number: int, round: int) -> None:
    laid = _correctable(referee.state, place, number)
    if not 1 <= round <= referee.state.round:
        raise Refusal("card_refusal.round_between", low=1, high=referee.state.round)
    if round != laid.round:
        referee.record(ev.Redated(round, place, laid.card.id, number))


def _end_round(referee: Referee) -> None:
    state = referee.state
    check_playing(state)
    if state.round >= state.rounds:
        referee.end_play()
    else:
        referee.pass_the_lead()
        referee.record(ev.RoundEnded(state.round))


def _declare(referee: Referee, hands: dict[int, Cards]) -> None:
    """Record the traps in hand, then check all hands together, so that a trap can change hands."""
    deck = referee.state.deck
    cards = [card_of(deck, card) for hand in hands.values() for card in hand]
    for place, hand in hands.items():
        referee.record(ev.TrapsDeclared(referee.state.round, place, tuple(sorted(hand))))
    seen = _seen(referee.state)
    for card in cards:
        if not card.is_trap:
            raise Refusal("card_refusal.not_a_trap", card=card.name)
        if seen[card.id] > card.copies:
            raise Refusal("card_refusal.no_copy_left", card=card.name, n=card.copies)


def _hold_trap(referee: Referee, move: moves.HoldTrap) -> None:
    state = referee.state
    company_at(state, move.place)
    if state.phase == "playing":
        raise Refusal("card_refusal.not_here")
    hand = Counter(state.traps[move.place])
    hand[move.card] += 1 if move.held else -1
    if hand[move.card] >= 0:
        _declare(referee, {move.place: tuple(hand.elements())})


def _finish(referee: Referee, traps: Sequence[Cards] | None) -> None:
    state = referee.state
    if state.phase == "playing":
        referee.end_play()
    if traps is not None:
        if len(traps) != len(state.companies):
            raise Refusal("card_refusal.no_such_company")
        changed = {p: hand for p, hand in enumerate(traps) if tuple(sorted(hand)) != state.traps[p]}
        _declare(referee, changed)
    referee.score_game(referee.state.traps)


def already_entered(state: State, cards: Sequence[moves.Lay]) -> dict[int, LaidCard]:
    """By its index in `cards`, the laid card that each line of a sheet stands for, if any.

    Copies of a team are paired by round first, and then with those that have no round.
    """
    pairs = [
        (index, laid, lay.round != laid.round)
        for index, lay in enumerate(cards)
        for laid in company_at(state, lay.place).laid
        if laid.card.id == lay.card and laid.round != 0
    ]
    found: dict[int, LaidCard] = {}
    for index, laid, _ in sorted(pairs, key=lambda pair: (pair[2], pair[1].round is not None)):
        if index not in found and laid not in found.values():
            found[index] = laid
    return found


def _enter_sheet(referee: Referee, sheet: moves.EnterSheet) -> None:
    state = referee.state
    playing = state.phase == "playing"
    last = _last_round_of(sheet, state) if playing else state.round
    cards = sorted(sheet.cards, key=lambda lay: lay.round if isinstance(lay.round, int) else 0)
    entered = already_entered(state, cards)
    referee.record(ev.SheetEntered(state.round, len(cards) - len(entered)))
    if last > state.rounds:
        referee.announce_last_round(last)
    for index, lay in enumerate(cards):
        if isinstance(lay.round, int):
            if not 1 <= lay.round <= last:
                raise Refusal("card_refusal.round_between", low=1, high=last)
            _go_to_round(referee, lay.round)
        if index not in entered:
            _lay(referee, lay)
        elif isinstance(lay.round, int):
            _redate(referee, lay.place, entered[index].number, lay.round)
    if playing and (sheet.close or sheet.last is not None):
        _go_to_round(referee, last)
    if playing and sheet.close:
        referee.end_play()


def _last_round_of(sheet: moves.EnterSheet, state: State) -> int:
    """The last round that a sheet can reach: with a game that goes on, the one under way."""
    if sheet.last is None:
        return state.rounds
    fewest = state.round if sheet.close else state.round - 1
    if not fewest <= sheet.last <= ROUNDS[-1]:
        raise Refusal("card_refusal.round_between", low=max(fewest, 1), high=ROUNDS[-1])
    return sheet.last + (not sheet.close and sheet.last < state.rounds)


def _go_to_round(referee: Referee, number: int) -> None:
    while referee.state.round < number:
        _end_round(referee)
