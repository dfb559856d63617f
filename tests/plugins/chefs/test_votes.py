import pytest

from tests.helpers.chefs.games import written
from workshop.games.chefs import moves as m
from workshop.games.chefs.game import GAME
from workshop.games.contract import HOST, ROOM, Refusal, player

B1, E1, E2, E3, E4, E5 = range(6)


def debating(*, director=False):
    game = written("B1 E1 E2 E3 E4 E5", {"dismiss": None}, director=director)
    return game.do({"elect": "E1"}) if director else game


def electing():
    return written("B1 E1 E2 E3 E4 E5", {"dismiss": None}, director=True)


def test_the_directors_hand_counts_twice():
    game = debating(director=True).do(m.CountHands(((E2, 2), (E3, 2)), director_choice=E3))
    assert game.gone == ["E3"]


def test_her_ballot_breaks_a_tie_that_it_made():
    game = debating(director=True).do(m.CountHands(((E2, 2), (E3, 1)), director_choice=E3))
    assert game.gone == ["E3"]


def test_she_settles_only_among_the_tied():
    game = debating(director=True).do(m.CountHands(((E2, 2), (E3, 2))))
    assert GAME.options(game.state, HOST).targets == (E2, E3)
    with pytest.raises(Refusal):
        game.do(m.Settle(E4))


@pytest.mark.parametrize(
    "move",
    [
        m.CountHands(((E2, 4), (E3, 3))),
        m.CountHands(((E2, 6),)),
        m.CountHands(((E2, -1),)),
        m.CountHands(((E2, 2),), director_choice=E3),
        m.CountHands(((E1, 2),), director_choice=E1),
        m.Ballot(E2, E2),
        m.Ballot(E2, E3, by_phone=True),
    ],
    ids=str,
)
def test_an_impossible_count_is_refused(move):
    with pytest.raises(Refusal):
        debating(director=True).do(move)


def test_no_ballot_expels_nobody():
    game = debating().do(m.Ballot(E1, None), m.ClosePoll())
    assert (game.gone, game.step) == ([], "dusk")


def test_a_ballot_changes_only_its_own_voters_prompt_and_the_last_one_counts():
    game = debating().do(m.OpenPoll("phones"))

    def prompts():
        return {place: GAME.prompt(game.state, place) for place in (None, *range(6))}

    before, room = prompts(), GAME.view(game.state, ROOM)
    game.do(m.Ballot(E1, E2, by_phone=True), m.Ballot(E1, E3))
    assert [place for place, prompt in prompts().items() if prompt != before[place]] == [E1]
    assert GAME.view(game.state, ROOM) == room
    assert game.do(m.ClosePoll()).gone == ["E3"]


def test_a_run_off_has_new_prompts_and_only_the_tied():
    game = debating().do(m.OpenPoll("phones"), m.Ballot(E1, E2), m.Ballot(E2, E1))
    late = GAME.prompt(game.state, E3)
    game.do(m.ClosePoll())
    assert GAME.prompt(game.state, E3) != late
    assert GAME.options(game.state, player(E3)).targets == (E1, E2)
    assert GAME.options(game.state, player(E1)).targets == (E2,)


def test_a_tied_election_is_voted_again_then_drawn_and_an_undo_cannot_draw_again():
    tie = m.CountHands(((E1, 3), (E2, 3)))
    game = electing().do(tie)
    assert (game.step, GAME.options(game.state, HOST).targets) == ("elect", (E1, E2))
    draws = {GAME.decide(game.state, tie)[-1] for _ in range(20)}
    assert len(draws) == 1
    assert (game.do(tie).state.director in (E1, E2), game.step) == (True, "vote")


def test_one_may_vote_for_oneself_as_director():
    assert electing().do(m.Ballot(E4, E4), m.ClosePoll()).state.director == E4


def test_a_ballot_against_a_partner_counts_and_only_the_consultant_is_warned():
    game = written("B1 E1 E2 E3 E4 Evangelist", {"pair": ["E1", "E2"]}, {"dismiss": None})
    game.do(m.Ballot(E1, E2))
    assert GAME.view(game.state, HOST).secrets.against_partner == (E1,)
    assert game.do(m.ClosePoll()).gone == ["E2", "E1"]


def test_ballots_by_and_for_someone_who_went_home_are_void():
    game = debating().do(m.Ballot(E1, E2), m.Ballot(E2, E3), m.Ballot(E3, E2), m.Ballot(B1, E4))
    assert game.do(m.GoHome(E2), m.ClosePoll()).gone == ["E2", "E4"]


def test_a_tie_left_with_one_name_is_voted_afresh():
    game = debating(director=True).do(m.CountHands(((E2, 2), (E3, 2))), m.GoHome(E2))
    assert (game.step, GAME.options(game.state, HOST).targets) == ("vote", game.state.present)
