"""The coach's words and lessons, in the Report tab."""

import re

from workshop.store import limits


def listed(desk):
    return re.findall(r'<li id="lesson-(.*?)"', desk.page("/report/lessons"))


def edition(desk):
    return re.search(r'live-edition" data-slot><span hidden>(\d+)', desk.page("/report"))[1]


def test_the_goal_is_asked_when_preparing_and_a_form_without_it_erases_nothing(coach):
    fields = {"title": "Example", "date": "2026-03-04", "language": "en"}
    url = coach.send("/workshops", **fields, goal="Ship sooner")
    coach.send(f"{url}settings", **fields)
    coach.send(f"{url}report/words", reading="They know")
    coach.send(f"{url}report/words", request="Come")
    preview = coach.page(f"{url}report/preview/brief")
    assert all(words in preview for words in ("Ship sooner", "They know", "Come"))
    coach.send(f"{url}report/words", goal="")
    assert "The goal" not in coach.page(f"{url}report/preview/brief")


def test_the_coach_chooses_orders_and_titles_the_lessons_and_can_go_back_to_the_votes(desk):
    desk.note("We never stop", practice="slack")
    desk.note("Too much at once", practice="limit-wip")
    bare = f"note-{desk.note('meetings!!')}"
    proposed = ["practice-slack", "practice-limit-wip"]
    assert listed(desk) == proposed and bare in desk.page("/report/lessons/material")
    desk.send("/report/lessons/title", lesson="practice-limit-wip", title="Start less")
    desk.send("/report/lessons", lesson=bare)
    for _ in range(2):  # a double tap
        desk.send("/report/lessons/order", lesson="practice-limit-wip", later=bare)
    desk.send("/report/lessons/remove", lesson="practice-slack")
    desk.note("A later note changes nothing", practice="devops")
    assert listed(desk) == [bare, "practice-limit-wip"]
    assert "### 2. Start less" in desk.report()
    desk.send("/report/lessons/reset")
    assert listed(desk) == [*proposed, "practice-devops"]


def test_a_private_note_is_no_lesson_and_their_number_has_a_limit(desk):
    secret = desk.note("Secret", private=1)
    assert "Secret" not in desk.page("/report/lessons/material")
    assert desk.post("/report/lessons", lesson=f"note-{secret}").status_code == 409
    for n in range(limits.LESSONS + 1):
        answer = desk.post("/report/lessons", lesson=f"note-{desk.note(f'Note {n}')}")
    assert "12 lessons at most" in answer.text and len(listed(desk)) == limits.LESSONS


def test_the_tab_says_what_the_brief_leaves_out(desk):
    assert "leaves to the full report" not in desk.page("/report")
    desk.send("/report/words", recommendations="Start less.\n" * 300)
    assert "leaves to the full report the end of “Your recommendations”" in desk.page("/report")


def test_the_preview_hears_of_each_change_made_elsewhere_and_of_no_open_rating(desk):
    seen = [edition(desk)]
    for path, fields in [
        ("/notes", {"text": "New"}),
        ("/notes/1", {"text": "New", "practice": "slack"}),
        ("/debrief/actions", {"text": "Try"}),
        ("/report/words", {"reading": "They know"}),
    ]:
        desk.send(path, **fields)
        seen.append(edition(desk))
    assert len(set(seen)) == len(seen)
    desk.send("/ratings")
    desk.send("/ratings/1", **{"hands-4": 3})
    assert edition(desk) == seen[-1]
    desk.send("/ratings/1", **{"hands-4": 3}, close=1)
    assert edition(desk) != seen[-1]
