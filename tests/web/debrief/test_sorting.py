import re

import pytest

WIP = "We have 23 projects open for 14 people"


@pytest.fixture(autouse=True)
def debrief(desk):
    desk.start()


def present(desk):
    return int(re.search(r'id="sorting-(\d+)"', desk.page("/debrief/sort"))[1])


def refusal(desk, path, **fields):
    response = desk.post(path, **fields)
    assert response.status_code == 422
    return response.text


def test_the_most_voted_note_comes_first_and_mere_words_last(desk):
    word, old, voted = desk.note("Lost"), desk.note(WIP), desk.note("Nobody dares to say no here")
    desk.note("Already tied to something", practice="slack")
    desk.note("For my eyes only, this one", private=1)
    desk.vote({voted: 2})
    order = []
    for _ in range(3):
        order.append(present(desk))
        desk.send(f"/debrief/sort/{order[-1]}")
    assert order == [voted, old, word]
    assert "Everything is sorted" in desk.page("/debrief/sort")


def test_decisions_are_undone_one_by_one_with_the_notes_that_had_the_same_words(desk):
    first, _, last = desk.note(WIP), desk.note(WIP.upper()), desk.note("Back at two")
    desk.send(f"/debrief/sort/{first}", practice="limit-wip")
    desk.send(f"/debrief/sort/{last}")
    assert desk.links() == [(0, ["limit-wip"]), (0, ["limit-wip"]), (0, [])]
    for note in (last, first):
        desk.coach.send(re.search(r'action="([^"]*/undo)"', desk.page("/debrief/sort"))[1])
        assert present(desk) == note
    assert desk.links() == [(0, [])] * 3


def test_a_second_key_on_the_same_note_changes_nothing(desk):
    note = desk.note(WIP)
    desk.send(f"/debrief/sort/{note}", practice="limit-wip")
    assert desk.post(f"/debrief/sort/{note}", practice="slack").status_code == 409
    assert desk.links() == [(0, ["limit-wip"])]


def test_an_undo_never_takes_links_that_were_edited_since(desk):
    note = desk.note(WIP)
    desk.send(f"/debrief/sort/{note}", practice="limit-wip")
    desk.send(f"/notes/{note}", text=WIP, practice="slack")
    assert desk.post(f"/debrief/sort/{note}/undo").status_code == 409
    assert desk.links() == [(0, ["slack"])]


def test_another_practice_is_found_by_the_start_of_its_words_or_refused_with_the_reason(desk):
    path = f"/debrief/sort/{desk.note(WIP)}"
    assert "No practice is called “yoga”" in refusal(desk, path, name="yoga")
    assert "Several practices match" in refusal(desk, path, name="product")
    desk.send(path, name="PSYCH saf")
    assert desk.links() == [(0, ["psychological-safety"])]


def test_an_event_is_ticked_and_unticked_without_leaving_the_note(desk):
    table = desk.table_in_play()
    note = desk.note("Pixel went for pair programming straight away")
    assert f'value="{table}:2"' in desk.page("/debrief/sort")
    desk.send(f"/notes/{note}/link", event=f"{table}:2")
    assert (desk.links(), present(desk)) == ([(1, [])], note)
    desk.send(f"/notes/{note}/link", event=f"{table}:2", off=1)
    assert desk.links() == [(0, [])]


def test_sorting_is_offered_before_a_vote_and_before_the_report(desk):
    note = desk.note(WIP)
    offered = [
        "1 note is tied to no practice" in desk.page(p) for p in ("/debrief/vote", "/report")
    ]
    assert offered == [True, True]
    desk.send(f"/debrief/sort/{note}")
    assert "tied to no practice" not in desk.page("/report")


def test_the_room_sees_the_chosen_note_with_its_candidates_then_the_next(desk):
    desk.note("We ship twice a year and it hurts every time")
    chosen = desk.note(WIP)
    desk.send("/debrief/sort/show", note=chosen)
    assert present(desk) == chosen
    assert re.search(f"{WIP}.*Limit work in progress.*Cap how many", desk.projected(), re.S)
    assert f"/debrief/sort/{chosen}" in desk.page("/mirror")
    desk.send(f"/debrief/sort/{chosen}", practice="limit-wip")
    assert "We ship twice a year" in desk.projected()


def test_notes_that_are_alike_are_proposed_as_a_group(desk):
    texts = ("Too many projects open at once", "Lunch was good", "too many open projects for us")
    a, _, c = map(desk.note, texts)
    ticked = re.findall(r'name="note" value="(\d+)" checked', desk.page("/debrief/sort"))
    assert ticked == [str(a), str(c)]


def test_themes_are_voted_on_and_head_the_report(desk):
    a, b, c = desk.note(WIP, practice="limit-wip"), desk.note("Fear"), desk.note("Silence")
    desk.send("/debrief/themes", name="Spinning plates", note=[a])
    desk.send("/debrief/themes", name="We keep quiet", note=[b])
    desk.send("/debrief/themes", name="we keep QUIET", note=[c])
    plates, quiet = (note.id for note in desk.notes() if note.kind == "theme")
    desk.vote({plates: 6, quiet: 2}, "themes")
    summary, _, chapter = desk.report().partition("## What was said")
    assert re.findall("^#+ (.*)", summary, re.M)[1:3] == [
        "What the room learned",
        "1. Spinning plates",
    ]
    assert "| Limit work in progress | 1 note · 6 dots in the vote |" in chapter
    assert re.findall("^### (.*)", chapter, re.M) == ["Spinning plates", "We keep quiet"]


def test_a_theme_holds_shared_notes_only_and_comes_back_from_the_bin(desk):
    secret, said = desk.note("Secret", private=1), desk.note("Said")
    assert "Tick at least one" in refusal(desk, "/debrief/themes", name="Fears", note=[secret])
    desk.send("/debrief/themes", name="Fears", note=[secret, said])
    theme = desk.notes()[-1].id
    desk.send(f"/notes/{theme}/delete")
    assert ("Fears" in desk.report(), "Said" in desk.report()) == (False, True)
    assert "Fears" in desk.page("/notes?shelf=deleted")
    desk.send(f"/notes/{theme}/restore")
    desk.send(f"/debrief/themes/{theme}", name="Worries")
    assert "Worries" in desk.report()
    desk.send(f"/debrief/themes/leave/{said}")
    assert "Worries" not in desk.report()
