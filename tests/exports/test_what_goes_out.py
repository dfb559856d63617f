import re
from dataclasses import replace

import pytest

from tests.helpers.debrief import CARDS, CHEFS
from tests.helpers.report_readers import read
from tests.helpers.report_workshops import (
    PLAYERS,
    add_action,
    card_table,
    chefs_table,
    event_about,
    exported,
    full_workshop,
    new_workshop,
    shared,
)
from workshop.content.texts import Translator, english
from workshop.debrief import leading
from workshop.debrief.evidence import moments_at
from workshop.debrief.library import library
from workshop.debrief.notes import add_note, link_to_moment, set_links
from workshop.debrief.record import keep_moment
from workshop.exports.formats import FORMATS
from workshop.exports.report.choices import SECTIONS, choices_of
from workshop.exports.report.gathering import gather
from workshop.exports.report.names import names_typed
from workshop.exports.writing import write
from workshop.games.chefs.rules import Settings
from workshop.games.entreprise import moves
from workshop.store.log import log_of, open_table, play, undo

pytestmark = pytest.mark.usefixtures("shared_store")


def report_of(workshop, **changes):
    return gather(workshop, replace(choices_of(workshop), **changes))


def markdown(workshop, **changes):
    return write(report_of(workshop, **changes), "md").decode()


def said_in(debrief, phase, *notes):
    for note in notes:
        note.debrief_id, note.phase = debrief.id, phase


def test_players_go_by_seat_in_every_format_unless_names_are_asked_for():
    workshop = full_workshop()
    table = workshop.tables[1]
    about = next(each for each in moments_at([table]) if each.moment.text)
    assert any(name in english.say(about.moment.text) for name in PLAYERS)
    leading.note_fact(workshop, keep_moment(about))
    shared(workshop, "Well done.", events=[(table.id, key) for key in log_of(table).story])
    for kind in FORMATS:
        text = read(kind, exported(workshop, kind, private=True))
        assert [name for name in PLAYERS if name in text] == [], kind
    assert re.search(r"\| \d+ \| Little boss \|", markdown(workshop))
    assert re.search(r"against Seat \d", markdown(workshop))
    named = markdown(workshop, names=True)
    assert all(name in named for name in PLAYERS)
    assert english.say(about.moment.text) in named


def test_a_kept_moment_names_nobody_even_if_its_sentence_was_worded_otherwise():
    workshop = new_workshop()
    about = next(each for each in moments_at([chefs_table(workshop)]) if each.moment.text)
    named = english.say(about.moment.text)
    assert any(name in named for name in PLAYERS)
    link_to_moment(workshop, shared(workshop, named.replace(" ", " ~ ", 1)), keep_moment(about))
    [told] = report_of(workshop).notes
    assert " ~ " in told.text and not any(name in told.text for name in PLAYERS)


def test_only_a_signed_note_has_an_author_and_only_with_names():
    workshop = full_workshop()
    authors = {note.text: note.author for note in report_of(workshop, names=True).notes}
    assert authors["Nobody dared to speak"] == "Hortense"
    assert authors["We started too much"] == ""
    assert {note.author for note in report_of(workshop).notes} == {""}


def test_names_typed_in_notes_and_actions_are_pointed_out():
    workshop = new_workshop()
    chefs_table(workshop, most_moves=0)
    for words in ("eloise was right", "VASSEUR's idea", "我同意王小明的看法", "Chidiock is nobody"):
        shared(workshop, words)
    add_note(workshop, "Dagny, in private", private=True)
    add_action(workshop, "Ask Gwenael and Farouk", owner="Hortense")
    assert [naming.names for naming in names_typed(workshop, report_of(workshop))] == [
        ("Éloïse Vasseur",),
        ("Éloïse Vasseur",),
        ("王小明",),
        ("Gwenaël", "Farouk"),
    ]


def test_two_games_in_play_that_differ_only_in_secrets_give_the_same_report():
    logs, reports = [], []
    for seed in (1, 2):
        workshop = new_workshop()
        table = chefs_table(workshop, seed=seed, most_moves=1)
        shared(workshop, "An observer's guess", source="observer", table=table)
        logs.append(log_of(table).events)
        reports.append(report_of(workshop, names=True, private_notes=True))
    assert logs[0] != logs[1]
    assert reports[0] == reports[1]
    assert reports[0].notes == ()


def test_a_game_stopped_midway_exports_and_says_so():
    workshop = new_workshop()
    card_table(workshop, over=False)
    chefs_table(workshop, most_moves=12)
    texts = {kind: read(kind, exported(workshop, kind)) for kind in FORMATS}
    assert texts["md"].count("The game is not over") == 2
    assert "In play" in texts["xlsx"]


def test_a_note_on_an_undone_event_says_so():
    workshop = new_workshop()
    table = card_table(workshop, over=False)
    log = play(table, moves.Lay(0, "humour"))
    shared(workshop, "A good laugh", events=[event_about(table, "humour")])
    undo(table, log.undoable.number)
    assert "Window table, round 9 (since undone): Moka lays" in markdown(workshop)


def test_a_table_left_out_takes_the_notes_that_are_about_it_alone():
    workshop = new_workshop()
    kept, left = card_table(workshop, "Kept"), card_table(workshop, "Hidden")
    here, there = event_about(kept, "trust"), event_about(left, "trust")
    shared(workshop, "On both", events=[here, there])
    shared(workshop, "On the other", events=[there])
    shared(workshop, "Watched there", source="observer", table=left)
    shared(workshop, "On neither")
    report = report_of(workshop, omitted_tables=frozenset({left.id}))
    assert [note.text for note in report.notes] == ["On both", "On neither"]
    assert "Hidden" not in repr(report)


def test_each_section_can_be_left_out_alone():
    workshop = full_workshop()
    signs = {
        "summary": "What the room learned",
        "results": "| Rank |",
        "charts": "Score by round",
        "moments": "Key moments",
        "notes": "Pairing early",
        "actions": "Pair on Fridays",
        "practices": "The practices discussed",
    }
    for section in SECTIONS:
        text = markdown(workshop, sections=frozenset(SECTIONS) - {section}, all_moments=True)
        gone = ["summary", "notes"] if section == "notes" else [section]  # no notes, no lessons
        assert [name for name, sign in signs.items() if sign not in text] == gone
    assert "Olivier Azeau" in markdown(workshop, sections=frozenset())


def test_merged_notes_add_their_votes_and_show_their_words_only_if_shared():
    workshop = new_workshop()
    top = shared(workshop, "Too much at once", votes=2)
    top.merged = [
        shared(workshop, "We juggle", votes=1),
        add_note(workshop, "Never shared", source="participant"),
    ]
    text = markdown(workshop)
    assert "3 dots in the vote · Coach’s note · Also said by 2 others" in text
    assert "Also said: “We juggle”" in text
    assert "Never shared" not in text


def test_only_the_moments_that_were_shown_or_noted_are_told():
    workshop = new_workshop()
    table = chefs_table(workshop)
    shown, noted, private, *_ = (each for each in moments_at([table]) if each.moment.text)
    assert report_of(workshop).games[0].tables[0].moments == ()
    leading.ask(leading.start(workshop, CHEFS, 30), about=shown)
    link_to_moment(workshop, shared(workshop, "We all followed"), keep_moment(noted))
    link_to_moment(workshop, add_note(workshop, "Mine", private=True), keep_moment(private))
    told = tuple(Translator("en", names=False).say(each.moment.text) for each in (shown, noted))
    assert report_of(workshop).games[0].tables[0].moments == told


def test_only_tables_that_played_as_many_rounds_are_compared():
    workshop = new_workshop()
    card_table(workshop, "North")
    short = card_table(workshop, "Short", over=False)
    for move in (moves.EndNow(), moves.Finish()):
        play(short, move)
    assert report_of(workshop).games[0].charts == ()
    assert "different numbers of rounds are not compared" in markdown(workshop)
    card_table(workshop, "South")
    compared = " ".join(chart.description for chart in report_of(workshop).games[0].charts)
    assert "North" in compared and "South" in compared and "Short" not in compared


def test_a_table_that_was_never_dealt_is_no_game(store):
    workshop = new_workshop()
    card_table(workshop, "Played")
    open_table(workshop, "Unused", "petits-chefs", Settings((), seed=1))
    [game] = gather(workshop, choices_of(workshop)).games
    assert [table.name for table in game.tables] == ["Played"]


def test_a_moment_that_nobody_discussed_brings_neither_its_question_nor_its_practices():
    workshop = new_workshop()
    moments = [each.moment for each in moments_at([card_table(workshop)]) if each.moment.text]
    page = read(
        "md", markdown(workshop, sections={"summary", "moments"}, all_moments=True).encode()
    )
    assert english.say(moments[0].text) in page
    offered = [library("en")[key].name for moment in moments for key in moment.practices]
    questions = [english.say(moment.question) for moment in moments]
    assert [words for words in (*offered, *questions) if words in page] == []


def test_a_note_said_of_a_moment_cites_its_sentence_and_only_the_events_beyond_it():
    workshop = new_workshop()
    table = chefs_table(workshop)
    about = next(each for each in moments_at([table]) if each.moment.text and each.events)
    note = shared(workshop, "We all followed")
    link_to_moment(workshop, note, keep_moment(about))
    other = next(key for key in log_of(table).story if (table.id, key) not in about.events)
    set_links(workshop, note, [*about.events, (table.id, other)], [])
    [told] = report_of(workshop).notes
    assert (len(told.events), len(told.other_events)) == (len(about.events) + 1, 1)
    page = markdown(workshop, sections=frozenset({"notes"}))
    assert Translator("en", names=False).say(about.moment.text) in page
    assert page.count("\n> - ") == 2


def test_notes_with_no_practice_go_by_game_and_phase_and_short_ones_share_an_entry():
    workshop = new_workshop()
    cards, chefs = (leading.start(workshop, game, 30) for game in (CARDS, CHEFS))
    watched = shared(workshop, "Seen in play", source="observer")
    said_in(chefs, "feelings", shared(workshop, "Betrayed"), watched)
    said_in(cards, "work", shared(workshop, "Too fast", 3))
    said_in(cards, "feelings", *(shared(workshop, word) for word in ("Proud", "Lost", "Lost")))
    page = markdown(workshop, sections=frozenset({"notes"}))
    in_order = [
        "### Mon Entreprise Agile · Feelings",
        "> Lost ×\u00a02 · Proud\n",
        "> Too fast\n",
        "3 dots in the vote · Said in the debrief",
        "### Les petits chefs · Feelings",
        "> Betrayed\n",
        "### Other notes",
        "> Seen in play\n",
    ]
    assert sorted(in_order, key=page.index) == in_order


def test_a_card_entered_from_a_final_tableau_is_cited_with_no_round():
    workshop = new_workshop()
    table = card_table(workshop, "Late", over=False)
    play(table, moves.EnterSheet((moves.Lay(0, "humour", None),)))
    [laid] = [line for line in log_of(table).story.values() if "humour" in line.topics]
    shared(workshop, "At last", events=[(table.id, laid.event_id)])
    assert re.search(r"> - Late: \w+ lays Humour", markdown(workshop))
