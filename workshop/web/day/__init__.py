"""Preparing and running the day: people, seating, the agenda."""

from workshop.web.day import agenda, next_step, people, seating, seating_view
from workshop.web.features import Feature

FEATURE = Feature(
    [people.bp, seating.bp, agenda.bp, next_step.bp],
    scenes=agenda.SCENES | seating_view.SCENES,
    console_parts={"agenda": next_step.strip},
    mirror_parts={"agenda": next_step.mirrored_next},
    phone_parts={"plan": seating_view.my_seat},
)
