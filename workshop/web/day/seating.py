"""The seating screen: a plan for each game, opened as tables when the room is ready."""

import random

from flask import Response, abort, render_template, request, url_for
from sqlalchemy import select

from workshop.content.typography import plain
from workshop.games.contract import Refusal
from workshop.live.region import Region
from workshop.plugin import plugin_of
from workshop.room import agenda, head_count, joining, opening, seating, seats
from workshop.room.seating import Spot
from workshop.store import limits, topics
from workshop.store.changes import touch
from workshop.store.database import db, owned_or_404
from workshop.store.models import Apart, Participant, Workshop
from workshop.web import CONSOLE, blueprint, console_page, forms, t
from workshop.web.day.seating_view import seated_tables
from workshop.web.network import network
from workshop.web.scenes import show

bp = blueprint(__name__, CONSOLE)

GAME = "/seating/<game:game>"


class CountForm(forms.Form):
    count = forms.number("seating.count", 1, limits.TABLES)


class PeopleForm(forms.Form):
    person = forms.several_as_sent()


class SpotForm(forms.Form):
    table = forms.number(forms.CHOICE, 0, limits.TABLES - 1)
    group = forms.optional_number(forms.CHOICE, 0, 3, None)


@bp.before_request
def check_game() -> None:
    if (request.view_args or {}).get("game") not in (None, *seats.seated_games()):
        abort(404)


@bp.get(GAME)
def page(workshop: Workshop, game: str) -> str:
    plan = Region(draw_plan, (workshop, game), topics.ALL_BUT_MOVES)
    return console_page(
        "seating/page.html",
        {"seatplan": plan},
        game=game,
        caution=seats.seated_games()[game].caution,
        remote=network().public_url,
    )


def draw_plan(workshop: Workshop, game: str) -> str:
    current = seats.seating_of(workshop, game)
    tables = seated_tables(current)
    heads = len(seats.players(workshop))
    counts = seating.table_counts(current.shape, heads)
    count = len(tables)
    if counts and count not in counts:
        count = seating.best_count(current.shape, heads)
    to_open = [] if current.tables else seated_tables(head_count.foreseen(current))
    sizes = {len(table.groups) for table in to_open if len(table.groups) in current.shape.groups}
    return render_template(
        "seating/plan.html",
        workshop=workshop,
        now=current,
        tables=tables,
        to_open=to_open,
        expected=head_count.heads(workshop),
        heads=heads,
        counts=counts,
        count=count,
        waiting=sorted(current.waiting, key=lambda person: plain(person.name)),
        observers=current.observers,
        apart=_kept_apart(current),
        with_phone=joining.with_phone(workshop),
        rounds=sorted({opening.rounds_for(current, groups) for groups in sizes}),
        untouched=opening.untouched(current),
    )


def _kept_apart(current: seats.Seating) -> list[tuple[int, list[str], bool]]:
    """For each pair to keep apart: its id, the two names, and whether they still sit together."""
    names = {person.id: person.name for person in current.workshop.participants}
    clashes = seating.clashes(current.plan, seats.pairs_apart(current.workshop))
    pairs = db.session.scalars(select(Apart).filter_by(workshop_id=current.workshop.id))
    ids = {pair.id: (pair.one_id, pair.other_id) for pair in pairs}
    return [(key, [names[one] for one in both], both in clashes) for key, both in ids.items()]


def _chosen(workshop: Workshop, *, two: bool = False) -> list[Participant]:
    sent = set(forms.checked(PeopleForm).person)
    people = [person for person in workshop.participants if str(person.id) in sent]
    if not people or (two and len(people) != 2):
        raise Refusal("seating.choose_two" if two else "seating.choose_someone")
    return people


@bp.post(f"{GAME}/shuffle")
def shuffle(workshop: Workshop, game: str) -> Response:
    count = forms.checked(CountForm).count
    seats.shuffle(seats.seating_of(workshop, game), count, random.Random())
    return forms.done()


@bp.post(f"{GAME}/move")
def move(workshop: Workshop, game: str) -> Response:
    current, form = seats.seating_of(workshop, game), forms.checked(SpotForm)
    spot = Spot(form.table, form.group)
    people = _chosen(workshop)
    if spot.group is None and len(people) > 1:
        raise Refusal("seating.one_consultant")
    shape = current.shape
    if (spot.group is None and not shape.hosted) or (spot.group or 0) >= shape.groups[-1]:
        abort(400)
    plan = current.plan
    for person in people:
        plan = seating.move(plan, person.id, spot)
    seats.rearrange(current, plan)
    return forms.done()


@bp.post(f"{GAME}/swap")
def swap(workshop: Workshop, game: str) -> Response:
    current, (one, other) = seats.seating_of(workshop, game), _chosen(workshop, two=True)
    seats.rearrange(current, seating.swap(current.plan, one.id, other.id))
    return forms.done()


@bp.post(f"{GAME}/latecomers")
def fit_in(workshop: Workshop, game: str) -> Response:
    unseated = len(seats.fit_in_latecomers(seats.seating_of(workshop, game)))
    return forms.done(t("seating.no_room", n=unseated) if unseated else t("seating.all_seated"))


@bp.post("/seating/observers")
def observe(workshop: Workshop) -> Response:
    for person in _chosen(workshop):
        seats.make_observer(person)
    return forms.done()


@bp.post("/seating/apart")
def keep_apart(workshop: Workshop) -> Response:
    one, other = _chosen(workshop, two=True)
    moved = seats.keep_apart(workshop, one.id, other.id, random.Random())
    messages = [
        t("seating.moved", game=plugin_of(game).rules.title, names=names)
        for game, ids in moved.items()
        if (names := [person.name for person in workshop.participants if person.id in ids])
    ]
    return forms.done(" ".join(messages))


@bp.post("/seating/apart/<id:pair>/remove")
def reunite(workshop: Workshop, pair: int) -> Response:
    db.session.delete(owned_or_404(Apart, pair, workshop))
    return forms.done()


@bp.post(f"{GAME}/open")
def open_tables(workshop: Workshop, game: str) -> Response:
    opening.open_tables(seats.seating_of(workshop, game))
    # While the agenda runs, it chooses what the projector shows.
    step = agenda.present(agenda.steps_of(workshop))
    if step is None:
        show(workshop, "seating", game=game)
    elif step.kind == "play":
        show(workshop, "tables", game=step.game)
    page = "run.present_step" if step else "console.tables"
    return forms.done(t("seating.opened"), go=url_for(page, workshop=workshop))


@bp.post(f"{GAME}/withdraw")
def withdraw(workshop: Workshop, game: str) -> Response:
    opening.withdraw_tables(seats.seating_of(workshop, game))
    return forms.done()


@bp.post(f"{GAME}/project")
def project(workshop: Workshop, game: str) -> Response:
    current = seats.seating_of(workshop, game)
    if not current.plan:
        raise Refusal("seating.no_plan")
    show(workshop, "seating", game=game)
    touch(workshop.id, topics.SEATING)  # so that each phone shows where to sit
    return forms.done()
