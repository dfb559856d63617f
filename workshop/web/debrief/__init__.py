"""The debrief and what follows it, on the console, the projector and the phones."""

from workshop.web.debrief import (
    actions,
    debrief,
    evidence,
    follow_up,
    phone_answers,
    phone_ratings,
    ratings,
    scenes,
    sorting,
    votes,
)
from workshop.web.features import Feature

FEATURE = Feature(
    [
        *(debrief.bp, evidence.bp, votes.bp, sorting.bp, actions.bp, ratings.bp, follow_up.bp),
        *(phone_answers.bp, phone_ratings.bp),
    ],
    scenes=scenes.SCENES
    | {"sorting": sorting.SCENE, "rating": ratings.SCENE, "review": follow_up.SCENE},
    phone_parts={"debrief": phone_answers.region, "rating": phone_ratings.region},
    phone_styles=["phone-answers"],
    phone_scripts=["dots", "asked"],
)
