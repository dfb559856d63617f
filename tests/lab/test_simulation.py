import json
import os
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from click.testing import CliRunner

from workshop.commands.group import workshop
from workshop.games.chefs.roles import suggested_deal
from workshop.games.contract import Refusal
from workshop.lab import figures, jobs, workers
from workshop.plugins.chefs.balance import BalanceTrial
from workshop.plugins.entreprise.content import standard_deck
from workshop.plugins.entreprise.decks.file import SharedDeck, write_deck
from workshop.plugins.entreprise.what_if.contest import Contest, wins

pytestmark = pytest.mark.slow

SHORT = Contest(standard_deck(), rounds=4)


@pytest.fixture
def started(monkeypatch):
    """The worker processes, as they start."""
    processes, start = [], workers.start_process
    monkeypatch.setattr(
        workers, "start_process", lambda module: processes.append(start(module)) or processes[-1]
    )
    return processes


@pytest.mark.parametrize("trial", [SHORT, BalanceTrial(9, suggested_deal(9))])
def test_workers_give_what_one_process_would(trial):
    assert list(workers.results(trial, 5, workers=2)) == [trial(number) for number in range(5)]


def test_workers_give_way_and_end_with_their_job(started):
    with closing(workers.results(SHORT, 10**6, workers=1)) as coming:
        next(coming)
        if sys.platform != "win32":
            assert os.getpriority(os.PRIO_PROCESS, started[0].pid) == workers.NICENESS
    assert started[0].returncode is not None


def test_a_lost_worker_is_a_refusal(started):
    coming = workers.results(SHORT, 10**6, workers=1)
    next(coming)
    started[0].kill()
    with pytest.raises(Refusal, match="worker_lost"):
        list(coming)


def test_workers_die_quietly_with_their_parent():
    script = (
        "import os; from workshop.lab.workers import results;"
        "coming = results(abs, 10**12, 1); next(coming); os._exit(0)"
    )
    # The worker shares its parent's stderr, so this returns only once both have ended.
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_a_job_ends_when_it_is_replaced_cancelled_or_no_longer_asked_after(store, started):
    endless = jobs.Experiment(abs, 10**12, len)
    replaced, cancelled = jobs.start("key", endless), jobs.start("key", endless)
    jobs.forget("key")
    abandoned = jobs.start("other", endless, patience=0.01)
    for job in (replaced, cancelled, abandoned):
        job.thread.join()
        assert (job.state, job.answer) == ("cancelled", None)
    assert all(process.returncode is not None for process in started)


def test_intervals_match_worked_examples():
    share = figures.rate(81, 263)
    assert (share.low, share.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert figures.rate(0, 20).high == pytest.approx(0.1611, abs=1e-4)
    assert figures.mean([0, 2] * 50).margin == pytest.approx(1.96 / 99**0.5, abs=1e-4)
    assert figures.spread(range(100)) == figures.Spread(10, 25, 50, 75, 90)


def test_a_tie_splits_the_win():
    assert [wins([(5, 5, 1), (1, 2, 3)], bot).value for bot in range(3)] == [0.25, 0.25, 0.5]


def simulate(*arguments):
    return CliRunner().invoke(workshop, ["simulate", *arguments], env={"LC_ALL": "en_GB"})


def test_the_command_gives_the_same_figures_for_the_same_seed():
    arguments = ["entreprise-agile", "--games", "4", "--rounds", "4", "--json", "--seed"]
    first, again, other = (json.loads(simulate(*arguments, seed).stdout) for seed in "112")
    assert first == again
    assert first["bots"] != other["bots"]
    assert sum(bot["wins"]["value"] for bot in first["bots"]) == pytest.approx(1)


def test_the_command_plays_a_house_deck_s_file(tmp_path):
    deck = standard_deck()
    teams = tuple(replace(c, points=0, copies=10) for c in deck.cards if c.family == "team")
    file = tmp_path / "barren.json"
    file.write_bytes(write_deck(SharedDeck("Barren", "", "advergame", teams)))
    told = simulate("entreprise-agile", "--games", "2", "--json", "--deck", str(file)).stdout
    assert {bot["score"]["value"] for bot in json.loads(told)["bots"]} == {0}


def test_the_command_tells_a_deal_and_its_assumptions():
    told = simulate("petits-chefs", "--games", "4", "--players", "8", "--role", "secretary").stdout
    assert "8 players, with 2 Little bosses and Secretary" in told
    assert "The Secretary spots one boss" in told


def test_the_command_refuses_what_cannot_be_played():
    assert simulate("petits-chefs", "--bosses", "0").exception.code == "chefs.already_won"
    assert simulate("entreprise-agile", "--bot", "teams").exception.code == "card_refusal.companies"
