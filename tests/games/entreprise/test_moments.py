"""Each kind of moment: a game where it appears, and a near miss where it doesn't."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers.entreprise.games import Table, dealt, random_game
from tests.helpers.played_games import on_screen, sheet
from workshop.content.practices import practices
from workshop.content.texts import LANGUAGES, Translator, english
from workshop.games.contract import Recorded
from workshop.games.entreprise import events as ev
from workshop.games.entreprise.moments import moments
from workshop.games.entreprise.moves import (
    Choose,
    Deploy,
    Develop,
    EndNow,
    EndRound,
    Finish,
    Lay,
    Remove,
    Rename,
    SwitchDetail,
)

SCRIBE = " (Going by the scribe’s notes.)"


def told(table, kind):
    return [english.say(m.text) for m in moments(table.log) if m.kind == kind and m.text]


def asked(table):
    return {moment.kind for moment in moments(table.log) if not moment.text}


def scribed(rounds, **by_round):
    """A paper table in full detail after that many rounds, with the moves of r1, r2..."""
    table = Table(rounds=12, full_detail=True)
    for round in range(1, rounds + 1):
        table.play(Choose(1, "coach"), *by_round.get(f"r{round}", ()), EndRound())
    return table


def recorded(*events, last=12):
    """An on-screen log with just these events, as the dealer would have written them."""
    table = dealt(lead=0)
    cards = ("humour",) * 40
    log = [table.events[0], ev.Dealt(0, (cards, cards), cards, (1, 2, 3, 4))]
    for round in range(1, last + 1):
        for event in (event for event in events if event.round == round):
            if isinstance(event, ev.Laid):
                log.append(ev.Drew(round, event.place, "coach", (event.card,)))
            log.append(event)
        log.append(ev.RoundEnded(round))
    table.events = log
    if last == 12:
        score = table.state.companies[0].score
        log[-1:] = [ev.PlayEnded(12, False), *(ev.Scored(12, p, score) for p in (0, 1))]
        log.append(ev.Finished(12, (0, 1)))
    return table


def bonus_draw(round, *cards):
    bonuses = tuple(ev.Bonus(card, 1) for card in cards)
    return ev.Drew(round, 0, "deployment", ("humour",) * len(cards), bonuses)


def test_a_product_that_waits_three_rounds_is_a_moment_and_two_is_not():
    assert told(scribed(5, r1=[Develop(0, (0,))], r4=[Deploy(0, (0,))]), "product-waited") == [
        "At Pixel, a product developed in round 1 sat on its team for 3 rounds." + SCRIBE
    ]
    assert not told(scribed(5, r1=[Develop(0, (0,))], r3=[Deploy(0, (0,))]), "product-waited")


def test_a_product_still_waiting_shows_in_mid_game():
    (text,) = told(scribed(3, r1=[Develop(0, (0,))]), "product-waited")
    assert "has been waiting for 3 rounds" in text


def test_a_deployment_that_the_scribe_missed_makes_no_long_wait():
    table = scribed(6, r1=[Develop(0, (0,))], r5=[Develop(0, (0,))], r6=[Deploy(0, (0,))])
    assert not told(table, "product-waited")


def test_a_product_never_deployed_counts_unless_it_is_from_the_last_round():
    early, last = scribed(12, r11=[Develop(0, (0,))]), scribed(12, r12=[Develop(0, (0,))])
    assert not told(early, "never-deployed")
    early.play(Finish())
    last.play(Finish())
    assert told(early, "never-deployed") == [
        "Pixel ended with 1 product never deployed, waiting since round 11." + SCRIBE
    ]
    assert not told(last, "never-deployed")


def test_a_last_round_that_the_scribe_left_out_may_have_seen_the_deployment():
    table = scribed(11, r10=[Develop(0, (0,))])
    table.play(Finish())
    assert not told(table, "never-deployed")


def test_an_added_team_is_idle_after_three_rounds_with_no_product():
    assert told(scribed(6, r1=[Lay(0, "mmog")], r5=[Develop(0, (2,))]), "idle-teams") == [
        "Pixel added a team (MMOG) in round 1, which then went 3 rounds with no product." + SCRIBE
    ]
    assert not told(scribed(6, r1=[Lay(0, "mmog")], r4=[Develop(0, (2,))]), "idle-teams")


def test_a_team_that_deployed_was_not_idle_even_if_its_development_was_missed():
    table = scribed(8, r1=[Lay(0, "mmog"), Develop(1, (1,))], r7=[Deploy(0, (2,))])
    assert not told(table, "idle-teams")


@pytest.mark.parametrize("table", [scribed(8, r1=[Lay(0, "mmog")]), sheet((0, "mmog", 1))])
def test_where_products_were_not_noted_the_table_is_asked_instead(table):
    assert not told(table, "idle-teams")
    assert {"idle-teams", "product-waited", "served-rivals", "hand-limit"} <= asked(table)


def test_rounds_left_out_of_full_detail_make_no_claim():
    table = scribed(1, r1=[Develop(0, (0,))])
    table.play(SwitchDetail(False), *[EndRound()] * 5)
    assert not told(table, "product-waited")
    assert "product-waited" in asked(table)


def test_an_early_practice_has_paid_for_itself_once_it_earns_its_cost():
    laid = ev.Laid(2, 0, "engaged-users", 2, cost=3)
    draws = [bonus_draw(round, "engaged-users") for round in (3, 5, 7)]
    assert told(recorded(laid, *draws), "early-practice") == [
        "Pixel paid 3 cards for “Engaged users” in round 2. That practice earned it 3."
    ]
    assert not told(recorded(laid, *draws[:2]), "early-practice")


def test_on_paper_what_a_practice_earned_is_asked_and_never_claimed():
    table = sheet((1, "devops", 5), (0, "engaged-users", 1))
    (moment,) = [moment for moment in moments(table.log) if moment.kind == "early-practice"]
    assert moment.text is None
    assert english.say(moment.question).startswith("Pixel, what did “Engaged users” earn you")


def test_a_late_practice_is_one_that_never_earned_its_cost():
    laid = ev.Laid(10, 0, "engaged-users", 2, cost=2)
    draws = [bonus_draw(round, "engaged-users") for round in (11, 12)]
    assert told(recorded(laid, draws[0]), "late-practice") == [
        "Pixel paid 2 cards for “Engaged users” in round 10 of 12."
        " It gave back 1 card, and 2 points."
    ]
    assert not told(recorded(laid, *draws), "late-practice")
    assert not told(recorded(laid, last=11), "late-practice")


def test_on_paper_a_late_practice_is_told_by_its_date_alone():
    assert told(sheet((0, "clean-code", 11)), "late-practice") == [
        "Pixel laid “Clean code” in round 11 of 12, with little time left to use it."
    ]
    assert not told(sheet((0, "clean-code", 10), (1, "product-vision", 12)), "late-practice")


def test_on_screen_practices_work_together_only_by_acting_in_the_same_activity():
    pair = ("engaged-users", "user-experience")
    assert told(recorded(bonus_draw(4, *pair), bonus_draw(6, *pair)), "practices-together") == [
        "At Pixel, Engaged users and User experience worked together in 2 rounds (Deployment)."
    ]
    apart = recorded(bonus_draw(4, pair[0]), bonus_draw(6, pair[1]))
    assert not told(apart, "practices-together")


def test_on_paper_practices_of_one_activity_are_said_to_be_brought_together():
    table = sheet((0, "clean-code", None), (0, "pair-programming", None))
    assert told(table, "practices-together") == [
        "Pixel brought together Clean code and Pair programming,"
        " which act on the same activity: Development."
    ]
    assert not told(sheet((0, "clean-code", 1), (0, "devops", 2)), "practices-together")


def test_a_third_value_is_a_moment_and_a_second_is_not():
    values = [(0, "trust", 1), (0, "courage", 2), (0, "humour", 3)]
    assert told(sheet(*values), "third-value") == [
        "Pixel gathered 3 values, Trust, Courage and Humour, for 9 points."
    ]
    assert not told(sheet(*values[:2], (1, "humour", 3)), "third-value")


def test_having_no_value_is_a_moment_only_at_the_end():
    assert told(sheet(), "no-values") == ["No company at the table laid a single Value card."]
    assert told(sheet((0, "trust", 1)), "no-values") == ["Zénith never laid a Value card."]
    assert not told(sheet((0, "trust", 1), (1, "trust", 1)), "no-values")
    assert not told(scribed(11), "no-values")


def test_a_laid_trap_is_a_moment_until_it_turns_out_to_be_a_slip():
    table = sheet((1, "test-team", 3))
    assert told(table, "trap-laid") == ["Zénith laid the trap Test team: −4 points."]
    [trap] = [moment for moment in moments(table.log) if moment.kind == "trap-laid"]
    assert "quality is handled downstairs" in english.say(trap.question)
    table.play(Remove(1, 2))
    assert not told(table, "trap-laid")


def test_a_trap_in_hand_waits_for_the_scores():
    table = Table()
    table.play(EndNow())
    assert not told(table, "trap-held")
    table.play(Finish((("agile-certification",), ())))
    assert told(table, "trap-held") == [
        "Pixel still held Agile certification at the end: −5 points."
    ]


def test_cards_lost_to_the_hand_limit_add_up_and_conference_discards_do_not():
    def lost(round, count, reason="hand_limit"):
        return ev.Discarded(round, 0, reason, ("humour",) * count)

    assert told(recorded(lost(2, 2), lost(5, 1)), "hand-limit") == [
        "Pixel lost 3 cards to the hand limit."
    ]
    assert not told(recorded(lost(2, 2), lost(5, 4, "conference")), "hand-limit")


def test_five_rounds_with_no_improvement_are_a_moment_and_four_are_not():
    rival = [(1, "trust", 4), (1, "courage", 8)]
    table = sheet((0, "devops", 2), (0, "mmog", 5), (0, "humour", 8), *rival)
    assert told(table, "no-improvement") == [
        "Pixel laid no practice and no value for 5 rounds, from round 3 to round 7."
    ]
    assert not told(sheet((0, "devops", 3), (0, "humour", 8), *rival), "no-improvement")


def test_a_choice_serves_a_rival_who_gets_more_from_it_than_the_chooser():
    start = [Develop(0, (0,)), Develop(1, (1,))]
    choice = [Choose(0, "deployment"), Deploy(1, (1,))]
    assert told(scribed(2, r1=start, r2=choice), "served-rivals") == [
        "Round 2: Pixel chose Deployment and shipped 0 products; Zénith shipped 1." + SCRIBE
    ]
    assert not told(scribed(2, r1=start, r2=[*choice, Deploy(0, (0,))]), "served-rivals")
    corrected = [*choice, Choose(1, "deployment")]
    assert not told(scribed(2, r1=start, r2=corrected), "served-rivals")


def test_an_activity_under_way_has_served_nobody_yet():
    table = scribed(1, r1=[Develop(1, (1,))])
    table.play(Choose(0, "deployment"), Deploy(1, (1,)))
    assert not told(table, "served-rivals")


def test_the_lead_changes_when_a_real_leader_is_passed_and_not_just_caught():
    start = [(0, "social", 1), (1, "mmog", 4)]
    assert told(sheet(*start, (1, "education", 6)), "lead-changed") == [
        "Round 6: Zénith overtook Pixel, 4 to 3. Pixel had led for 3 rounds."
    ]
    assert not told(sheet(*start), "lead-changed")
    assert not told(sheet((0, "education", 1), (1, "mmog", 2)), "lead-changed")


def test_end_bonuses_overturn_the_order_only_if_the_winner_was_behind_without_them():
    bonus = (1, "software-craftsmanship", None)
    assert told(sheet((0, "education", None), bonus), "order-overturned") == [
        "Without end bonuses, Pixel was ahead of Zénith, 2 to 1."
        " With Software craftsmanship (+2), Zénith won."
    ]
    assert not told(sheet(bonus), "order-overturned")


def test_the_final_tableau_alone_shows_six_kinds_and_asks_about_rounds():
    cards = ["trust", "courage", "humour", "clean-code", "pair-programming", "test-team"]
    rival = ["mmog", "social", "software-craftsmanship"]
    table = sheet(
        *((0, card, None) for card in cards),
        *((1, card, None) for card in rival),
        traps=(("detailed-planning",), ()),
    )
    table.play(Lay(0, "education", None))
    shown = [moment for moment in moments(table.log) if moment.text]
    assert {moment.needs for moment in shown} == {"tableau"}
    assert len({moment.kind for moment in shown}) == 6
    assert {"no-improvement", "lead-changed", "late-practice"} <= asked(table)


def test_a_moment_uses_the_present_name_and_keeps_its_id():
    table = sheet((1, "test-team", 3))
    before = [moment.id for moment in moments(table.log)]
    table.play(Rename(1, "Nadir"))
    assert told(table, "trap-laid") == ["Nadir laid the trap Test team: −4 points."]
    assert [moment.id for moment in moments(table.log)] == before


def test_a_table_that_has_just_begun_has_no_moment():
    assert not moments(Table().log)
    assert not moments(Table(on_paper=False).log)


def test_no_moment_in_mid_game_changes_with_the_cards_that_are_face_down():
    def with_other_hands(event):
        if isinstance(event, ev.Dealt):
            return ev.Dealt(0, tuple(hand * 2 + ("test-team",) for hand in event.hands), (), (1,))
        return event

    log = on_screen(1).log
    log = log[: [entry.event for entry in log].index(ev.RoundEnded(10))]
    assert moments(log)
    assert moments([Recorded(entry.id, with_other_hands(entry.event)) for entry in log]) == moments(
        log
    )


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 2**32), st.integers(2, 4), st.integers(4, 16), st.floats(0.1, 1))
def test_every_moment_can_be_said_and_leads_to_its_events(seed, companies, rounds, share):
    whole = random_game(seed, companies, rounds=rounds).log
    for log in (whole, whole[: int(share * len(whole))]):
        found = moments(log)
        assert len({moment.id for moment in found}) == len(found)
        for moment in found:
            assert 0 < moment.weight <= 1
            assert set(moment.practices) <= practices().keys()
            assert moment.event_ids
            assert set(moment.event_ids) <= {entry.id for entry in log}
            for lang in LANGUAGES:
                assert Translator(lang).say(moment.text).endswith(".")
                assert Translator(lang).say(moment.question).endswith("?")
