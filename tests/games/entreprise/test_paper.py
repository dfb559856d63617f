"""A table that plays with real cards."""

import pytest

from tests.helpers.entreprise.games import Table, random_game
from workshop.content.texts import LANGUAGES, Translator, english
from workshop.games.contract import ROOM, Refusal
from workshop.games.entreprise import events as ev
from workshop.games.entreprise import moves as m
from workshop.games.entreprise.game import GAME
from workshop.games.entreprise.history import view_at


def totals(view):
    return [score.total for score in view.scores]


def now(table):
    return GAME.view(table.state, ROOM)


@pytest.mark.parametrize(
    ("played", "code"),
    [
        ([m.Lay(0, "devops"), m.Lay(0, "devops")], "already_laid"),
        ([m.Lay(0, "humour"), m.Lay(1, "humour")], "no_copy_left"),
        ([m.Lay(0, "advergame")] * 9, "no_copy_left"),
        ([m.Finish((("test-team",) * 3, ())), m.Lay(1, "test-team")], "no_copy_left"),
        ([m.Lay(1, "test-team"), m.Finish((("test-team",) * 3, ()))], "no_copy_left"),
        ([m.Finish((("trust",), ()))], "not_a_trap"),
        ([m.Lay(0, "scrum")], "no_such_card"),
        ([m.Lay(-1, "mmog")], "no_such_company"),
        ([m.Lay(0, "mmog", 2)], "round_between"),
        ([m.Remove(0, 0)], "starting_team"),
        ([m.Lay(0, "mmog"), m.Remove(1, 2)], "not_laid"),
        ([m.Develop(0, (1,))], "no_such_team"),
        ([m.EndNow(), m.EndRound()], "play_over"),
        ([m.Rename(0, " Zénith ")], "name_taken"),
        ([m.EnterSheet((m.Lay(0, "mmog", 13),))], "round_between"),
        ([m.Buy(0, None)], "not_here"),
    ],
)
def test_only_the_impossible_is_refused_with_its_reason(played, code):
    table = Table()
    for move in played[:-1]:
        table.play(move)
    with pytest.raises(Refusal) as refused:
        table.play(played[-1])
    assert refused.value.code == f"card_refusal.{code}"
    assert all(Translator(lang).say(refused.value.phrase) for lang in LANGUAGES)


def test_the_options_leave_out_what_would_be_refused():
    table = Table()
    table.play(m.Lay(0, "humour"), m.Lay(0, "devops"))
    first, second = table.options(0).layable
    assert (second - first, "humour" in second, len(second)) == ({"devops"}, False, 29)


def test_ending_a_round_moves_the_lead_and_the_last_one_asks_for_traps():
    table = Table(3, rounds=4, lead=2)
    table.play(m.EndRound())
    assert (table.state.round, table.state.lead) == (2, 0)
    table.play(m.AnnounceLastRound(), m.EndRound())
    assert (table.state.phase, table.state.round) == ("closing", 2)
    table.play(m.Finish(((), ("test-team",), ())))
    assert (totals(now(table)), now(table).winners) == ([1, -3, 1], (0, 2))


def test_a_correction_after_the_finish_gives_new_final_scores():
    table = Table()
    table.play(m.Lay(0, "mmog"), m.Finish())
    table.play(m.Remove(0, 2), m.Lay(1, "social", 1))
    assert (totals(now(table)), now(table).winners) == ([1, 3], (1,))
    assert [english.say(line.text) for line in GAME.story(table.log) if line.notable] == [
        "Zénith lays Social.",
        "The game is stopped in round 1.",
        "Pixel finishes with 1 point.",
        "Zénith finishes with 3 points.",
        "Zénith wins the game.",
    ]


def test_traps_can_be_moved_from_one_hand_to_another():
    table = Table()
    table.play(m.Finish(((), ("test-team",) * 3)), m.Finish((("test-team",) * 3, ())))
    assert totals(now(table)) == [-11, 1]


def test_past_rounds_honour_late_corrections():
    table = Table()
    table.play(m.Lay(0, "mmog"), m.EndRound(), m.Lay(1, "education"), m.EndRound())
    table.play(m.Remove(0, 2), m.Lay(1, "social", 1), m.Lay(0, "trust"), m.Rename(0, "Neo"))
    past = [view_at(table.log, number) for number in range(4)]
    assert [totals(view) for view in past] == [[1, 1], [1, 3], [1, 4], [2, 4]]
    assert [(view.round, view.lead) for view in past[1:]] == [(1, 0), (2, 1), (3, 0)]
    assert past[1].companies[0].name == "Neo"


def test_a_sheet_gives_the_scores_of_the_game_that_it_copies():
    played = random_game(11)
    laid = [event for event in played.events if isinstance(event, ev.Laid)]
    by_company = sorted(laid, key=lambda event: event.place)
    deck = played.state.deck
    traps = [tuple(c for c in played.hand(place) if deck.by_id[c].is_trap) for place in range(4)]
    table = Table(4)
    table.play(m.EnterSheet(tuple(m.Lay(e.place, e.card, e.round) for e in by_company)))
    table.play(m.Finish(tuple(traps)))
    assert table.state.detail == "rounds"
    for number in range(13):
        assert view_at(table.log, number).scores == view_at(played.log, number).scores


def test_a_final_tableau_claims_no_round():
    table = Table()
    table.play(m.EnterSheet((m.Lay(0, "mmog", None),), last=9))
    assert (table.state.detail, table.state.phase, table.state.round) == ("tableau", "closing", 9)
    assert (totals(view_at(table.log, 8)), totals(view_at(table.log, 9))) == ([1, 1], [3, 1])


def test_a_missed_entry_never_blocks_the_next():
    table = Table(full_detail=True)
    assert table.play(m.Deploy(0, (0,)))[0].products == (ev.Product(0, None, None),)
    table.play(m.Develop(0, (0,)), m.Develop(0, (0,)), m.Choose(0, "coach"), m.Choose(1, "coach"))
    assert table.state.taken == (("coach", 1),)
    assert table.play(m.TurnGains(4), m.Deploy(0, (0,)))[0].products == (ev.Product(0, 1, 2),)


def test_the_log_has_every_move_only_if_every_round_was_detailed():
    table = Table(full_detail=True)
    table.play(m.Choose(0, "coach"), m.EndRound())
    assert table.state.detail == "moves"
    table.play(m.SwitchDetail(False), m.EndRound())
    assert (table.state.detail, table.state.detailed_rounds) == ("rounds", {1})


@pytest.mark.parametrize(
    ("move", "changed"),
    [
        (m.Lay(0, "advergame"), [0]),
        (m.Develop(1, (1,)), [1]),
        (m.Choose(0, "coach"), [None, 0]),
        (m.EndRound(), [None]),
        (m.SetLead(0), [None]),
        (m.TurnGains(1), [None]),
        (m.SwitchDetail(True), [None]),
        (m.EnterSheet((m.Lay(0, "advergame"),), close=False), [None, 0]),
        (m.Finish(), [None]),
    ],
)
def test_an_entry_changes_its_own_prompt_and_no_other(move, changed):
    table = Table()
    before = {place: GAME.prompt(table.state, place) for place in (None, 0, 1)}
    table.play(move)
    assert [p for p in before if GAME.prompt(table.state, p) != before[p]] == changed
    assert all(
        Translator(lang).say(line.text) for line in GAME.story(table.log) for lang in LANGUAGES
    )


def test_reminders_hold_the_powers_of_play_and_the_hand_limit():
    table = Table()
    table.play(*(m.Lay(0, card) for card in ("agile-hr", "trust", "clean-code", "agile-sensei")))
    assert [english.say(each) for each in table.state.companies[0].reminders] == [
        "Development: 1 extra product.",
        "Hand limit: 11 cards.",
    ]
