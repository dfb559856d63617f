"""The games of a report, from public information only."""

from collections.abc import Sequence

from sqlalchemy import select

from workshop.debrief import leading
from workshop.debrief.charts import Look, charts_of, side_by_side
from workshop.debrief.guides import guides, usual_guide_id
from workshop.debrief.moments import shared_out
from workshop.debrief.notes import Citations
from workshop.exports.report.model import Game, Table
from workshop.exports.report.wording import Wording, clean
from workshop.games.contract import Person
from workshop.plugin import Variant, plugin_of
from workshop.room import secrecy
from workshop.room.variants import by_variant
from workshop.store import models as stored
from workshop.store.database import db
from workshop.store.log import log_of
from workshop.store.models import Workshop

# By a table's id, its moments' sentences by their keys.
Moments = dict[int, dict[str, str]]


def games_of(
    workshop: Workshop, notes: Sequence[stored.Note], wording: Wording
) -> tuple[Game, ...]:
    """The games in the order they were first played. Tables that were never dealt are left out."""
    kept = (table for table in workshop.tables if table.id not in wording.choices.omitted_tables)
    played = by_variant(table for table in kept if log_of(table).status.dealt)
    moments = _discussed(workshop, notes, wording) if "moments" in wording.choices.sections else {}
    return tuple(_game(variant, tables, moments, wording) for variant, tables in played.items())


def _game(variant: Variant, tables: list[stored.Table], moments: Moments, wording: Wording) -> Game:
    plugin, choices = plugin_of(variant.game), wording.choices
    guide = guides()[usual_guide_id(variant.game, tables)]
    # More rounds give more points, so only games of one length are put side by side.
    by_length: dict[tuple[int, bool], list[stored.Table]] = {}
    for table in tables:
        status = log_of(table).status
        by_length.setdefault((status.round, status.over), []).append(table)
    charts = []
    compares = "charts" in choices.sections and bool(plugin.charts and plugin.charts.side_by_side)
    for alike in by_length.values() if compares else ():
        logs = [(clean(table.name), log_of(table).events) for table in alike]
        charts += side_by_side(plugin, logs, Look(choices.t, on_page=True))
    best = _best(tables, wording) if "moments" in choices.sections and choices.all_moments else {}
    told = {table: best.get(table.id, {}) | moments.get(table.id, {}) for table in tables}
    return Game(
        title=clean(wording.t.say(variant.title)),
        about=clean(wording.t.say(variant.about)),
        # The aims of a guide that suits any game were never this game's.
        aims=tuple(clean(wording.t.say(aim)) for aim in guide.aims if guide.game),
        credit=clean(wording.t.say(variant.credit)),
        tables=tuple(_table(table, tuple(told[table].values()), wording) for table in tables),
        charts=tuple(charts),
        uneven=compares and len(by_length) > 1,
    )


def _table(table: stored.Table, moments: tuple[str, ...], wording: Wording) -> Table:
    log, choices = log_of(table), wording.choices
    results = log.game.results(log.state)
    veiled = choices.for_room and secrecy.is_veiled(table)
    rows = results.rows if "results" in choices.sections else ()
    # With no names, a column of people would only repeat their seats and roles.
    shown = [
        index
        for index in range(len(results.columns))
        if rows and (choices.names or not isinstance(rows[0][index], Person))
    ]
    charts = []
    if "charts" in choices.sections:
        charts = charts_of(plugin_of(table.game), log.events, Look(choices.t, on_page=True))
    return Table(
        name=clean(table.name),
        over=log.status.over,
        outcome=clean(wording.t.say(log.status.headline if veiled else results.summary)),
        columns=tuple(wording.t.say(results.columns[index]) for index in shown),
        rows=tuple(tuple(_cell(row[index], wording) for index in shown) for row in rows),
        charts=tuple(charts),
        moments=moments,
        events=tuple(wording.event(table, line) for line in log.story.values()),
    )


def _cell(value: object, wording: Wording) -> str | int:
    return value if isinstance(value, int) else clean(wording.t.say(value))


def _discussed(workshop: Workshop, notes: Sequence[stored.Note], wording: Wording) -> Moments:
    """Those that the room was shown or that a note is about, in the words that were kept."""
    questions = select(stored.Question).filter_by(workshop_id=workshop.id)
    shown = db.session.scalars(questions.order_by(stored.Question.id))
    kept = [(each.about, leading.as_shown(each, wording.t)) for each in shown]
    kept += [(note.about, wording.t) for note in notes]
    citations, moments = Citations(workshop), Moments()
    for moment, t in kept:
        # One that was undone since is told only with the notes about it.
        if moment and moment.text and moment.key and not citations.is_undone(moment):
            moments.setdefault(moment.table_id or 0, {})[moment.key] = clean(t.say(moment.text))
    return moments


def _best(tables: list[stored.Table], wording: Wording) -> Moments:
    logs = {table.id: log_of(table) for table in tables}
    best = shared_out({key: log.game.moments(log.events) for key, log in logs.items()})
    return {
        key: {moment.id: clean(wording.t.say(moment.text)) for moment in moments}
        for key, moments in best.items()
    }
