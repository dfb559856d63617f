from collections import Counter

import pytest

from tests.helpers.chefs.games import Game, numbered, on_paper, written
from workshop.content.texts import english
from workshop.games.chefs import moves as m
from workshop.games.chefs.departures import has_won
from workshop.games.chefs.game import GAME
from workshop.games.chefs.roles import Deal, deck_for, suggested_deal
from workshop.games.chefs.rules import Settings, setup
from workshop.games.chefs.steps import asked
from workshop.games.chefs.story import news
from workshop.games.contract import HOST, ROOM, Refusal, player


def refused(game, move):
    with pytest.raises(Refusal) as refusal:
        game.do(move)
    return refusal.value.code


@pytest.mark.parametrize(
    ("players", "bosses", "specials"), [(8, 2, 3), (11, 2, 3), (12, 3, 5), (17, 3, 5), (18, 4, 5)]
)
def test_the_suggested_deal_grows_with_the_table(players, bosses, specials):
    deck = Counter(deck_for(suggested_deal(players), players))
    assert (deck["boss"], deck["member"]) == (bosses, players - bosses - specials)


@pytest.mark.parametrize(
    ("players", "deal", "code"),
    [
        (7, Deal(2, ()), "chefs.table_size"),
        (25, Deal(2, ()), "chefs.table_size"),
        (8, Deal(0, ()), "chefs.already_won"),
        (8, Deal(7, ()), "chefs.already_won"),
        (8, Deal(6, ("coach", "manager", "thief")), "chefs.too_many_roles"),
        (8, Deal(1, ("thief",)), "chefs.thief_needs_bosses"),
        (8, Deal(2, ("coach", "coach")), "chefs.role_twice"),
    ],
)
def test_a_deal_that_cannot_be_played_is_refused(players, deal, code):
    assert refused(Game(setup(Settings((), 1))), m.Start(numbered(players), deal)) == code


def test_the_thief_adds_two_members_and_leaves_two_cards_over():
    state = Game(setup(Settings(numbered(8), 1, Deal(2, ("thief",))))).state
    assert len(state.spare) == 2
    assert Counter(state.roles + state.spare) == {"boss": 2, "thief": 1, "member": 7}


def test_two_people_of_one_name_stay_two():
    game = Game(setup(Settings(("Sam",) * 8, 1, Deal(2, ())))).do(m.Proceed())
    victim = game.state.holder("member")
    game.do(m.Dismiss(victim), m.Proceed())
    assert game.state.present == tuple(place for place in range(8) if place != victim)


def test_real_cards_must_match_the_deck_and_give_the_spares():
    game = Game(setup(Settings(numbered(8), 1, Deal(2, ("thief", "coach")), delivery="cards")))
    assert refused(game, m.Proceed()) == "chefs.not_now"
    assert refused(game, m.EnterCards(("boss",) * 3 + ("member",) * 5)) == "chefs.not_the_deck"
    assert refused(game, m.EnterCards(("boss", "boss"))) == "chefs.card_for_each"
    game.do(m.EnterCards(("boss", "boss", "thief") + ("member",) * 5))
    assert (game.state.spare, game.step) == (("member", "coach"), "deal")


def test_a_role_among_the_spares_is_called_for_cover_and_one_that_left_is_not():
    game = written("B1 B2 Thief PM E1 E2 E3 E4", spare=["coach", "member"]).do(m.Steal(None))
    assert (game.step, asked(game.state).cover) == ("probe", True)
    # The table would notice if the Coach's answer went unspoken.
    assert (game.do(m.Proceed()).step, asked(game.state).cover) == ("answer", True)
    game.do(m.Proceed(), {"dismiss": "PM"}, {"influence": {}}, m.Declare(None), m.Proceed())
    assert (game.step, asked(game.state).cover) == ("probe", True)
    assert game.do(m.Proceed(), m.Proceed(), m.Dismiss(None)).step == "wake"


def test_the_coach_sees_the_card_that_the_thief_took():
    game = written("B1 Thief Coach E1 E2 E3", {"steal": "boss"}, spare=["boss", "member"])
    assert refused(game, m.Probe(game["Coach"])) == "chefs.cannot_be_named"
    game.do(m.Probe(game["Thief"]))
    assert (game.step, GAME.view(game.state, HOST).secrets.probed.role) == ("answer", "boss")


def test_a_caught_secretary_is_the_victim_even_if_none_was_named_and_can_be_kept():
    game = written("B1 Secretary PM E1 E2 E3", {"dismiss": None, "caught": True})
    assert refused(game, m.Influence(expel=game["Secretary"])) == "chefs.cannot_be_named"
    assert game.do({"influence": {"save": True, "expel": "PM"}}).gone == ["PM"]


def test_nobody_can_be_kept_when_there_is_no_victim():
    game = written("B1 PM E1 E2", {"dismiss": None})
    assert refused(game, m.Influence(keep=True)) == "chefs.no_victim"


def test_a_copils_departures_are_announced_in_seat_order_without_their_causes():
    def announced(victim, expelled):
        moves = {"dismiss": victim}, {"influence": {"expel": expelled}}
        return [english.say(line) for line in news(written("B1 PM E1 E2 E3 E4", *moves).state)]

    assert announced("E2", "E1") == announced("E1", "E2")
    assert [line[:2] for line in announced("E2", "E1")[1:]] == ["E1", "E2"]


def test_nobody_wins_when_the_last_blame_empties_the_projet():
    game = written("B1 Manager E1 E2", {"dismiss": "E1"}, {"expel": "Manager"}, {"blame": "B1"})
    assert game.state.winner == "team"
    game = written("B1 Manager Evangelist", {"pair": ["B1", "Evangelist"]}, {"dismiss": "Manager"})
    assert game.do({"blame": "B1"}).state.winner == "nobody"


def test_the_last_to_leave_has_nobody_to_blame():
    game = written("B1 Manager PM", {"dismiss": "PM"}, {"influence": {"expel": "B1"}})
    assert game.state.winner == "team"
    moves = {"pair": ["B1", "Manager"]}, {"dismiss": "Evangelist"}
    assert written("B1 Manager Evangelist", *moves).state.winner == "pair"
    moves = {"pair": ["B1", "Manager"]}, {"dismiss": "Evangelist"}, {"influence": {}}
    game = written("B1 Manager Evangelist PM", *moves, {"expel": None}, {"dismiss": "Manager"})
    assert game.do({"influence": {"expel": "PM"}}).state.winner == "nobody"


def test_those_who_left_share_the_win_but_mixed_partners_do_not():
    moves = {"pair": ["B1", "E1"]}, {"dismiss": "E2"}, {"expel": "E1"}
    game = written("B1 Evangelist E1 E2 E3", *moves)
    winners = [name for name in game.state.names if has_won(game.state, game[name])]
    assert winners == ["Evangelist", "E2", "E3"]


def test_going_home_takes_the_partner_along_and_blames_nobody():
    game = written("B1 Manager Evangelist E1 E2 E3", {"pair": ["Manager", "E1"]}, {"dismiss": None})
    game.do(m.GoHome(game["Manager"]))
    assert (game.gone, game.step) == (["Manager", "E1"], "vote")


def test_a_manager_who_follows_a_partner_home_may_blame():
    game = written("B1 Manager Evangelist E1 E2 E3", {"pair": ["Manager", "E1"]}, {"dismiss": None})
    assert game.do(m.GoHome(game["E1"])).step == "blame"


def test_going_home_in_a_copil_waits_for_the_iteration():
    game = written("B1 Coach Manager E1 E2 E3")
    game.do(m.GoHome(game["Coach"]), m.GoHome(game["Manager"]))
    assert (game.gone, asked(game.state).cover) == ([], True)
    game.do(m.Proceed(), m.Proceed(), {"dismiss": "Manager"})
    assert (game.gone, game.step) == (["Coach", "Manager"], "vote")


def test_going_home_can_end_the_game_or_hand_on_the_title():
    game = written("B1 E1 E2 E3 E4", {"dismiss": None}, {"elect": "E1"}, director=True)
    assert game.do(m.GoHome(game["E1"])).step == "successor"
    assert game.do(m.GoHome(game["B1"])).state.winner == "team"


def test_a_stopped_game_has_no_winner_and_takes_no_move():
    game = written("B1 E1 E2 E3").do(m.Stop())
    assert (game.state.over, game.state.winner) == (True, None)
    assert refused(game, m.Dismiss(None)) == "chefs.game_over"


def test_a_player_sees_their_card_and_partner_until_they_leave():
    game = written("B1 Evangelist E1 E2 E3 E4", {"pair": ["E1", "E2"]})
    hand = GAME.view(game.state, player(game["E1"])).hand
    assert (hand.role, hand.partner) == ("member", game["E2"])
    game.do({"dismiss": "E1"})
    assert GAME.view(game.state, player(game["E1"])) == GAME.view(game.state, ROOM)


def test_paper_takes_departures_in_any_order_and_corrections_even_after_the_end():
    game = on_paper().do(m.NoteDeparture(3, 2, "vote"), m.NoteDeparture(0, 1, "copil", "coach"))
    game.do(m.NoteEnding("bosses"), m.NoteDeparture(3, 3, "blame"), m.NoteDeparture(5, 2, "vote"))
    assert game.gone == ["P1", "P6", "P4"]
    game.do(m.StrikeDeparture(5), m.NoteEnding("team"))
    assert (game.gone, game.state.round, game.state.winner) == (["P1", "P4"], 3, "team")
    told = [english.say(line.text) for line in GAME.story(game.log) if line.notable]
    assert [line[:2] for line in told] == ["P1", "P4", "Th"]


def test_on_paper_only_the_roles_of_those_who_left_show_before_the_end():
    game = on_paper().do(m.NoteDeparture(0, 1, "copil"))
    game.do(m.EnterCards(("coach", "boss") + (None,) * 10))
    for viewer in (ROOM, player(1)):
        view = GAME.view(game.state, viewer)
        assert ([seat.role for seat in view.seats[:2]], view.hand) == (["coach", None], None)
    assert GAME.view(game.do(m.NoteEnding("stopped")).state, ROOM).seats[1].role == "boss"
