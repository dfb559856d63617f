import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.helpers.bots import NAMES, card_table, finish_jobs, log_at, played, stored_table, turns
from tests.helpers.entreprise.games import Table, dealt, staged
from tests.helpers.visitors import projected
from workshop.debrief.notes import for_report
from workshop.games.contract import ROOM, Refusal, player
from workshop.games.entreprise import moves
from workshop.games.entreprise.screen import play
from workshop.games.entreprise.setup import Settings
from workshop.games.entreprise.views import view
from workshop.plugins.entreprise.content import standard_deck
from workshop.plugins.entreprise.decks.storage import add_deck
from workshop.plugins.entreprise.what_if import findings, replay
from workshop.plugins.entreprise.what_if.decisions import decisions, worth_a_look
from workshop.plugins.entreprise.what_if.replay import Replay, reshuffled
from workshop.plugins.entreprise.what_if.swap import swap
from workshop.store.database import db
from workshop.store.models import Workshop


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(replay, "MOST_RUNS", 10)
    monkeypatch.setattr(findings, "CONTEST_GAMES", 4)


def test_a_card_in_or_out_changes_the_score_and_the_ranking():
    table = Table()
    table.play(moves.Lay(0, "trust"), moves.Lay(0, "courage"), moves.Lay(1, "social"))
    room = view(table.state, ROOM)
    assert swap(room, 0, "", "humour").company.after == 1 + 3 * 3
    without = swap(room, 0, "trust", "")
    assert [(rank.place, rank.after) for rank in without.ranking] == [(1, 3), (0, 2)]
    assert swap(room, 1, "social", "software-craftsmanship").company.after == 1 + 2
    for out, into in (("", ""), ("social", ""), ("", "trust")):
        with pytest.raises(Refusal):
            swap(room, 0, out, into)


def test_a_trap_in_hand_counts_only_once_the_game_has_shown_it():
    table = staged(hand=["test-team"])
    assert swap(view(table.state, ROOM), 0, "", "social").company.after == 3
    with pytest.raises(Refusal):
        swap(view(table.state, ROOM), 0, "test-team", "")
    table.play(moves.EndNow())
    assert swap(view(table.state, ROOM), 0, "", "social").company.after == -1
    assert swap(view(table.state, ROOM), 0, "test-team", "").company.after == 1


def all_cards(state):
    held = state.secrets
    return Counter([*sum(held.hands, ()), *held.pile, *held.discards, *held.faces.values()])


@pytest.mark.parametrize("simultaneous", [False, True])
def test_a_reshuffle_keeps_what_the_group_saw_and_nothing_else(simultaneous):
    for decision in decisions(played(2, rounds=5, simultaneous=simultaneous).log):
        real, place, turned = decision.state, decision.place, decision.gains_turned
        other = reshuffled(real, place, turned, Random(1))
        assert view(other, player(place)) == view(real, player(place))
        assert all_cards(other) == all_cards(real)
        assert other.secrets.gains[::-1][:turned] == real.secrets.gains[::-1][:turned]
        assert other.secrets.pile != real.secrets.pile
        assert reshuffled(other, place, turned, Random(2)) == reshuffled(
            real, place, turned, Random(2)
        )


def test_decisions_are_the_moves_played_and_their_alternatives_are_legal():
    table = dealt(4, seed=4)
    made = list(turns(table, "random", 4))
    found = decisions(table.log)
    assert {type(each.played) for each in found} == {type(move) for move in made}
    for decision in found:
        assert decision.played in made
        for move in decision.alternatives:
            assert play(decision.state, move).events
            assert decision.label(move) != decision.label(decision.played)
    assert len({each.place for each in worth_a_look(found)}) == 3


def test_a_missed_chance_is_suggested_first():
    table = dealt(4, seed=4)
    game = turns(table, "general", 4)
    while not (isinstance(move := next(game), moves.Buy) and move.card and table.state.round > 3):
        pass
    table.play(moves.Buy(move.place, None))
    list(turns(table, "general", 4))
    best = worth_a_look(decisions(table.log))[0]
    assert (best.played, best.alternatives[0]) == (moves.Buy(move.place, None), move)


def test_a_replay_tells_a_real_difference_from_noise():
    table = played(1, rounds=4)
    decision = next(each for each in decisions(table.log) if len(each.alternatives) == 3)
    luck = [Random(n).randint(0, 30) for n in range(40)]

    def found(*gaps):
        runs = [(n, *(n + gap + (-3, 3)[i % 2] for gap in gaps)) for i, n in enumerate(luck)]
        return findings.replay_found(1, decision, table.state, runs)

    assert "within the noise" in found(0, 1, -1).conclusion.en
    assert "No other choice" in found(0, 1, -5).conclusion.en
    sure = findings.replay_found(1, decision, table.state, [(n, n, n, n + 0.25) for n in luck])
    assert "hardly" in sure.conclusion.en
    clear = found(0, 5, -5)
    assert "5 points more" in clear.conclusion.en
    assert [row.remark.en.split(" (")[0] for row in clear.rows[1:]] == [
        "within the noise",
        "beats the real choice",
        "worse than the real choice",
    ]


def test_one_move_replayed_twice_gives_one_score():
    decision = decisions(played(1, rounds=4).log)[0]
    trial = Replay(decision.state, (decision.played, decision.played), 0)
    scores = [trial(number) for number in range(6)]
    assert all(first == second for first, second in scores)
    assert len(set(scores)) > 1


def result(app, coach, workshop_id):
    finish_jobs(app)
    return re.search('name="job" value="(.*?)"', coach.page(f"/w/{workshop_id}/what-if/run"))[1]


def notes(app, workshop_id):
    with app.app_context():
        kept = for_report(db.session.get(Workshop, workshop_id))
        return [(note.text, [link.event_id for link in note.events]) for note in kept]


def test_a_replay_goes_to_the_projector_and_the_report_and_hides_if_the_game_reopens(
    app, coach, workshop_id
):
    table, url = card_table(app, workshop_id, finished=True), f"/w/{workshop_id}/what-if"
    event = re.search(r'name="event" value="(\d+)"', coach.page(url))[1]
    coach.send(f"{url}/decision", table=table, event=event)
    job = result(app, coach, workshop_id)
    for action in ("show", "note", "note"):
        coach.send(f"{url}/{action}", job=job)
    assert "not companies" in projected(app, workshop_id)
    [(text, events)] = notes(app, workshop_id)
    assert "the real choice" in text and "not companies" in text and events == [event]

    coach.send(f"/t/{table}/undo", step=log_at(app, table).undoable.number)
    assert "the real choice" not in projected(app, workshop_id) + coach.page(url)
    assert coach.post(f"{url}/show", job=job).status_code == 409
    assert "end of the game" in coach.post(f"{url}/decision", table=table, event=event).text


@pytest.mark.slow
def test_strategies_need_no_table_and_can_be_cancelled(app, coach, workshop_id):
    url = f"/w/{workshop_id}/what-if"
    coach.send(f"{url}/strategies")
    cancelled = app.extensions["jobs"]["what-if", workshop_id]
    coach.send(f"{url}/cancel")
    cancelled.thread.join()
    assert "Bots at play" not in coach.page(url)
    coach.send(f"{url}/strategies")
    coach.send(f"{url}/show", job=result(app, coach, workshop_id))
    assert "Values first" in projected(app, workshop_id)
    assert "no longer available" in coach.post(f"{url}/show", job=cancelled.id).text


def test_a_paper_table_s_new_ranking_goes_to_the_projector_and_the_report(app, coach, workshop_id):
    settings, url = Settings(standard_deck(), NAMES), f"/w/{workshop_id}/what-if"
    table = stored_table(app, workshop_id, "entreprise-agile", settings, moves.Lay(0, "social"))
    assert "only a game played on screen" in coach.page(url)
    change = {"table": table, "place": 2, "out": "", "into": "devops"}
    sentence = "3 points instead of 1: first instead of second."
    assert sentence in coach.get(f"{url}/card", query_string=change).text
    coach.send(f"{url}/card/show", **change)
    coach.send(f"{url}/card/note", **change)
    assert sentence in projected(app, workshop_id)
    assert sentence in coach.page(f"/w/{workshop_id}/report/preview")


def test_a_house_deck_is_simulated_with_its_own_cards(app, coach):
    with app.app_context():
        barren = [
            replace(card, points=0) for card in standard_deck().cards if card.family == "team"
        ]
        barren = [replace(card, copies=10) for card in barren]
        deck_id = add_deck("Barren", "", "advergame", barren).id
        db.session.commit()
    assert "Barren" in coach.page(f"/strategies?deck={deck_id}")
    coach.send("/strategies/run", deck=deck_id)
    finish_jobs(app)
    [job] = app.extensions["jobs"].values()
    assert all(row.mean == 0 for row in job.answer.rows)
    assert "not companies" in coach.page(f"/strategies/run?deck={deck_id}")


def test_a_deal_s_balance_comes_with_its_assumptions(app, coach, workshop_id, monkeypatch):
    monkeypatch.setattr("workshop.plugins.chefs.views.balance.GAMES", 10)
    monkeypatch.setattr("workshop.plugins.chefs.views.balance.PATIENCE", None)
    url = f"/t/{card_table(app, workshop_id)}/balance?delivery=phones&players=8&bosses="
    assert "already" in coach.page(f"{url}7")
    coach.page(f"{url}6")
    finish_jobs(app)
    page = coach.page(f"{url}6")
    assert re.search(r"The bosses</span>\s*<strong>100%", page)
    assert "They last 1 Iteration on average" in page
    assert "don’t talk" in page and "mixed pair" not in page


def test_a_result_is_filed_under_the_debrief_being_led(app, coach, workshop_id):
    table, url = card_table(app, workshop_id, finished=True), f"/w/{workshop_id}"
    coach.send(f"{url}/debrief", game="entreprise-agile", length=30)
    coach.send(f"{url}/what-if/card/note", table=table, place=0, out="advergame")
    with app.app_context():
        assert [note.debrief_id for note in for_report(db.session.get(Workshop, workshop_id))] == [
            1
        ]
