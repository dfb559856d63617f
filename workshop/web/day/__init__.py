"""Preparing and running the day: people, seating, the agenda, and the one Next."""

from functools import partial

from workshop.web.day import (
    agenda,
    entry,
    next_button,
    next_step,
    people,
    prepare,
    print_pack,
    run,
    seating,
    seating_view,
)
from workshop.web.features import Feature

BAR = {"clock": run.clock, "next": next_button.region}
FEATURE = Feature(
    [
        *(prepare.bp, print_pack.bp, people.bp, seating.bp, agenda.bp),
        *(run.bp, next_button.bp, next_step.bp, entry.bp),
    ],
    scenes=agenda.SCENES | seating_view.SCENES,
    console_parts=BAR,
    mirror_parts={slot: partial(part, mirrored=True) for slot, part in BAR.items()},
    phone_parts={"plan": seating_view.my_seat},
)
