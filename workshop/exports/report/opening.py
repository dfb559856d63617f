"""What the sponsor reads first: the whole of the brief, and the start of the full report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workshop.content.texts import Translator
from workshop.debrief import ratings
from workshop.debrief.follow_up import FINDINGS
from workshop.exports.report.blocks import (
    Block,
    Callout,
    Card,
    Column,
    Figures,
    Heading,
    Paragraph,
    Scale,
    Tally,
    Thread,
    grid,
    joined,
    shortened,
)
from workshop.exports.report.model import Action, Lesson, Note, Rating, Report
from workshop.exports.report.notes_chapter import in_words

ALL = 10**6
LINE_BREAK_LETTERS = 50  # the room that one takes, on average


@dataclass(frozen=True, slots=True)
class Room:
    """How much of each part is told."""

    lessons: int = ALL
    quotes: int = 2  # in a lesson, and as many of its actions
    letters: int = ALL  # of a quotation, an action or a fact
    actions: int = ALL
    reviews: int = ALL
    ratings: int = ALL
    words: int = ALL  # of a rating
    voice: int = ALL  # the letters of each of the coach's texts


WHOLE = Room()


def opening(report: Report, room: Room = WHOLE) -> tuple[Block, ...]:
    t, voice = report.t, report.voice

    def written(key: str, text: str) -> Iterator[Block]:
        if text:
            yield Heading(2, t(key))
            yield Paragraph(beginning(text, room.voice, t), "prose")

    def called_out(key: str, text: str, *, strong: bool) -> Iterator[Block]:
        if text:
            yield Callout(t(key), beginning(text, room.voice, t), strong)

    return (
        *called_out("brief.goal", voice.goal, strong=False),
        *_the_day(report),
        *written("brief.reading", voice.reading),
        *reviews(report, room),
        *lessons(report, room),
        *actions(report, room),
        *written("brief.recommendations", voice.recommendations),
        *called_out("brief.request", voice.request, strong=True),
        *_ratings(report, room),
    )


def beginning(text: str, letters: int, t: Translator) -> str:
    """As many of its lines as fit in `letters`."""
    kept: list[str] = []
    for line in text.split("\n"):
        if len(line) > letters:
            start = [shortened(line, letters)] if letters > LINE_BREAK_LETTERS else []
            return t("brief.continued", text="\n".join(kept + start).strip())
        kept.append(line)
        letters -= len(line) + LINE_BREAK_LETTERS
    return text


def _the_day(report: Report) -> Iterator[Block]:
    t = report.t
    games = [
        t("brief.game", game=game.title, n=len(game.tables)) if game.tables[1:] else game.title
        for game in report.games
    ]
    # A follow-up's list is a copy of the earlier workshop's, and doesn't say who came.
    people = 0 if report.reviews else report.participants
    present = t("brief.participants", n=people) if people else ""
    facts = (
        t("brief.expected", n=report.expected) if report.expected else present,
        t("brief.played", games=games) if games else "",
        t("follow_up.agreed_on", dates=report.agreed_on) if report.agreed_on else "",
    )
    if any(facts):
        yield Paragraph(joined(*facts), "aside")


def lessons(report: Report, room: Room = WHOLE) -> Iterator[Block]:
    """Words that nobody tied to anything are quoted as such, unless the coach chose them."""
    t, kept = report.t, report.lessons[: room.lessons]
    bare = [] if report.lessons_chosen else [lesson for lesson in kept if lesson.is_bare]
    if threads := [lesson for lesson in kept if lesson not in bare]:
        yield Heading(2, t("brief.lessons"))
        yield from (_thread(n, lesson, room, t) for n, lesson in enumerate(threads, 1))
    if bare:
        yield Heading(2, t("brief.verbatim"))
    yield from (_verbatim(lesson, room, t) for lesson in bare)
    if more := len(report.lessons) - len(kept):
        yield Paragraph(t("brief.more_lessons", n=more), "aside")


def _verbatim(lesson: Lesson, room: Room, t: Translator) -> Card:
    note, fact = lesson.notes[0], shortened(lesson.fact, room.letters)
    if note.is_fact:
        return Card("moment", fact, byline=joined(note.source, _dots(note.votes, t)))
    cited = (fact,) if fact else ()
    return Card("note", _quoted(note, room, t), byline=_dots(note.votes, t), cited=cited)


def _thread(number: int, lesson: Lesson, room: Room, t: Translator) -> Thread:
    said = [_quoted(note, room, t) for note in lesson.said[: room.quotes]]
    fact = shortened(lesson.fact, room.letters)
    # With no title, its own words stand for it.
    title = lesson.title or lesson.name or (said.pop(0) if said else fact)
    about = ""
    if practice := lesson.practice:
        name = practice.name if practice.name != title or not practice.summary else ""
        about = shortened(practice.summary, room.letters)
        about = t("brief.named", name=name, about=about) if name and about else name or about
    steps = {
        "brief.step_game": fact if fact != title else "",
        "brief.step_said": "\n".join(said),
        "brief.step_practice": about,
        "brief.step_experiment": "\n".join(
            shortened(action.text, room.letters) for action in lesson.actions[: room.quotes]
        ),
    }
    count = t("actions.notes", n=len(lesson.notes)) if len(lesson.notes) > 1 else ""
    weight = joined(count, _dots(lesson.dots, t))
    return Thread(number, title, weight, tuple((t(k), text) for k, text in steps.items() if text))


def _quoted(note: Note, room: Room, t: Translator) -> str:
    quote = t("brief.quote", words=shortened(in_words(note, t), room.letters))
    return quote if note.by_the_room else t("brief.quote_from", quote=quote, source=note.source)


def _dots(n: int, t: Translator) -> str:
    return t("report.vote_count", n=n) if n else ""


def reviews(report: Report, room: Room = WHOLE) -> Iterator[Block]:
    if not report.reviews:
        return
    t, counts = report.t, Counter(review.status for review in report.reviews)
    yield Heading(2, t("follow_up.outcome_heading"))
    yield Figures(
        tuple(
            (str(n), t(f"follow_up.counted_{each}", n=n))
            for each in FINDINGS
            if (n := counts[each])
        )
    )
    yield from _table(report.reviews, room.reviews, room, t, dated=False)


def actions(report: Report, room: Room = WHOLE) -> Iterator[Block]:
    if report.actions:
        yield Heading(2, report.t("actions.heading"))
        yield from _table(report.actions, room.actions, room, report.t, dated=True)


def _table(
    tried: Sequence[Action], most: int, room: Room, t: Translator, *, dated: bool
) -> Iterator[Block]:
    def cut(text: str) -> str:
        return text if len(text) <= room.letters else shortened(text, room.letters)

    def lines(*texts: str) -> str:
        return "\n".join(filter(None, texts))

    columns = (
        Column(t("report.action"), 5, strong=True),
        Column(t("report.owner"), 2),
        Column(t("report.due"), 2.9),
        Column(t("actions.sign"), 3.6),
        Column(t("report.how_it_went"), 4.4),
    )
    rows = [
        (
            cut(action.text),
            action.owner,
            t.say(action.due) if action.due and dated else "",
            cut(action.sign),
            lines(
                action.followed_up(t) or ("" if dated else t("follow_up.open")), cut(action.outcome)
            ),
        )
        for action in tried[:most]
    ]
    yield grid(columns, rows)
    if more := len(tried) - len(rows):
        yield Paragraph(t("brief.more_actions", n=more), "aside")


def _ratings(report: Report, room: Room) -> Iterator[Block]:
    t, kept = report.t, report.ratings[: room.ratings]
    if kept:
        yield Heading(2, t("ratings.title"))
    yield from (_scale(rating, room, t) for rating in kept)
    if more := len(report.ratings) - len(kept):
        yield Paragraph(t("brief.more_ratings", n=more), "aside")


def _scale(rating: Rating, room: Room, t: Translator) -> Scale:
    """A statement asked more than twice is given at its first and last."""
    first, last = rating.tallies[0], rating.tallies[-1]
    if len(rating.tallies) == 1:
        tallies = [_tally("ratings.answers", first, t)]
    else:
        tallies = [_tally("ratings.at_first", first, t), _tally("ratings.at_last", last, t)]
    low, *_, high = ratings.labels(rating.statement)
    words = [f"{word} ×\u00a0{n}" if n > 1 else word for word, n in rating.words[: room.words]]
    words += ["…"] * (len(rating.words) > room.words)
    lines = (
        t.say(ratings.change(first, last)) if len(tallies) > 1 else "",
        t("ratings.ends", low=low, high=high),
        t("ratings.in_a_word", words=joined(*words)) if words else "",
    )
    title = t("brief.quote", words=rating.statement) if rating.statement else t("ratings.return")
    return Scale(title, tuple(tallies), tuple(filter(None, lines)))


def _tally(label: str, counts: tuple[int, ...], t: Translator) -> Tally:
    told = [t("ratings.gave", n=n, mark=mark) for mark, n in enumerate(counts, 1) if n]
    mean = t("ratings.mean", mean=ratings.mean(counts))
    return Tally(t(label, n=sum(counts)), mean, counts, t.say(told))
