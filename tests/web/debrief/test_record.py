"""The report quotes only what the room saw, and shows only the links that a person accepted."""

import gzip
import re
import sqlite3
from contextlib import closing

import pytest

from tests.helpers.debrief import CHEFS, PLAYERS, Desk
from tests.helpers.visitors import Visitor, join
from workshop.app import opened
from workshop.content.files import ROOT
from workshop.content.guides import PAUSE
from workshop.debrief import evidence
from workshop.games.entreprise import moves
from workshop.plugins.chefs.example import played_table
from workshop.room import joining
from workshop.store.database import FILE_NAME
from workshop.store.log import log_of, undo


def heading(html):
    return re.sub("<.*?>", "", re.search("<h1>(.*?)</h1>", html, re.S)[1])


def asked_in(report):
    return re.findall("Question asked: “(.*)”", report)


def said(report):
    return report.partition("## What was said")[2].partition("## Annex")[0]


def names_in(text):
    return [name for name in PLAYERS if re.search(rf"\b{name}\b", text)]


@pytest.fixture
def ring(desk):
    """A finished game of Les petits chefs, and one of its moments that names someone."""

    def played(workshop):
        table = played_table(workshop, "Ring", PLAYERS, 3)
        told = (each.moment for each in evidence.moments_at([table]) if each.moment.text)
        return table.id, next(m.id for m in told if names_in(workshop.t.say(m.text)))

    table, moment = desk.with_workshop(played)
    desk.start(CHEFS)
    return table, moment


def test_a_pauses_question_is_quoted_as_it_was_put_whatever_is_played_afterwards(desk):
    table = desk.table_in_play()
    for _ in range(2):
        desk.play(table, moves.EndRound())
    desk.start(length=PAUSE, table=table)
    shown = heading(desk.projected())
    desk.note("We are slow")
    for _ in range(3):
        desk.play(table, moves.EndRound())
    assert "3" in shown
    assert asked_in(desk.report()) == [shown] == [heading(desk.projected())]


def test_each_question_has_its_own_answers_on_the_projector_and_in_the_files(desk):
    desk.start()
    first = heading(desk.projected())
    desk.note("Lost")
    desk.ask("feelings", own="What made you laugh?")
    assert "Lost" not in desk.projected()
    desk.note("The dice")
    in_order = [first, "> Lost", "What made you laugh?", "> The dice"]
    assert sorted(in_order, key=said(desk.report()).index) == in_order
    assert "What made you laugh?" in desk.page("/report/download/csv")
    desk.ask("feelings", question=0)
    assert re.findall("Lost|The dice", desk.projected()) == ["Lost"]


def test_a_note_goes_under_the_question_at_which_its_typing_began(desk):
    desk.start()
    began = desk.debrief().asked_id
    desk.ask("happened")
    desk.note("Slow to type", question=began)
    assert [(note.phase, note.question_id) for note in desk.notes()] == [("feelings", began)]


def test_a_note_typed_under_a_chart_answers_no_question(desk):
    table = desk.finished_table()
    desk.start()
    desk.send(f"/debrief/tables/{table}/moment", moment=desk.moments()[0][1])
    desk.send(f"/debrief/tables/{table}/pictures", step=0)
    desk.note("We held Continuous delivery for three rounds")
    assert [(note.phase, note.question_id) for note in desk.notes()] == [("feelings", None)]
    assert asked_in(desk.report()) == []


def test_a_projected_moment_is_suggested_and_links_nothing_by_itself(app, desk):
    table = desk.finished_table()
    desk.start()
    desk.send(f"/debrief/tables/{table}/moment", moment=desk.moments()[0][1])
    desk.note("We bet on them")
    desk.answer(join(app, desk.id, "Ana"), "So did we")
    desk.send(f"/debrief/tables/{table}/moment/note", moment=desk.moments()[0][1])
    assert desk.links() == [(0, []), (0, []), (5, [])]
    desk.send(f"/notes/{desk.notes()[0].id}/link", **desk.suggested("We bet on them"))
    assert desk.links()[0] == (5, ["values-first"])


def test_a_moment_speaks_of_roles_until_the_coach_asks_for_names(desk, ring):
    table, moment = ring
    desk.send(f"/debrief/tables/{table}/moment", moment=moment)
    desk.note("Unfair")
    assert not names_in(desk.projected() + desk.page("/debrief/choices"))
    assert not names_in(said(desk.report(names=True)))
    desk.send(f"/debrief/tables/{table}/moment", moment=moment, names=1)
    desk.note("Very unfair")
    assert names_in(desk.projected())
    assert names_in(said(desk.report(names=True)))
    assert not names_in(desk.report())


def test_a_kept_moment_outlives_its_table_in_both_languages_and_is_never_speech(desk, ring):
    table, moment = ring
    desk.send(f"/debrief/tables/{table}/moment/note", moment=moment)
    forms = [{"lang": lang, "names": names} for lang in ("en", "fr") for names in (False, True)]

    def facts():
        return [re.search("> (Ring · .*)", desk.report(**form))[1] for form in forms]

    before = facts()
    desk.send(f"/tables/{table}/delete")
    assert facts() == before
    assert len(set(before)) == 4
    assert [bool(names_in(fact)) for fact in before] == [False, True, False, True]
    assert "Fact of the game" in desk.report()
    assert "Said in the debrief" not in desk.report()


def test_a_kept_moment_that_was_undone_says_so(desk):
    table = desk.table_in_play()
    for value in ("courage", "respect", "humour"):
        desk.play(table, moves.Lay(0, value))
    desk.start(length=PAUSE)
    moment = next(moment for _, moment in desk.moments() if moment.startswith("third-value"))
    desk.send(f"/debrief/tables/{table}/moment/note", moment=moment)
    desk.with_table(table, lambda row: undo(row, log_of(row).undoable.number))
    assert re.search(r"3 values.*since undone or corrected", desk.report())


def test_a_question_about_a_table_that_the_report_leaves_out_is_not_quoted(desk, ring):
    table, moment = ring
    other = desk.finished_table()
    desk.send(f"/debrief/tables/{table}/moment", moment=moment)
    desk.note("Unfair")
    assert len(asked_in(desk.report())) == 1
    desk.send("/report/choices", sections=["notes"], tables=[other], offered=[table, other])
    assert "Unfair" in desk.report()
    assert asked_in(desk.report()) == []


def test_a_run_off_keeps_the_first_totals_and_its_winner_leads(desk):
    desk.start()
    a, b, c = (desk.note(text) for text in ("Alpha", "Bravo", "Charlie"))
    desk.vote({a: 9, b: 8, c: 7})
    desk.vote({a: 1, b: 2}, "picked", note=[a, b])
    lessons = desk.report().partition("own words")[2]
    assert re.findall("Alpha|Bravo|Charlie", lessons)[:3] == ["Bravo", "Alpha", "Charlie"]
    assert "8 dots in the vote, then 2 in the next" in lessons
    assert "Totals of vote 1" in desk.page("/debrief")


def test_the_same_words_stand_once_in_a_vote(desk):
    desk.start()
    for text in ("Trop de réunions", "trop de reunions !", "C++", "C#"):
        desk.note(text)
    desk.call_vote()
    assert desk.projected().count('class="say-number"') == 3


def test_a_candidate_merged_into_another_note_can_still_win_dots(desk):
    desk.start()
    older, a, b = (desk.note(text) for text in ("Older", "Alpha", "Bravo"))
    vote = desk.call_vote("picked", note=[a, b])
    desk.send("/notes/merge", note=[older, a])
    desk.send(f"/debrief/vote/{vote}/close", **{f"hands-{older}": 4})
    assert "> “Older”\n>\n> — 4 dots in the vote" in desk.report()


def test_a_split_gives_each_note_its_own_links_back(desk):
    table = desk.table_in_play()
    a = desk.note("A", practice="slack")
    b = desk.note("B", practice=["devops", "slack"], event=f"{table}:2")
    c = desk.note("C", practice="limit-wip")
    before = desk.links()
    desk.send("/notes/merge", note=[b, c])
    desk.send("/notes/merge", note=[a, b])
    assert desk.links()[0] == (1, ["devops", "limit-wip", "slack"])
    desk.send(f"/notes/{a}/split")
    assert desk.links() == before


def test_a_signer_is_credited_with_their_own_words_alone(app, desk):
    desk.start()
    ana, bo = join(app, desk.id, "Ana"), join(app, desk.id, "Bo")
    desk.answer(ana, "Lost", signed=1)
    desk.answer(bo, "Adrift")
    desk.answer(bo, "Angry")
    desk.answer(ana, "Cross", signed=1)
    ids = [note.id for note in desk.notes()]
    desk.send("/notes/share", note=ids)
    desk.send("/notes/merge", note=ids[:2])
    desk.send("/notes/merge", note=ids[2:])
    assert re.findall("<footer><span>(.*?)<", desk.projected()) == ["Ana and 1 other", ""]
    assert "Ana · Also said by 1 other" in desk.report(names=True)
    assert "Lost" in desk.page("/notes?q=adrift")


def test_an_answer_that_was_taken_off_stays_off_when_all_are_shown(app, desk):
    desk.start()
    phone = join(app, desk.id, "Ana")
    for text in ("Rude", "Kind"):
        desk.answer(phone, text)
    rude, kind = (note.id for note in desk.notes())
    desk.send(f"/notes/{rude}/share")
    desk.send(f"/notes/{rude}/hide")
    desk.send("/notes/share", note=[rude, kind])
    desk.send(f"/notes/{kind}", text="Very kind")
    assert re.findall("Rude|Very kind", desk.projected()) == ["Very kind"]


def test_the_lead_page_lists_all_of_a_phases_33_notes(desk):
    desk.start()
    desk.note("\n".join(f"Note {n}" for n in range(33)), by_line=1)
    assert desk.page("/debrief").count('class="note-card') == 33


def test_an_anonymous_answer_leaves_the_same_database_whoever_sent_it(app, desk):
    desk.start()
    phones = [join(app, desk.id, name) for name in ("Ana", "Bo")]
    file = app.config["DATA"] / FILE_NAME
    dumps = []
    with closing(sqlite3.connect(file)) as database, closing(sqlite3.connect(":memory:")) as start:
        database.backup(start)
        for phone in phones:
            start.backup(database)
            assert desk.answer(phone, "Afraid", form_key="k").status_code == 204
            dumps.append(list(database.iterdump()))
    assert dumps[0] == dumps[1]


def test_an_observers_note_comes_with_its_prompt_table_and_round(app, desk):
    table = desk.with_workshop(lambda w: played_table(w, "Ring", PLAYERS, 3)).id
    phone = join(app, desk.id, "Watcher")
    desk.with_table(table, lambda row: joining.seat(row.workshop.participants[-1], row, None))
    phone.send(f"/me/{desk.id}/chefs/pad", text="Gus leads", question="doubt", round=2)
    desk.send(f"/notes/{desk.notes()[0].id}/share")
    assert asked_in(desk.report()) == ["What happens when someone voices a doubt?"]
    assert re.search("From an observer · Ring · Iteration 2", desk.report(), re.I)


@pytest.mark.slow
def test_older_notes_go_under_their_phase_and_their_kept_moment_becomes_a_fact(tmp_path):
    released = ROOT / "tests/released/0.1.0-schema-0003/database.gz"
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(released.read_bytes()))
    with opened(tmp_path) as app:
        desk = Desk(app, Visitor(app).as_coach(), 1)
        desk.send(f"/tables/{desk.with_workshop(lambda w: w.tables[2].id)}/delete")
        report = desk.report()
        assert heading(desk.projected()) == "What would you keep?"
    assert "Write before we speak" in report
    assert asked_in(report) == []
    assert "Fact of the game" in report
    assert "Example G" not in report
