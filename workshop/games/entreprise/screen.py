"""A table that plays on screen: each move is checked against its company's options."""

from collections.abc import Sequence
from typing import TypeVar

from workshop.games.contract import Refusal
from workshop.games.entreprise import events as ev
from workshop.games.entreprise import moves
from workshop.games.entreprise.chance import shuffled
from workshop.games.entreprise.dealer import Dealer, Reshuffle, seeded_reshuffle
from workshop.games.entreprise.deck import GAINS_CARDS
from workshop.games.entreprise.options import (
    ChooseOptions,
    DeployOptions,
    DevelopOptions,
    DiscardOptions,
    LayOptions,
    options_of,
    used,
    usual_products,
)
from workshop.games.entreprise.referee import check_playing, company_at, product_of
from workshop.games.entreprise.setup import first_leader
from workshop.games.entreprise.state import State
from workshop.games.entreprise.views import headline

T = TypeVar("T")
Turn = moves.Choose | moves.Develop | moves.Deploy | moves.Buy | moves.Discard


def play(state: State, move: moves.Move, reshuffle: Reshuffle = seeded_reshuffle) -> Dealer:
    """The dealer after a move: it holds the move's events, and the state that they lead to."""
    dealer = Dealer(state, reshuffle)
    if isinstance(move, Turn):
        _take_turn(dealer, move)
        dealer.move_on()
    elif isinstance(move, moves.Deal):
        _deal(dealer, move.seed)
    elif isinstance(move, moves.AnnounceLastRound):
        dealer.announce_last_round(move.last)
    elif isinstance(move, moves.EndNow):
        check_playing(state)
        dealer.end_game()
    elif isinstance(move, moves.HandOver):
        _hand_over(dealer, move)
    elif isinstance(move, moves.Rename):
        dealer.rename(move.place, move.name)
    else:
        raise Refusal("card_refusal.not_here")
    return dealer


def _deal(dealer: Dealer, seed: int | None) -> None:
    state = dealer.state
    if state.phase != "lobby":
        raise Refusal("card_refusal.already_dealt")
    if seed is None:
        seed = state.secrets.seed
    else:
        dealer.record(ev.LeadTaken(1, first_leader(len(state.companies), seed)))
    pile = shuffled(state.deck.pile(len(state.companies)), seed, 0)
    dealer.deal(seed, pile, shuffled(GAINS_CARDS, seed, "gains"))


def _hand_over(dealer: Dealer, move: moves.HandOver) -> None:
    state = dealer.state
    company_at(state, move.place)
    if state.phase == "over":
        raise Refusal("card_refusal.play_over")
    if state.bots.get(move.place) != move.bot:
        dealer.record(ev.Handed(state.round, move.place, move.bot))


def _take_turn(dealer: Dealer, move: Turn) -> None:
    state = dealer.state
    options = options_of(state, move.place)
    if isinstance(move, moves.Choose) and isinstance(options, ChooseOptions):
        if move.activity not in options.activities:
            raise Refusal("card_refusal.activity_taken")
        dealer.open_activity(move.place, move.activity)
    elif isinstance(move, moves.Develop) and isinstance(options, DevelopOptions):
        _develop(dealer, move, options)
    elif isinstance(move, moves.Deploy) and isinstance(options, DeployOptions):
        _deploy(dealer, move, options)
    elif isinstance(move, moves.Buy) and isinstance(options, LayOptions):
        _lay(dealer, move, options)
    elif isinstance(move, moves.Discard) and isinstance(options, DiscardOptions):
        _discard(dealer, move, options)
    else:
        check_playing(state)
        name = company_at(state, move.place).name
        if options is None:
            raise Refusal("card_refusal.not_your_turn", company=name, now=headline(state))
        raise Refusal("card_refusal.other_task", now=headline(state))


def _develop(dealer: Dealer, move: moves.Develop, options: DevelopOptions) -> None:
    state, count = dealer.state, len(move.teams)
    if count != len(move.cards):
        raise Refusal("card_refusal.one_card_per_team")
    if not _among(move.teams, options.teams):
        raise Refusal("card_refusal.team_not_free")
    if not _among(move.cards, options.hand):
        raise Refusal("card_refusal.not_in_hand")
    if count > options.most:
        raise Refusal("card_refusal.too_many_products", n=options.most)
    if not count:
        dealer.record(ev.Passed(state.round, move.place, "development"))
        return
    company = state.companies[move.place]
    extra = used(company.perk("develop_more").sources, count - usual_products(state, move.place))
    dealer.record(ev.Developed(state.round, move.place, move.teams, move.cards, extra))
    if count >= 2:
        dealer.draw(move.place, "development", 0, company.perk("draw_on_two_developed").sources)


def _deploy(dealer: Dealer, move: moves.Deploy, options: DeployOptions) -> None:
    state, count = dealer.state, len(move.teams)
    if not _among(move.teams, options.teams):
        raise Refusal("card_refusal.no_product")
    if count > options.most:
        raise Refusal("card_refusal.too_many_products", n=options.most)
    if not count:
        dealer.record(ev.Passed(state.round, move.place, "deployment"))
        return
    company = state.companies[move.place]
    products = tuple([product_of(state, company, team) for team in move.teams])
    extra = used(company.perk("deploy_more").sources, count - usual_products(state, move.place))
    dealer.record(ev.Deployed(state.round, move.place, products, extra))
    bonuses = company.perk("draw_on_deployed").sources
    if count >= 2:
        bonuses += company.perk("draw_on_two_deployed").sources
    dealer.draw(move.place, "deployment", sum([product.gain or 0 for product in products]), bonuses)


def _lay(dealer: Dealer, move: moves.Buy, options: LayOptions) -> None:
    state = dealer.state
    company = state.companies[move.place]
    if move.card is None:
        if move.pay or move.pay_products:
            raise Refusal("card_refusal.paying_for_nothing")
        dealer.record(ev.Passed(state.round, move.place, "retrospective"))
        return
    if not _among((move.card, *move.pay), options.hand):
        raise Refusal("card_refusal.not_in_hand")
    offer = next(offer for offer in options.offers if offer.card.id == move.card)
    if offer.obstacle == "owned":
        raise Refusal("card_refusal.already_laid", company=company.name, card=offer.card.name)
    if not _among(move.pay_products, options.products):
        key = "no_product" if options.product_worth else "products_cannot_pay"
        raise Refusal(f"card_refusal.{key}")
    if balance := options.balance(offer.cost, len(move.pay), len(move.pay_products)):
        key = "overpaid" if balance > 0 else "underpaid"
        raise Refusal(f"card_refusal.{key}", card=offer.card.name, n=offer.cost)
    products = tuple([ev.Product(team, company.products[team]) for team in move.pay_products])
    # A product cost one card to develop, so only what it pays beyond one card is a saving.
    saved = offer.cost - len(move.pay) - len(products)
    savings = offer.savings
    if saved > 0:
        savings += (ev.Bonus(company.perk("pay_with_product").sources[0].card, saved),)
    number = state.next_number
    dealer.record(
        ev.Laid(state.round, move.place, move.card, number, offer.cost, move.pay, products, savings)
    )
    if offer.card.family != "team":
        # `company` is as it was before: a card's effect starts after it is laid.
        dealer.draw(move.place, "retrospective", 0, company.perk("draw_on_improvement").sources)


def _discard(dealer: Dealer, move: moves.Discard, options: DiscardOptions) -> None:
    if not _among(move.cards, options.among):
        drawn_only = _among(move.cards, dealer.state.secrets.hands[move.place])
        raise Refusal("card_refusal.not_drawn" if drawn_only else "card_refusal.not_in_hand")
    if len(move.cards) != options.number:
        raise Refusal("card_refusal.discard_exactly", n=options.number)
    dealer.record(ev.Discarded(dealer.state.round, move.place, options.reason, move.cards))


def _among(picked: Sequence[T], offered: Sequence[T]) -> bool:
    """Whether every picked item is in `offered`, counting duplicates."""
    return all(picked.count(item) <= offered.count(item) for item in picked)
