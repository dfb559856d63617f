import re

import pytest

from tests.helpers.plugins import FULL_GAMES
from tests.helpers.visitors import projected
from workshop.games.chefs.roles import deck_for, sorted_deck, suggested_deal
from workshop.plugins.chefs import briefing as chefs
from workshop.plugins.entreprise import briefing as entreprise
from workshop.plugins.entreprise.content import standard_deck


def slide(app, coach, workshop_id, game, step):
    coach.send(f"/w/{workshop_id}/scene/briefing", game=game)
    coach.send(f"/w/{workshop_id}/scene/step", step=step)
    return " ".join(re.sub("<.*?>", " ", projected(app, workshop_id)).split())


def test_the_worked_round_is_a_whole_round_of_legal_moves():
    states, you = entreprise.worked_round(), entreprise.YOU
    assert [len(state.secrets.hands[you]) for state in states.values()] == [4, 3, 5, 2]
    assert [state.companies[you].score.total for state in states.values()] == [1, 1, 1, 3]
    assert [len(state.companies[you].products) for state in states.values()] == [0, 1, 0, 0]
    assert [choice.place for choice in states["lay"].taken] == [0, 1, you]


def test_the_worked_round_needs_no_more_copies_than_the_deck_has():
    shown = [*sum(entreprise.HANDS, ()), *entreprise.NEXT_CARDS]
    assert all(shown.count(card) <= standard_deck().pile(3).count(card) for card in shown)


SENTENCES = [
    ("paying", ["This card costs 2", "discard any 2 others"]),
    ("develop", ["You: 1 point", "Your hand: 3 cards"]),
    ("deploy", ["says 2 for Advergame, so you draw 2 cards", "Your hand: 5 cards"]),
    ("lay", ["Social costs 3", "pay only 2 cards", "You: 3 points", "Your hand: 2 cards"]),
    ("score", ["3 values (3 × 3)", "1 trap left in hand", "Total 14"]),
]


def test_the_card_games_slides_say_what_the_rules_gave(app, coach, workshop_id):
    for name, sentences in SENTENCES:
        shown = slide(app, coach, workshop_id, "entreprise-agile", entreprise.SLIDES.index(name))
        assert [sentence for sentence in sentences if sentence not in shown] == []


def test_the_worked_turn_uses_the_suggested_deal_and_leaves_the_game_open():
    assert sorted_deck(list(chefs.PLAYERS.values())) == deck_for(suggested_deal(8), 8)
    table = chefs.worked_turn()["iteration"]
    assert [seat.name for seat in table.seats if not seat.present] == ["David", "Farid"]
    assert table.secrets.may_keep
    assert table.ending is None


def test_the_worked_vote_is_won_by_the_directors_double_vote(app, coach, workshop_id):
    assert list(chefs.BALLOTS.values()).count("Farid") == 3
    shown = slide(app, coach, workshop_id, "petits-chefs", chefs.SLIDES.index("iteration"))
    assert "Bilal is elected Director" in shown
    assert "By 4 votes to 3, Farid is out. His card: Little boss!" in shown


@pytest.mark.parametrize("game", FULL_GAMES)
def test_a_briefing_opens_with_its_credit_and_stops_at_its_last_slide(
    app, coach, workshop_id, game
):
    assert "CC BY-" in slide(app, coach, workshop_id, game, 0)
    assert slide(app, coach, workshop_id, game, 99) == slide(app, coach, workshop_id, game, 7)
    assert "Next screen" not in coach.page(f"/w/{workshop_id}/")


@pytest.mark.parametrize("game", FULL_GAMES)
def test_the_coach_can_read_every_slide_beforehand(coach, game):
    assert coach.page(f"/library/briefings/{game}").count('id="slide-') == 8


def test_an_unknown_game_has_no_briefing(coach, workshop_id):
    assert coach.get("/library/briefings/chess").status_code == 404
    assert coach.post(f"/w/{workshop_id}/scene/briefing", game="chess").status_code == 422


def test_the_console_shows_the_words_to_say_during_a_briefing(app, coach, workshop_id):
    slide(app, coach, workshop_id, "petits-chefs", chefs.SLIDES.index("rhythm"))
    assert "This game is a satire" in coach.page(f"/w/{workshop_id}/")
    coach.send(f"/w/{workshop_id}/scene", scene="welcome")
    assert "This game is a satire" not in coach.page(f"/w/{workshop_id}/")
