"""The scale from 1 to 5, on a participant's phone."""

from flask import Response, render_template

from workshop.debrief import ratings
from workshop.live.region import Region
from workshop.store import limits, topics
from workshop.store.database import owned_or_404
from workshop.store.models import Participant, Rating
from workshop.store.models.rating import SCALE
from workshop.web import PHONE, blueprint, forms

bp = blueprint(__name__, PHONE)


class MarkForm(forms.Form):
    mark = forms.number("ratings.mark", SCALE[0], SCALE[-1])
    word = forms.line("ratings.word", required=False, limit=limits.WORD_LENGTH)


def region(me: Participant) -> Region:
    """Phones that have answered the same ratings share a region."""
    return Region(draw, (me.workshop_id, ratings.answered_by(me)), (topics.RATINGS_ON_PHONES,))


def draw(workshop_id: int, answered: frozenset[int]) -> str:
    if not (rating := ratings.open_rating(workshop_id)):
        return ""
    return render_template(
        "ratings/phone.html",
        rating=rating,
        labels=ratings.labels(rating.statement),
        answered=rating.id in answered,
    )


@bp.post("/ratings/<id:rating>")
def answer(me: Participant, rating: int) -> Response:
    row, form = owned_or_404(Rating, rating, me.workshop), forms.checked(MarkForm)
    ratings.answer(row, me, form.mark, "" if row.statement else form.word)
    return forms.done(refresh=True)  # which gives this phone its new region
