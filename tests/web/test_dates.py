import pytest


@pytest.mark.parametrize("date", ["0027-03-01", "2207-03-01", "20277-03-01"])
def test_a_date_outside_the_stated_range_is_refused(desk, coach, date):
    for reply in (
        desk.post("/debrief/actions", text="Pair", due=date),
        desk.post("/settings", title="Day", date=date, language="en"),
    ):
        assert reply.status_code == 422
        assert "from 2000 to 2099" in reply.text
