import pytest

from tests.helpers.day import CARDS, CHEFS, prepared
from tests.helpers.visitors import join, projected
from workshop.debrief import leading, ratings
from workshop.games.entreprise.moves import EndNow, EndRound, Finish, Lay
from workshop.room import agenda, secrecy
from workshop.room.joining import present_seat
from workshop.room.plans import written_plans
from workshop.store.log import log_of
from workshop.store.models import timer_of


def standing(day):
    """All that Next may change, but for the clock's seconds."""

    def read(workshop):
        debrief = leading.under_way(workshop.id)
        return (
            workshop.scene,
            [(bool(step.started_at), bool(step.ended_at)) for step in agenda.steps_of(workshop)],
            [(log_of(t).status, len(t.seats)) for t in workshop.tables],
            debrief and debrief.phase,
            bool(ratings.open_rating(workshop.id)),
            bool(timer_of(workshop.id)),
        )

    return day.read(read), day.bar("next") and day.bar("next")[0]


def test_next_alone_leads_a_paper_game_through_the_whole_day(app, coach):
    day = prepared(app, coach, "ninety-minutes")
    assert day.next_until("What happened") == [
        *("Start: Welcome", "Next: Taking seats", "Next: Briefing", "Next: Play"),
        *("Announce the last round", "End play, collect the traps", "Work out the scores"),
        *("Reveal the result: Table 1", "Next: Debrief"),
    ]
    day.send("notes", text="we never ship")
    assert day.next_until("End the workshop")[-4:] == [
        *("Sort 1 note with the room", "Decide on actions"),
        *("Next: Closing", "Close and reveal the rating"),
    ]
    day.next()
    assert day.bar("next") is None and "download/brief" in day.page("mirror")


@pytest.mark.slow
@pytest.mark.parametrize("plan", written_plans())
def test_back_undoes_each_press_of_a_day(app, coach, plan):
    day = prepared(app, coach, plan, head_count=14)
    before = []
    while day.bar("next"):
        before.append(standing(day))
        day.next()
    while before:
        assert day.back().status_code == 204
        assert standing(day) == before.pop()


def test_a_double_tap_or_a_second_console_moves_the_day_once(app, coach):
    day = prepared(app, coach, "ninety-minutes")
    while offered := day.bar("next"):
        assert [day.post("day/next", prompt=offered[1]).status_code for _ in "12"] == [204, 409]


def test_a_move_at_a_table_does_not_make_next_stale_unless_it_changes_what_next_does(app, coach):
    day = prepared(app, coach, "ninety-minutes")
    day.next_until("last round")
    prompt = day.bar("next")[1]
    day.play(0, Lay(0, "devops"))
    assert day.bar("next")[1] == prompt
    day.play(0, EndNow())
    assert day.post("day/next", prompt=prompt).status_code == 409


def test_back_leaves_a_table_that_has_played_since(app, coach):
    day = prepared(app, coach, "ninety-minutes", head_count=16)
    day.next_until("End play")
    day.play(1, Lay(0, "devops"))
    assert "Table 2 has played since" in day.back().headers["X-Toast"]
    assert [status.rounds for status in day.statuses()] == [9, 1]


def test_a_table_that_ends_early_waits_veiled_for_the_others_and_keeps_its_seats(app, coach):
    day = prepared(app, coach, "ninety-minutes")
    day.invite(16)
    day.next_until("last round")
    seats = day.plan(CARDS)
    day.play(0, Finish())
    assert day.plan(CARDS) == seats and "No seat yet" not in day.page(f"seating/{CARDS}")
    assert day.next_until("Reveal")[0] == "Table 2 · Announce the last round"
    assert day.read(lambda workshop: list(map(secrecy.is_veiled, workshop.tables))) == [True, True]
    assert day.next_until("Debrief") == [f"Reveal the result: Table {n}" for n in (1, 2)]


def test_a_latecomer_is_seated_by_next_and_unseated_by_back(app, coach):
    day = prepared(app, coach, "ninety-minutes")
    day.invite(8)
    day.next_until("last round")
    day.send("people", name="Zoé")
    assert (day.next(), len(day.plan(CARDS))) == ("Seat Zoé", 9)
    day.back()
    assert len(day.plan(CARDS)) == 8


def test_opening_the_tables_seats_those_who_came_after_the_plan(day):
    day.seat(CARDS, 8, 1)
    day.send("people", name="Zoé")
    day.send(f"seating/{CARDS}/open")
    assert len(day.plan(CARDS)) == 9


def test_the_projector_shows_the_steps_game_whatever_was_left_unfinished(app, coach):
    day = prepared(app, coach, "half-day", head_count=12)
    day.next_until("last round")
    day.press("next"), day.press("next")
    day.next_until("Begin the game")
    assert [status.over for status in day.statuses()] == [False, False]
    assert "Project 1" in projected(app, day.id) and "Table 1" not in projected(app, day.id)


def test_phones_wait_for_a_game_whose_tables_were_opened_early(app, coach):
    day = prepared(app, coach, "half-day")
    day.invite(12)
    for game in (CARDS, CHEFS):
        day.send(f"seating/{game}/open")

    def table():
        return day.read(lambda workshop: present_seat(workshop.participants[0]).table.name)

    day.next_until("Break")
    assert table() == "Table 1"
    day.next(), day.next()
    assert table() == "Project 1"


def test_a_dinners_game_goes_on_after_the_main_course_or_is_played_again(app, coach):
    going_on, ended = (prepared(app, coach, "dinner", head_count=15) for _ in "12")
    assert going_on.next_until("Close the game")[-3:] == [
        *("Begin the game, on paper", "Next: Main course", "Next: Play")
    ]
    ended.next_until("Main course")
    coach.send("/t/2/chefs/paper/ending", ending="team", prompt=log_prompt(ended))
    assert "Reveal the result: Project 1" in ended.next_until("Close the game")
    assert [len(day.statuses()) for day in (going_on, ended)] == [1, 2]


def log_prompt(day):
    return day.read(lambda workshop: log_of(workshop.tables[0]).prompt())


def test_one_tables_debrief_gives_the_countdown_back_and_is_not_the_rooms(app, coach):
    day = prepared(app, coach, "two-hours", head_count=16)
    day.next_until("last round")
    day.play(0, Finish())
    day.send("debrief", game=CARDS, length=15, table=1)
    day.next_until("last round")
    assert day.read(lambda workshop: timer_of(workshop.id).left) > 50 * 60
    day.next_until("What happened")
    debrief = day.read(lambda workshop: leading.under_way(workshop.id))
    assert (debrief.scope, debrief.length) == ("game", 40)


def test_back_leaves_an_aside_for_the_question(app, coach):
    day = prepared(app, coach, "ninety-minutes")
    day.next_until("What happened")
    day.next()
    day.send("debrief/show/map")
    day.back()
    assert day.scene() == {"name": "question", "step": 1}


def test_with_no_agenda_next_ends_reveals_and_debriefs_the_game(day):
    assert day.bar("next") is None
    day.seat(CARDS, 8, 1)
    day.send(f"seating/{CARDS}/open")
    day.play(0, EndRound())
    assert day.next_until("What happened")[-2:] == ["Reveal the result: Table 1", "Next: Debrief"]
    day.next_until("Finish")
    day.next()
    assert day.bar("next") is None


def test_a_seated_consultant_runs_the_table_once_the_coach_agrees(app, coach):
    day = prepared(app, coach, "deciding", medium="phones")
    day.invite(12)
    day.next_until("Briefing")
    names = day.read(lambda w: {seat.host: seat.participant.name for seat in w.tables[0].seats})
    consultant, player = (join(app, day.id, names[hosts]) for hosts in (True, False))
    assert player.post(f"/me/{day.id}/host").status_code == 403
    consultant.send(f"/me/{day.id}/host")
    assert consultant.get("/t/1/chefs").status_code == 403
    assert "will see every role" in day.page("mirror")
    day.send("consent", request="passes-3", agreed=1)
    assert consultant.get("/t/1/chefs").status_code == 200


def test_one_press_too_many_shows_nobody_a_role(app, coach):
    day = prepared(app, coach, "deciding", medium="phones")
    day.invite(12)
    day.next_until("Hand out the roles")
    assert [day.next(), day.next()][1] == "Announce the last 2 minutes"
    assert [status.over for status in day.statuses()] == [False]
    assert day.read(lambda workshop: timer_of(workshop.id).left) <= 120


def test_a_closing_that_back_left_resumes_with_its_answers(app, coach):
    day = prepared(app, coach, "ninety-minutes")
    day.next_until("Close and reveal")
    day.send("ratings/1", **{"hands-4": 3})
    day.back(), day.back()
    assert day.next_until("Close and reveal") == ["Decide on actions", "Next: Closing"]
    assert day.read(lambda w: [sum(each.counts) for each in ratings.ratings_of(w.id)]) == [3]


def test_a_game_that_back_left_resumes_its_clock(app, coach):
    day = prepared(app, coach, "ninety-minutes")
    day.next_until("last round")
    day.play(0, EndRound())
    day.back(), day.next()
    first_move = day.read(lambda workshop: log_of(workshop.tables[0]).steps[1].at)
    assert agenda.present(day.steps()).started_at == first_move


def test_a_new_step_goes_before_the_closing(app, coach):
    day = prepared(app, coach, "ninety-minutes")
    day.send("agenda/steps", kind="break", game="", minutes=5)
    assert [step.kind for step in day.steps()[-2:]] == ["break", "closing"]
