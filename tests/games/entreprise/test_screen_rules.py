"""Each power and each ruling of on-screen play."""

from dataclasses import replace

import pytest

from tests.helpers.entreprise.games import Table, dealt, staged
from workshop.games.contract import Refusal
from workshop.games.entreprise import events as ev
from workshop.games.entreprise.chance import shuffled
from workshop.games.entreprise.events import Bonus
from workshop.games.entreprise.moves import (
    AnnounceLastRound,
    Buy,
    Choose,
    Deal,
    Deploy,
    Develop,
    Discard,
    EndNow,
    Lay,
)
from workshop.plugins.entreprise.content import standard_deck

COINS = ("social",) * 5


def only(kind, events):
    (event,) = [event for event in events if isinstance(event, kind)]
    return event


def refusal(table, move):
    with pytest.raises(Refusal) as refused:
        table.play(move)
    return refused.value.code.removeprefix("card_refusal.")


def test_the_shuffle_is_pinned_so_that_a_seed_deals_the_same_on_any_python():
    assert shuffled(range(10), 42, 0) == (4, 1, 0, 2, 3, 6, 9, 7, 5, 8)


def test_tables_with_one_seed_get_the_same_deal_and_leader():
    late = Table(4, on_paper=False, seed=1)
    late.play(Deal(2024))
    early = dealt(4, seed=2024).state
    assert (late.state.secrets, late.state.lead) == (early.secrets, early.lead)
    assert dealt(4, seed=2025).state.secrets.hands != early.secrets.hands


def test_cards_are_dealt_once_and_nothing_is_played_before():
    table = Table(on_paper=False, lead=0)
    assert refusal(table, Choose(0, "coach")) == "not_dealt"
    table.play(Deal())
    assert refusal(table, Deal()) == "already_dealt"
    assert refusal(table, Lay(0, "mmog")) == "not_here"


@pytest.mark.parametrize(
    ("laid", "card", "cost", "savings"),
    [
        ((), "mmog", 3, ()),
        (("passionate-developer", "internal-coach"), "mmog", 2, ("passionate-developer",)),
        (("passionate-developer", "internal-coach"), "trust", 2, ("internal-coach",)),
        (("passionate-developer",), "advergame", 0, ()),
    ],
)
def test_discounts_add_up_and_stop_at_zero(laid, card, cost, savings):
    table = staged(laid, (card, *COINS))
    event = only(ev.Laid, table.play(Choose(0, "retrospective"), Buy(0, card, COINS[:cost])))
    assert (event.cost, event.bonuses) == (cost, tuple(Bonus(each, 1) for each in savings))


@pytest.mark.parametrize(
    ("card", "cards", "products", "verdict"),
    [
        ("mmog", 1, 1, None),
        ("mmog", 0, 2, None),
        ("education", 0, 1, None),
        ("mmog", 0, 1, "underpaid"),
        ("mmog", 2, 1, "overpaid"),
        ("social", 0, 2, "overpaid"),
        ("advergame", 0, 1, "overpaid"),
    ],
)
def test_a_payment_holds_nothing_that_could_be_left_out(card, cards, products, verdict):
    table = staged(("advergame", "devops"), (card, *COINS), products=2)
    table.play(Choose(0, "retrospective"))
    move = Buy(0, card, COINS[:cards], (0, 2)[:products])
    if verdict:
        assert refusal(table, move) == verdict
    else:
        table.play(move)
        assert len(table.state.companies[0].products) == 2 - products


def test_an_offer_says_why_a_card_cannot_be_laid():
    table = staged(("agile-practitioner",), ("agile-practitioner", "mmog", "social"))
    table.play(Choose(0, "retrospective"))
    assert [offer.obstacle for offer in table.options(0).offers] == ["owned", "too_dear", None]


@pytest.mark.parametrize(
    ("laid", "card", "cost", "drawn"),
    [
        ((), "lessons-learned", 2, 0),
        (("lessons-learned",), "social", 2, 0),
        (("lessons-learned",), "trust", 3, 1),
        (("lessons-learned",), "test-team", 0, 1),
    ],
)
def test_lessons_learned_draws_for_later_practices_and_values(laid, card, cost, drawn):
    table = staged(laid, (card, *COINS))
    table.play(Choose(0, "retrospective"), Buy(0, card, COINS[:cost]))
    assert len(table.hand(0)) == len(COINS) - cost + drawn


def test_clean_code_adds_a_product_and_pair_programming_draws_once():
    table = staged(("mmog", "mmog", "mmog", "clean-code", "pair-programming"), COINS)
    table.play(Choose(0, "development"))
    assert refusal(table, Develop(0, (0, 2, 3, 4), COINS[:4])) == "too_many_products"
    events = table.play(Develop(0, (0, 2, 3), COINS[:3]))
    assert only(ev.Developed, events).bonuses == (Bonus("clean-code", 1),)
    assert len(only(ev.Drew, events).cards) == 1


@pytest.mark.parametrize(("teams", "drawn"), [((0,), 2 + 1), ((0, 2), 5 + 2), ((0, 2, 3), 8 + 2)])
def test_deployment_draws_the_gains_and_each_bonus_once(teams, drawn):
    laid = ("mmog", "social", "continuous-delivery", "engaged-users", "user-experience")
    table = staged(laid, products=3)
    table.play(Choose(0, "deployment"), Deploy(0, teams))
    assert len(table.hand(0)) == drawn


def test_the_gains_card_goes_under_even_if_nobody_deploys():
    table = staged()
    table.play(Choose(0, "deployment"))
    assert (table.state.secrets.gains, table.state.task) == ((2, 3, 4, 1), "choose")


def test_a_deployed_product_is_discarded_before_the_draw_and_a_short_deck_gives_less():
    table = staged(("engaged-users",), products=1, pile=())
    events = table.play(Choose(0, "deployment"), Deploy(0, (0,)))
    assert (table.hand(0), only(ev.Drew, events).bonuses) == (["humour"], ())


def test_only_a_practitioner_discards_from_its_hand_at_a_conference():
    table = staged(("agile-practitioner", "agile-organizer"), ("test-team",), pile=COINS * 2)
    table.play(Choose(0, "conference"), Discard(0, ("test-team", "social", "social")))
    assert table.hand(0) == ["social"] * 3
    table = staged((), ("test-team",), pile=COINS * 2)
    table.play(Choose(0, "conference"))
    assert refusal(table, Discard(0, ("test-team", *COINS[:3]))) == "not_drawn"


def test_a_practitioner_with_nothing_to_discard_is_passed_over():
    table = staged(("agile-practitioner", "agile-organizer"), ("test-team",))
    table.play(Choose(0, "coach"), Choose(1, "conference"))
    assert table.state.queue == (1,)


def test_a_company_that_cannot_afford_anything_passes_by_itself():
    table = staged(hand=("mmog",))
    table.play(Choose(0, "retrospective"))
    assert table.state.queue == (0,)


def test_hands_are_trimmed_from_the_new_leader_to_each_limit():
    table = staged(("agile-hr", "trust"), COINS * 2 + COINS[:1], rival_hand=COINS * 2)
    table.play(Choose(0, "coach"), Choose(1, "deployment"))
    assert (table.state.queue, table.options(1).number) == ((1, 0), 4)
    table.play(Discard(1, COINS[:4]), Discard(0, COINS[:1]))
    assert (table.state.round, table.state.waiting, len(table.hand(0))) == (2, (1,), 11)


def test_nobody_discards_after_the_last_round_and_every_trap_counts():
    table = staged(hand=("test-team", "test-team", *COINS), pile=COINS)
    table.play(AnnounceLastRound(), Choose(0, "coach"), Choose(1, "deployment"))
    assert (table.state.finals[0].total, table.state.winners) == (1 - 8, (1,))
    assert refusal(table, Choose(1, "coach")) == "play_over"


def test_a_last_round_announced_while_hands_are_trimmed_is_the_next_one():
    table = staged(hand=COINS * 2)
    table.play(Choose(0, "coach"), Choose(1, "deployment"), AnnounceLastRound())
    assert table.state.rounds == 2


def test_ending_in_mid_conference_spares_the_traps_just_drawn():
    table = staged(hand=("test-team",), pile=("agile-certification", "test-team", *COINS))
    table.play(Choose(0, "conference"), EndNow())
    assert table.state.finals[0].total == 1 - 4


def test_simultaneous_play_lets_any_company_answer_first():
    in_turn, at_once = dealt(3, lead=0), dealt(3, lead=0, simultaneous=True)
    in_turn.play(Choose(0, "retrospective"))
    assert refusal(in_turn, Buy(2, None)) == "not_your_turn"
    at_once.play(Choose(0, "retrospective"), Buy(2, None))
    assert at_once.state.waiting == (0, 1)


def test_a_power_follows_the_data_not_the_name():
    deck = standard_deck()
    cards = [
        replace(card, power="team_discount", amount=3) if card.id == "devops" else card
        for card in deck.cards
    ]
    table = Table(deck=replace(deck, cards=tuple(cards)))
    table.play(Lay(0, "devops"), Lay(0, "passionate-developer"))
    assert table.state.companies[0].perk("team_discount").amount == 4
    assert table.state.companies[0].perk("pay_with_product").amount == 0
