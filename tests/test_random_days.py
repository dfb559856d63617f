"""A room takes random steps through what its pages offer, with the slips that people make.

WORKSHOP_WALK=3-8:200 walks the seeds from 3 to 8, with 200 steps from each stage of the day.
"""

import os
import random
import re
import secrets
import time

import pytest

from tests.helpers.access.world import World
from tests.helpers.walk.walk import Walk
from workshop.exports import typesetting
from workshop.lab import jobs

ASKED = re.fullmatch(r"(\d+)(?:-(\d+))?(?::(\d+))?", os.environ.get("WORKSHOP_WALK", "1:20"))
SEEDS = range(int(ASKED[1]), int(ASKED[2] or ASKED[1]) + 1)
STEPS = int(ASKED[3] or 300)
FEWEST_FORMS = 55


@pytest.fixture
def walk(app, seed, monkeypatch):
    def one_game_for_all(trial, count):
        yield from [trial(0)] * count

    def start_and_finish(*arguments, start=jobs.start, **options):
        job = start(*arguments, **options)
        job.thread.join()
        return job

    # Both are slow, and tested elsewhere. In place of a PDF comes HTML, which can be searched.
    monkeypatch.setattr(typesetting, "available", lambda: False)
    monkeypatch.setattr(jobs, "results", one_game_for_all)
    # The seed decides the app's own draws too, and no page changes with the time.
    monkeypatch.setattr(jobs, "start", start_and_finish)
    chance, seed_with, now = random.Random(seed), random.Random.seed, time.time()
    monkeypatch.setattr(secrets, "randbits", chance.getrandbits)
    monkeypatch.setattr(secrets, "choice", chance.choice)
    monkeypatch.setattr(secrets, "token_bytes", chance.randbytes)
    monkeypatch.setattr(
        random.Random,
        "seed",
        lambda self, a=None: seed_with(self, chance.random() if a is None else a),
    )
    monkeypatch.setattr(time, "time", lambda: now)
    walk = Walk(World(app), seed)
    yield walk
    walk.venue.close()
    walk.world.close()


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_no_slip_does_harm_in_a_day_of_random_steps(walk):
    try:
        walk.through_the_day(STEPS)
    finally:
        print(*walk.venue.faults.values(), sep="\n\n")

    forms = {rule.endpoint for method, rule in walk.world.routes() if method == "POST"}
    accepted = {endpoint for _, endpoint in walk.chooser.accepted}
    print(f"{len(accepted)} of {len(forms)} forms were accepted. Not:", *sorted(forms - accepted))
    assert list(walk.venue.faults) == []
    assert len(accepted) >= FEWEST_FORMS
