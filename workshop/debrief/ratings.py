"""The scale from 1 to 5: the return on time invested, or a statement of the coach's."""

from collections.abc import Iterable, Sequence

from sqlalchemy import select

from workshop.content.typography import plain
from workshop.games.contract import Phrase, Refusal, phrase
from workshop.store import limits
from workshop.store.database import db
from workshop.store.models import Participant, Rater, Rating, Workshop
from workshop.store.models.rating import SCALE


def ratings_of(workshop_id: int) -> Sequence[Rating]:
    query = select(Rating).filter_by(workshop_id=workshop_id).order_by(Rating.id)
    return db.session.scalars(query).all()


def open_rating(workshop_id: int) -> Rating | None:
    return db.session.scalar(select(Rating).filter_by(workshop_id=workshop_id, closed=False))


def ask(workshop: Workshop, statement: str = "") -> Rating:
    """One rating is open at a time. With no statement, it is the return on time invested."""
    if (asked := open_rating(workshop.id)) and _gist(asked.statement) == _gist(statement):
        return asked
    end(workshop)
    if len(ratings_of(workshop.id)) >= limits.RATINGS:
        raise Refusal("ratings.too_many", limit=limits.RATINGS)
    rating = Rating(workshop_id=workshop.id, statement=statement)
    db.session.add(rating)
    db.session.flush()
    return rating


def end(workshop: Workshop) -> None:
    if rating := open_rating(workshop.id):
        rating.closed = True


def take_back(workshop: Workshop) -> None:
    """Undo an asking. One that has answers stays open, for when the coach comes back to it."""
    if (rating := open_rating(workshop.id)) and not any(rating.counts):
        db.session.delete(rating)


def last_return(workshop_id: int) -> Rating | None:
    """The last time that the return on time invested was asked."""
    return next((each for each in reversed(ratings_of(workshop_id)) if not each.statement), None)


def reopen(rating: Rating) -> None:
    if open_rating(rating.workshop_id) not in (None, rating):
        raise Refusal("ratings.another_is_open")
    rating.closed = False


def answer(rating: Rating, rater: Participant, mark: int, word: str) -> None:
    if db.session.get(Rater, (rating.id, rater.id)):
        raise Refusal("ratings.already_answered")
    if rating.closed:
        raise Refusal("ratings.is_closed")
    rating.phones = [n + (each == mark) for each, n in zip(SCALE, rating.phones, strict=True)]
    if word and len(rating.words) < limits.WORDS:
        rating.words = sorted([*rating.words, word])
    db.session.add(Rater(rating_id=rating.id, participant_id=rater.id))


def strike_word(rating: Rating, word: str) -> None:
    rating.words = [each for each in rating.words if _gist(each) != _gist(word)]


def counted(words: Iterable[str]) -> list[tuple[str, int]]:
    """Each word once, whatever its case and accents, the commonest first."""
    alike: dict[str, list[str]] = {}
    for word in words:
        alike.setdefault(_gist(word), []).append(word)
    return sorted(((same[0], len(same)) for same in alike.values()), key=lambda pair: -pair[1])


def results(workshop_id: int) -> list[list[Rating]]:
    """The closed ratings that have answers, by statement. The return on time comes first."""
    by_statement: dict[str, list[Rating]] = {"": []}
    for rating in ratings_of(workshop_id):
        if rating.closed and any(rating.counts):
            by_statement.setdefault(_gist(rating.statement), []).append(rating)
    return [series for series in by_statement.values() if series]


def statements(workshop_id: int) -> list[str]:
    """Those that have a result, and so can be asked again to see the change."""
    return [first.statement for first, *_ in results(workshop_id) if first.statement]


def first_asked(rating: Rating) -> Rating | None:
    """The earlier result that this one is compared with."""
    series = next((each for each in results(rating.workshop_id) if rating in each), [rating])
    return None if series[0] is rating else series[0]


def mean(counts: Sequence[int]) -> float:
    """To one decimal, with a half rounded up."""
    total = sum(mark * n for mark, n in zip(SCALE, counts, strict=True))
    return (20 * total + sum(counts)) // (2 * sum(counts)) / 10


def change(before: Sequence[int], after: Sequence[int]) -> Phrase:
    """Between the means as they are shown, so that the figures add up."""
    by = round(mean(after) - mean(before), 1)
    if not by:
        return phrase("ratings.unchanged")
    return phrase("ratings.up" if by > 0 else "ratings.down", by=abs(by))


def labels(statement: str) -> list[Phrase]:
    """What each mark means."""
    return [
        phrase(f"ratings.agree_{mark}") if statement else phrase(f"ratings.worth_{mark}")
        for mark in SCALE
    ]


def answered_by(rater: Participant) -> frozenset[int]:
    """The ids of the ratings that someone has answered."""
    return frozenset(db.session.scalars(select(Rater.rating_id).filter_by(participant_id=rater.id)))


def _gist(words: str) -> str:
    return plain(words) or words  # an emoji has no letters
