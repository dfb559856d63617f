import pytest

from tests.helpers.visitors import join
from workshop.debrief import ratings
from workshop.store import limits


def hands(*counts):
    return {f"hands-{mark}": n for mark, n in enumerate(counts, 1)}


def rate(desk, phone, rating=1, **fields):
    return phone.post(f"/me/{desk.id}/ratings/{rating}", **fields)


def stored(desk):
    return desk.with_workshop(lambda workshop: ratings.ratings_of(workshop.id))


@pytest.mark.parametrize(
    ("counts", "mean"), [((0, 0, 1, 4, 3), 4.3), ((2, 3, 2, 1, 0), 2.3), ((1, 0, 0, 0, 0), 1)]
)
def test_a_mean_rounds_its_half_up(counts, mean):
    assert ratings.mean(counts) == mean


def test_phones_and_hands_add_up_and_are_reported_with_their_count(app, desk):
    ana, bo = (join(app, desk.id, name) for name in ("Ana", "Bo"))
    desk.send("/ratings")
    assert "worth your time" in ana.page(f"/me/{desk.id}/")
    rate(desk, ana, mark=5, word="Useful")
    assert "already counted" in rate(desk, ana, mark=1).text
    assert "Thank you" in ana.page(f"/me/{desk.id}/")
    desk.send("/ratings/1", **hands(0, 0, 1, 1, ""), heard="useful; dense", close=1)
    assert "is closed" in rate(desk, bo, mark=1).text
    for page in (desk.projected(), desk.report()):
        assert "4 / 5" in page and "3 answers" in page
    assert "Useful ×\u00a02 · dense" in desk.report()


def test_before_the_close_no_page_tells_what_was_answered(app, desk):
    ana = join(app, desk.id, "Ana")
    desk.send("/ratings")
    rate(desk, ana, mark=1, word="dull")

    def pages():
        phone = ana.page(f"/me/{desk.id}/").partition("<body")[2]
        console = desk.page("/ratings").partition("<body")[2]
        return desk.projected(), desk.report(), phone, console

    def change(workshop):
        rating = ratings.open_rating(workshop.id)
        rating.phones, rating.words = [0, 0, 0, 0, 1], ["great"]

    before = pages()
    desk.with_workshop(change)
    assert pages() == before and "1 of 1 has answered" in before[0]


def test_what_is_stored_doesnt_depend_on_who_answered_what(app, desk):
    phones = [join(app, desk.id, name) for name in ("Ana", "Bo")]
    answers = [{"mark": 1, "word": "slow"}, {"mark": 5, "word": "fun"}]
    for number, order in enumerate((answers, answers[::-1]), 1):
        desk.send("/ratings")
        for phone, answer in zip(phones, order, strict=True):
            rate(desk, phone, number, **answer)
        desk.send(f"/ratings/{number}", close=1)
    assert [(each.phones, each.words) for each in stored(desk)] == [
        ([1, 0, 0, 0, 1], ["fun", "slow"])
    ] * 2


def test_a_statement_asked_twice_shows_its_change_and_not_before_the_close(desk):
    desk.send("/ratings", statement="I know what to change")
    desk.send("/ratings/1", **hands(2, 3, 2, 1, 0), close=1)
    assert "Ask again: “I know what to change”" in desk.page("/ratings/choices")
    desk.send("/ratings", statement="i know what to change!")
    assert "2.3 / 5" not in desk.projected()
    desk.send("/ratings/2", **hands(0, 0, 2, 5, 0), close=1)
    for page in (desk.projected(), desk.report()):
        assert all(words in page for words in ("2.3 / 5", "3.7 / 5", "Up by 1.4", "7 answers"))


def test_the_words_have_a_page_of_their_own_and_one_can_be_struck_first(app, desk):
    desk.send("/ratings")
    for name, word in (("Ana", "rude"), ("Bo", "fun")):
        rate(desk, join(app, desk.id, name), mark=4, word=word)
    desk.send("/ratings/1", close=1)
    assert "rude" not in desk.projected() and "rude" in desk.page("/ratings")
    desk.send("/ratings/1/strike", word="rude")
    desk.send("/scene/step", step=1)
    for page in (desk.projected(), desk.report()):
        assert "fun" in page and "rude" not in page


def test_one_rating_is_open_at_a_time_and_their_number_has_a_limit(desk, monkeypatch):
    monkeypatch.setattr(limits, "RATINGS", 2)
    for statement in ("", "", "Ours"):
        desk.send("/ratings", statement=statement)
    assert [each.closed for each in stored(desk)] == [True, False]
    assert "rating" not in desk.report(), "nobody answered"
    assert "Close it first" in desk.post("/ratings/1/reopen").text
    assert "limit of 2 ratings" in desk.post("/ratings", statement="More").text


def test_the_closing_step_asks_and_can_be_taken_back_and_the_end_of_the_day_closes(day, desk):
    for kind in ("welcome", "closing"):
        day.send("agenda/steps", kind=kind, game="", minutes=5)
    day.press("next")
    day.press("next")
    day.press("back")
    assert stored(desk) == []
    assert day.press("next").endswith("/ratings") and "worth your time" in desk.projected()
    desk.send("/ratings/2", **hands(0, 0, 0, 2, 0))
    for button in ("back", "next", "next"):
        day.press(button)
    assert "4 / 5" in desk.projected() and "4 / 5" in desk.report()
    day.press("back")
    assert "4 / 5" in desk.projected() and len(stored(desk)) == 1
