"""The scale from 1 to 5, on the console and the projector. No total shows before the close."""

from flask import Response, render_template

from workshop.debrief import ratings, voting
from workshop.games.contract import Json
from workshop.live.region import Region
from workshop.store import limits, topics
from workshop.store.database import db, owned_or_404
from workshop.store.models import Rating, Workshop
from workshop.store.models.rating import SCALE
from workshop.web import CONSOLE, blueprint, console_page, forms
from workshop.web.scenes import Scene, show

bp = blueprint(__name__, CONSOLE)

WORDS_SHOWN = 48


class AskForm(forms.Form):
    # With none, it is the return on time invested.
    statement = forms.line("ratings.statement", required=False, limit=limits.STATEMENT_LENGTH)


class HeardForm(forms.Form):
    heard = forms.line("ratings.heard", required=False, limit=limits.HEARD_LENGTH)
    close = forms.flag()


class WordForm(forms.Form):
    word = forms.as_sent()


@bp.get("/ratings")
def page(workshop: Workshop) -> str:
    region = Region(draw_ratings, (workshop,), topics.ALL_BUT_MOVES)
    return console_page("ratings/page.html", {"ratings": region})


def draw_ratings(workshop: Workshop) -> str:
    asked = sorted(ratings.ratings_of(workshop.id), key=lambda each: (each.closed, -each.id))
    return _drawn("ratings/list.html", workshop, asked=asked)


@bp.get("/ratings/choices")
def choices(workshop: Workshop) -> str:
    return _drawn("ratings/choices.html", workshop)


def _drawn(template: str, workshop: Workshop, **context: object) -> str:
    return render_template(
        template,
        workshop=workshop,
        ratings=ratings,
        phones=voting.phones_in(workshop.id),
        **context,
    )


@bp.post("/ratings")
def ask(workshop: Workshop) -> Response:
    show(workshop, "rating", rating=ratings.ask(workshop, forms.checked(AskForm).statement).id)
    return forms.done()


@bp.post("/ratings/<id:rating>")
def count_hands(workshop: Workshop, rating: int) -> Response:
    row, form = owned_or_404(Rating, rating, workshop), forms.checked(HeardForm)
    hands = {
        f"hands-{mark}": forms.optional_number("ratings.hands", 0, limits.PARTICIPANTS, 0)
        for mark in SCALE
    }
    row.hands, row.heard = list(forms.checked_fields(hands).values()), form.heard
    if form.close:
        row.closed = True
        show(workshop, "rating", rating=row.id)
    return forms.done()


@bp.post("/ratings/<id:rating>/<any(show, reopen):order>")
def steer(workshop: Workshop, rating: int, order: str) -> Response:
    row = owned_or_404(Rating, rating, workshop)
    if order == "reopen":
        ratings.reopen(row)
    show(workshop, "rating", rating=row.id)
    return forms.done()


@bp.post("/ratings/<id:rating>/strike")
def strike(workshop: Workshop, rating: int) -> Response:
    ratings.strike_word(owned_or_404(Rating, rating, workshop), forms.checked(WordForm).word)
    return forms.done()


@bp.post("/ratings/<id:rating>/delete")
def delete(workshop: Workshop, rating: int) -> Response:
    db.session.delete(owned_or_404(Rating, rating, workshop))
    return forms.done()


def _on_show(workshop: Workshop, scene: Json) -> Rating | None:
    rating = db.session.get(Rating, scene.get("rating", 0))
    return rating if rating and rating.workshop_id == workshop.id else None


def on_projector(workshop: Workshop, scene: Json) -> str | None:
    if not (rating := _on_show(workshop, scene)):
        return None
    if scene["step"]:
        words = ratings.counted(rating.all_words)
        return render_template("ratings/words.html", words=words[:WORDS_SHOWN])
    return _drawn("ratings/scene.html", workshop, rating=rating)


def steps(workshop: Workshop, scene: Json) -> int:
    """The words come on a page of their own, so that the coach can read them first."""
    rating = _on_show(workshop, scene)
    return 2 if rating and rating.closed and rating.all_words else 1


def in_the_bar(workshop: Workshop, scene: Json) -> str:
    rating = _on_show(workshop, scene)
    return _drawn("ratings/bar.html", workshop, rating=rating) if rating else ""


SCENE = Scene("ratings.title", on_projector, steps, styles=["rating-scenes"], controls=in_the_bar)
