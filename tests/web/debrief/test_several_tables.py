"""A debrief and a report of tables that all played the same game."""

import re

import pytest

from tests.helpers.report_workshops import card_table
from workshop.exports.report.choices import Choices
from workshop.exports.report.gathering import gather
from workshop.room import secrecy


@pytest.fixture
def room(desk):
    def play(workshop):
        secrecy.reveal(*[card_table(workshop, name) for name in ("North", "South", "East", "West")])

    desk.with_workshop(play)
    return desk


def test_the_console_lists_what_the_tables_share_once(room):
    room.start()
    listed = [moment for _, moment in room.moments()]
    assert len(listed) == len(set(listed)) > 5


def test_the_projected_question_says_whose_figures_it_gives(room):
    room.start()
    room.ask("happened")
    assert re.search(r"North: \d+ points between", room.projected())


def test_a_report_with_all_the_moments_tells_each_once(room):
    report = room.with_workshop(lambda workshop: gather(workshop, Choices("en", all_moments=True)))
    told = [moment for _, table in report.tables for moment in table.moments]
    assert len(told) == len(set(told)) > 3
