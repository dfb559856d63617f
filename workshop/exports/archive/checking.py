"""Checks that a well-formed archive is also consistent. It writes nothing."""

from collections.abc import Hashable, Iterable, Iterator

from workshop.content.guides import PAUSE, within_reach
from workshop.content.pacing import phases_for
from workshop.content.practices import practices
from workshop.content.texts import english
from workshop.debrief import own_guides
from workshop.debrief.charts import Look, charts_of
from workshop.debrief.guides import shipped_guides
from workshop.exports.archive import shapes
from workshop.exports.archive.file import damaged
from workshop.exports.report.signature import checked_logo
from workshop.games.contract import HOST, ROOM, Refusal, player
from workshop.plugin import plugin_of, plugins
from workshop.store.log import Log, fold

MOST_ROUNDS = 1000


def check(archive: shapes.Archive) -> None:
    for where, part in _parts(archive, ""):
        _check_references(archive, part, where)
    _check_no_duplicates(archive)
    for table in archive.tables:
        _check_table(table)
    for position, debrief in enumerate(archive.debriefs):
        _require(_can_be_led(debrief), f"debriefs.{position}")
    _check_guides(archive)
    known = practices().keys() | {practice.id for practice in archive.practices}
    for position, note in enumerate(archive.notes):
        _require(known >= set(note.practices), f"notes.{position}.practices")
        joined = note.merged_into
        is_top = joined is None or archive.notes[joined].merged_into is None
        _require(is_top, f"notes.{position}.merged_into")
        can_be_seen = note.kind == "words" and joined is None
        _require(not note.photo or can_be_seen, f"notes.{position}.photo")
        has_sentence = note.about is not None and archive.moments[note.about].text is not None
        _require(note.kind != "fact" or has_sentence, f"notes.{position}.about")
    for name in ("actions", "reviews"):
        for position, action in enumerate(getattr(archive, name)):
            _require(action.practice_id in (None, *known), f"{name}.{position}.practice_id")
    for position, lesson in enumerate(archive.brief.lessons or ()):
        is_one = (lesson.note is None) != (lesson.practice_id is None)
        _require(is_one, f"brief.lessons.{position}")
    if archive.report.logo:
        try:
            checked_logo(archive.report.logo)
        except Refusal as refusal:
            raise damaged("archive.wrong_value", where="report.logo") from refusal


def _can_be_led(debrief: shapes.Debrief) -> bool:
    length = debrief.length
    if length not in (PAUSE, within_reach(length)) or not (debrief.guide or debrief.game):
        return False
    if not debrief.guide:
        return debrief.phase in (p.id for p in phases_for(plugin_of(debrief.game).guide, length))
    guide = debrief.guide.guide()
    filled = [words for p in guide.phases for question in p.questions for words in question.filled]
    return (
        guide.game in ("", *plugins())
        and debrief.phase in (phase.id for phase in guide.phases)
        and all(length in phase.pace for phase in guide.phases)
        and not any(own_guides.has_stray_brace(text) for w in filled for text in (w.fr, w.en))
    )


def _check_guides(archive: shapes.Archive) -> None:
    for own in archive.guides:
        try:
            own_guides.check(own.written.guide())
        except Refusal as refusal:
            title = own.written.title.words
            raise damaged("archive.wrong_guide", title=title, why=refusal.phrase) from refusal
    known = {None, *shipped_guides(), *(own.id for own in archive.guides)}
    for position, step in enumerate(archive.agenda):
        _require(step.guide_id in known, f"agenda.{position}.guide_id")


def _require(holds: bool, where: str) -> None:
    if not holds:
        raise damaged("archive.wrong_value", where=where)


def _parts(shape: shapes.Shape, where: str) -> Iterator[tuple[str, shapes.Shape]]:
    yield where, shape
    for name, value in shape:
        if isinstance(value, shapes.Brief):
            yield from _parts(value, f"{name}.")
        for position, item in enumerate(value if isinstance(value, list) and name != "log" else ()):
            if isinstance(item, shapes.Shape):
                yield from _parts(item, f"{where}{name}.{position}.")


def _check_references(archive: shapes.Archive, part: shapes.Shape, where: str) -> None:
    no_game = "" if isinstance(part, shapes.Debrief) else None
    for name, value in part:
        if name in shapes.REFERENCES and value is not None:
            _require(value < len(getattr(archive, shapes.REFERENCES[name])), where + name)
        elif name == "game" and value not in (no_game, None, *plugins()):
            raise Refusal("archive.unknown_game", game=value)


def _check_no_duplicates(archive: shapes.Archive) -> None:
    def once(where: str, keys: Iterable[Hashable]) -> None:
        listed = list(keys)
        if len(listed) != len(set(listed)):
            raise damaged("archive.twice", where=where)

    once("practices", (practice.id for practice in archive.practices))
    once("guides", (own.id for own in archive.guides))
    once("placements", ((each.participant, each.game) for each in archive.placements))
    once("apart", ((pair.one, pair.other) for pair in archive.apart))
    once("debriefs", ("open" for debrief in archive.debriefs if not debrief.finished))
    for position, table in enumerate(archive.tables):
        once(f"tables.{position}.seats", (seat.participant for seat in table.seats))
    for position, vote in enumerate(archive.votes):
        once(f"votes.{position}.ballots", (ballot.participant for ballot in vote.ballots))
    once("ratings", ("open" for rating in archive.ratings if not rating.closed))
    for position, rating in enumerate(archive.ratings):
        once(f"ratings.{position}.raters", (rater.participant for rater in rating.raters))
    for position, note in enumerate(archive.notes):
        once(f"notes.{position}.practices", note.practices)
        once(f"notes.{position}.earlier_votes", (each.vote for each in note.stood_in))
        once(f"notes.{position}.events", ((each.table, each.event_id) for each in note.events))


def _check_table(table: shapes.Table) -> None:
    """Replay the table's log, then ask the game for everything that a screen or report would."""
    log, number = Log(plugin_of(table.game).rules), 0
    try:
        for number, entry in enumerate(table.log, 1):
            _check_entry(log, entry)
            events = [event.model_dump() for event in entry.events]
            before, log = log, fold(log, number, entry.at, entry.undoes, events)
            if entry.events:
                _check_ids(before, log)
        _check_readable(log)
    except Exception as error:  # `evolve` never validates: a wrong event fails in any way
        raise damaged("archive.wrong_log", table=table.name, number=number) from error
    if any((seat.place or 0) >= max(1, len(log.status.places)) for seat in table.seats):
        raise damaged("archive.wrong_seat", table=table.name)


def _check_entry(log: Log, entry: shapes.Entry) -> None:
    if bool(entry.events) == (entry.undoes is not None):
        raise ValueError("an entry is either a move or an undo")
    if entry.undoes is not None and (not log.undoable or log.undoable.number != entry.undoes):
        raise ValueError("only the last move can be undone")


def _check_ids(before: Log, after: Log) -> None:
    """Public and secret events are each numbered without a gap, so a lost one shows."""
    public, secret = before.public_count, before.secret_count
    for recorded in after.steps[-1].events:
        is_public = after.game.is_public(recorded.event)
        public, secret = public + is_public, secret + (not is_public)
        if recorded.id != (str(public) if is_public else f"s{secret}"):
            raise ValueError("an event is missing, or is there twice")


def _check_readable(log: Log) -> None:
    game, status = log.game, log.status
    if max(status.round, status.rounds or 0) > MOST_ROUNDS:
        raise ValueError("no game is that long")
    for viewer in (ROOM, HOST, *map(player, range(len(status.places)))):
        log.view(viewer)
        log.options(viewer)
    results = game.results(log.state)
    moments = [moment.text or moment.question for moment in game.moments(log.events)]
    lines = [line.text for line in log.lines.values()]
    for sentence in (status.headline, results.summary, *results.rows, *moments, *lines):
        english.say(sentence)
    charts_of(plugin_of(game.id), log.events, Look(english))
