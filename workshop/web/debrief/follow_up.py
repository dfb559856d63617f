"""A follow-up: going through the earlier actions, on the console and the projector."""

from collections import Counter
from collections.abc import Sequence

from flask import Response, render_template

from workshop.debrief import follow_up
from workshop.debrief.actions import STATUSES
from workshop.debrief.library import library
from workshop.games.contract import Json
from workshop.live.region import Region
from workshop.store import topics
from workshop.store.database import owned_or_404
from workshop.store.models import Review, Workshop
from workshop.web import CONSOLE, blueprint, console_page, forms, lang, t
from workshop.web.debrief.actions import OutcomeForm
from workshop.web.scenes import Scene, show

bp = blueprint(__name__, CONSOLE)


@bp.app_template_global()
def is_follow_up(workshop: Workshop) -> bool:
    return bool(follow_up.reviews_of(workshop))


@bp.get("/follow-up")
def page(workshop: Workshop) -> str:
    region = Region(draw_reviews, (workshop,), topics.ALL_BUT_MOVES)
    return console_page("follow_up/page.html", {"reviews": region})


def draw_reviews(workshop: Workshop) -> str:
    reviews, scene = follow_up.reviews_of(workshop), workshop.scene
    present = scene["step"] if scene["name"] == "review" else _first_awaited(reviews)
    return render_template(
        "follow_up/reviews.html",
        workshop=workshop,
        reviews=reviews,
        present=present,
        statuses=STATUSES,
    )


def _first_awaited(reviews: Sequence[Review]) -> int:
    return next((n for n, review in enumerate(reviews) if not review.recorded), len(reviews))


def show_reviews(workshop: Workshop) -> None:
    show(workshop, "review", step=_first_awaited(follow_up.reviews_of(workshop)))


@bp.post("/follow-up/<id:review>/show")
def project(workshop: Workshop, review: int) -> Response:
    row = owned_or_404(Review, review, workshop)
    show(workshop, "review", step=follow_up.reviews_of(workshop).index(row))
    return forms.done()


@bp.post("/follow-up/<id:review>")
def record(workshop: Workshop, review: int) -> Response:
    row, form = owned_or_404(Review, review, workshop), forms.checked(OutcomeForm)
    follow_up.record(row, form.status, form.outcome)
    show(workshop, "review", step=follow_up.reviews_of(workshop).index(row) + 1)
    return forms.done(t("actions.saved"))


def on_projector(workshop: Workshop, scene: Json) -> str | None:
    """An action at each step, then the count of how they went."""
    reviews = follow_up.reviews_of(workshop)
    if scene["step"] < len(reviews):
        review = reviews[scene["step"]]
        return render_template(
            "follow_up/scene.html",
            review=review,
            practice=library(lang()).get(review.practice_id or ""),
            number=scene["step"] + 1,
            count=len(reviews),
        )
    counts = Counter(map(follow_up.finding, reviews))
    found = [(each, counts[each]) for each in follow_up.FINDINGS if counts[each]]
    return render_template("follow_up/tally.html", found=found) if found else None


def in_the_bar(workshop: Workshop, scene: Json) -> str:
    shown = follow_up.reviews_of(workshop)[scene["step"] :]
    if not shown:
        return ""
    return render_template(
        "follow_up/bar.html", workshop=workshop, review=shown[0], statuses=STATUSES
    )


SCENE = Scene(
    "agenda.kind_review",
    on_projector,
    lambda workshop, scene: len(follow_up.reviews_of(workshop)) + 1,
    styles=["review-scenes"],
    controls=in_the_bar,
)
