import datetime
import io
import random

import pytest
from pypdf import PdfReader

from tests.helpers.debrief import CARDS, CHEFS
from tests.helpers.report_readers import DOCUMENTS, Text, pdf_pages, read
from tests.helpers.report_workshops import (
    add_action,
    card_table,
    event_about,
    exported,
    full_workshop,
    new_workshop,
    png,
    shared,
    voted,
)
from workshop.content.texts import english
from workshop.debrief import leading, moderation, ratings, themes
from workshop.debrief.notes import add_note
from workshop.exports import handout
from workshop.exports.report import brief
from workshop.exports.report.blocks import Thread, shortened
from workshop.exports.report.choices import choices_of
from workshop.exports.report.gathering import gather
from workshop.exports.report.opening import opening
from workshop.exports.report.signature import Signature, sign
from workshop.store.database import db
from workshop.store.models import LessonList, Review, brief_of
from workshop.store.models.brief import note_key, practice_key

pytestmark = pytest.mark.usefixtures("shared_store")

VOICE = {"reading": "They know.", "recommendations": "Start less.", "request": "Come on Friday."}
HEADINGS = ("goal", "coach’s reading", "Recommendations", "we ask of you", "room’s rating")
WORDS = ("we", "never", "ship", "because", "the", "review", "waits", "on", "someone", "again")


def report_of(workshop, **options):
    return gather(workshop, choices_of(workshop, **options))


def written(workshop, goal="", lessons=None, **fields):
    row, workshop.goal = brief_of(workshop.id), goal
    for name, value in fields.items():
        setattr(row, name, value)
    db.session.add_all([row, LessonList(workshop_id=workshop.id, lessons=lessons)])


def threads(workshop):
    return [block for block in opening(report_of(workshop)) if isinstance(block, Thread)]


def led_by(workshop, **options):
    return [each.name or each.notes[0].text for each in report_of(workshop, **options).lessons]


def test_both_documents_open_alike_and_the_brief_holds_nothing_else():
    workshop = full_workshop()
    written(workshop, "Ship sooner.", **VOICE)
    rating = ratings.ask(workshop)
    rating.hands, rating.heard, rating.closed = [0, 0, 1, 4, 3], "useful, Useful", True
    in_order = [
        *("Ship sooner.", "They know.", "What the room learned", "What we will try"),
        *("Start less.", "Come on Friday.", "4.3 / 5"),
    ]
    for kind in ("brief", *DOCUMENTS):
        text = read(kind, exported(workshop, kind, private=kind == "brief"))
        assert sorted(in_order, key=text.index) == in_order, kind
        assert "8 answers" in text and "useful × 2" in text and "Olivier Azeau" in text
        assert ("Moka wins" in text) == (kind != "brief")
        assert "rivate" not in text


def test_an_empty_field_leaves_no_trace():
    text = read("md", exported(full_workshop(), "md")).casefold()
    assert [heading for heading in HEADINGS if heading.casefold() in text] == []


def test_the_handout_holds_nothing_that_was_written_for_the_sponsor():
    workshop = full_workshop()
    written(workshop, "Ship sooner.", **VOICE)
    text = repr(handout.document(workshop, "en"))
    assert "Pairing early" in text
    assert [words for words in ("Ship sooner.", *VOICE.values()) if words in text] == []


def test_a_lesson_runs_from_the_game_to_the_experiment():
    workshop = new_workshop()
    laid = event_about(card_table(workshop), "pair-programming")
    note = shared(workshop, "One of us knows the code", 4, events=[laid], source="participant")
    add_action(workshop, "Pair on Fridays", note_id=note.id, practice_id="pair-programming")
    add_action(workshop, "Something else")
    written(workshop, lessons=[[note_key(note.id), "Share what one knows"]])
    [thread] = threads(workshop)
    assert (thread.title, thread.weight) == ("Share what one knows", "4 dots in the vote")
    game, said, practice, experiment = (text for _, text in thread.steps)
    assert game == "Window table, round 1: Moka lays Pair programming."
    assert (said, experiment) == ("“One of us knows the code”", "Pair on Fridays")
    assert practice.startswith("Pair programming. ")


def test_the_coachs_own_remark_is_not_passed_off_as_the_rooms():
    workshop = new_workshop()
    shared(workshop, "They rush", practices=["slack"])
    assert ("What was said", "“They rush” (Coach’s note)") in threads(workshop)[0].steps


def test_unlinked_complaints_are_quoted_as_such_until_the_coach_makes_one_a_lesson():
    workshop = new_workshop()
    first, _ = (shared(workshop, text, 3) for text in ("too many meetings!!", "the PO never says"))
    text = exported(workshop, "md").decode()
    assert "## In the room’s own words" in text and "learned" not in text
    written(workshop, lessons=[[note_key(first.id), ""]])
    [thread] = threads(workshop)
    assert thread.title.startswith("“too many meetings!!”")
    assert "own words" not in exported(workshop, "md").decode()


def test_proposed_lessons_follow_the_votes_by_theme_then_practice_and_are_never_private():
    workshop = new_workshop()
    shared(workshop, "unvoted", practices=["devops"])
    shared(workshop, "best", 9, practices=["slack"])
    shared(workshop, "same practice", 8, practices=["slack"])
    themes.gather(workshop, "Waiting", [shared(workshop, "themed", 5, practices=["limit-wip"])])
    shared(workshop, "bare", 7)
    shared(workshop, "neither voted nor linked")
    voted(add_note(workshop, "private", private=True, practices=["whole-team"]), 20)
    assert led_by(workshop, private=True) == ["Slack", "Waiting", "DevOps", "bare"]


def test_a_game_whose_debrief_held_no_vote_is_still_heard():
    workshop = new_workshop()
    cards, chefs = (leading.start(workshop, game, 30) for game in (CARDS, CHEFS))
    said = [(cards, shared(workshop, f"{dots} dots", dots)) for dots in (9, 8, 7, 6)]
    for debrief, note in (*said, (chefs, shared(workshop, "Speak up"))):
        note.debrief_id, note.phase = debrief.id, "learned"
    assert led_by(workshop) == ["9 dots", "8 dots", "7 dots", "Speak up"]


def test_a_chosen_lesson_follows_its_note_into_a_merge_and_leaves_with_it():
    workshop = new_workshop()
    older, merged, hidden = (shared(workshop, text) for text in ("older", "merged", "hidden"))
    keys = [note_key(merged.id), note_key(hidden.id), practice_key("slack")]
    written(workshop, lessons=[[key, f"Title {n}"] for n, key in enumerate(keys)])
    moderation.merge(workshop, [older, merged])
    hidden.visibility = "private"
    assert led_by(workshop, private=True) == ["older"]
    assert [thread.title for thread in threads(workshop)] == ["Title 0"]


def test_a_cut_never_leaves_half_a_link():
    assert shortened("https://example.org/" + "a" * 50, 30) == "…"
    assert (
        shortened("See https://example.org/a and more words", 30)
        == "See https://example.org/a and…"
    )


def crowded(seed):
    """A workshop with a random amount of everything, up to far more than fits."""
    chance = random.Random(seed)

    def words(most):
        return " ".join(chance.choices(WORDS, k=chance.randint(1, most))).capitalize()

    workshop = new_workshop(words(14)[:80])
    card_table(workshop)
    sign(workshop.id, Signature(words(6), png() if seed % 2 else b""))
    voice = {name: "\n".join(words(20 * seed) for _ in range(seed)) for name in VOICE}
    notes = [shared(workshop, words(30 * seed), 9, practices=["slack"]) for _ in range(2 * seed)]
    written(workshop, words(40), **voice, lessons=[[note_key(n.id), words(20)] for n in notes])
    for note in notes * 2:
        due = datetime.date(2026, 9, 30)
        add_action(workshop, words(50), owner=words(3), due=due, sign=words(20), note_id=note.id)
    for statement in ("", *(words(20) for _ in range(seed))):
        rating = ratings.ask(workshop, statement)
        rating.hands, rating.heard, rating.closed = [1] * 5, ",".join(WORDS), True
    return workshop


def smallest_body_type(content):
    """The least, over its pages, of the commonest size of a page's letters, in points."""

    def usual(page):
        sizes = []

        def note(text, matrix, _text_matrix, _font, size):
            sizes.extend([size * matrix[0]] * len(text))

        page.extract_text(visitor_text=note)
        return max(set(sizes), key=sizes.count)

    return min(map(usual, PdfReader(io.BytesIO(content)).pages))


@pytest.mark.parametrize("seed", range(1, 6))
def test_the_brief_keeps_to_two_readable_pages_and_says_what_it_leaves(seed):
    workshop = crowded(seed)
    content, report = exported(workshop, "brief"), report_of(workshop)
    pages = pdf_pages(content)
    assert len(pages) <= 2
    assert smallest_body_type(content) > 8.3
    text = Text(" ".join(pages))
    assert all(heading.upper() in Text(text.upper()) for heading in HEADINGS)
    shown = [block for page in brief.document(report).pages for block in page]
    assert bool(brief.left_out(report)) == (seed > 1) == ("full report" in text)
    told = sum(isinstance(block, Thread) for block in shown)
    if missing := len(report.lessons) - told:
        assert f"{missing} lesson" in english.say(brief.left_out(report))


def test_what_the_brief_cuts_of_the_coachs_words_is_whole_in_the_full_report():
    workshop = new_workshop()
    written(workshop, reading="\n".join(f"Line {n}." for n in range(400)))
    cut = Text(" ".join(pages := pdf_pages(exported(workshop, "brief"))))
    assert len(pages) <= 2 and "(Continued in the full report.)" in cut and "Line 399." not in cut
    assert english.say(brief.left_out(report_of(workshop))) == "the end of “Your reading”"
    assert "Line 399." in exported(workshop, "md").decode()


def test_a_follow_ups_outcome_is_one_page_and_counts_every_review():
    workshop = new_workshop()
    written(workshop, "Ship sooner.", **VOICE)
    for n in range(40):
        terms = {"text": f"Action {n} " * 9, "owner": "Ops", "sign": "", "agreed_on": workshop.date}
        found = {"status": "worked", "outcome": "Well. " * 30, "recorded": True} if n < 30 else {}
        db.session.add(Review(workshop_id=workshop.id, **terms, **found))
    [page] = pdf_pages(exported(workshop, "brief"))
    for words in ("30 worked", "10 not reviewed", "more actions in the full report"):
        assert words in Text(page)
