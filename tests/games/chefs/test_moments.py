import pytest

from tests.helpers.chefs.games import on_paper, written
from workshop.content.texts import english
from workshop.games.chefs import moves as m
from workshop.games.chefs.moments import KINDS, moments

PLAIN = "B1 B2 E1 E2 E3 E4 E5 E6"
QUIET = {"dismiss": None}
ELECTED = [QUIET, {"elect": "E1"}]


def told(game):
    return {moment.kind: english.say(moment.text) for moment in moments(game.log) if moment.text}


def asked(game):
    return {moment.kind for moment in moments(game.log) if moment.text is None}


# Kind, added roles, the opening moves, then how it appears, and how it nearly does.
CASES = [
    ("team-expelled", "", [QUIET], [{"expel": "E1"}], [{"expel": "B1"}]),
    ("coach-expelled", "Coach", [{"probe": "E1"}, QUIET], [{"expel": "Coach"}], [{"expel": "E1"}]),
    ("coach-unheard", "Coach", [{"probe": "B1"}, QUIET], [{"expel": "E1"}], [{"expel": "B2"}]),
    (
        "coach-unheard",
        "Coach",
        [{"probe": "B1"}],
        [{"dismiss": "E2"}, {"expel": None}],
        [{"dismiss": "Coach"}, {"expel": None}],
    ),
    ("blame", "Manager", [{"dismiss": "Manager"}], [{"blame": "E1"}], [{"blame": "B1"}]),
    (
        "director-weight",
        "",
        ELECTED,
        [{"vote": {"E1": "E2", "E3": "E4"}}],
        [{"vote": {"E1": "E2", "E5": "E2", "E3": "E4"}}],
    ),
    ("boss-director", "", [QUIET], [{"elect": "B1"}], [{"elect": "E1"}]),
    ("influence", "PM", [{"dismiss": "E1"}], [{"influence": {"save": True}}], [{"influence": {}}]),
    ("influence", "PM", [QUIET], [{"influence": {"expel": "B1"}}], [{"influence": {}}]),
    (
        "secretary-caught",
        "Secretary",
        [],
        [{"dismiss": "E1", "caught": True}],
        [{"dismiss": "Secretary"}],
    ),
    ("pair-left", "Evangelist", [{"pair": ["E1", "E2"]}], [{"dismiss": "E1"}], [{"dismiss": "E3"}]),
    ("mixed-pair", "Evangelist", [], [{"pair": ["B1", "E1"]}], [{"pair": ["B1", "B2"]}]),
    (
        "no-say",
        "",
        [{"dismiss": "E1"}, {"expel": None}, {"dismiss": "E2"}],
        [{"expel": None}, {"dismiss": "E3"}],
        [{"expel": "E3"}],
    ),
    (
        "tie",
        "",
        [QUIET],
        [{"vote": {"E1": "E2", "E2": "E1"}}],
        [{"vote": {"E1": "E2", "E2": "E1", "E3": "E1"}}],
    ),
    ("no-show", "", [], [{"no_show": True}], [QUIET]),
]
SECRET = {"coach-unheard", "boss-director", "influence", "secretary-caught", "mixed-pair"}


def test_every_kind_has_a_case():
    assert {case[0] for case in CASES} == set(KINDS)


@pytest.mark.parametrize(
    ("kind", "roles", "start", "hit", "miss"), CASES, ids=lambda v: str(v)[:16]
)
def test_a_moment_appears_when_it_happened_and_not_in_a_near_miss(kind, roles, start, hit, miss):
    def played(moves):
        return written(f"{PLAIN} {roles}", *start, *moves, director="director" in kind)

    def ended(game):
        return game if game.state.over else game.do(m.Stop())

    assert (kind in told(played(hit))) == (kind not in SECRET)
    assert kind in told(ended(played(hit)))
    assert kind not in told(ended(played(miss)))


def test_a_landslide_is_told_with_its_numbers_and_outranks_a_close_vote():
    close = {"vote": {"E1": "E2", "E3": "E2", "E2": "E1"}}
    wide = {"vote": {"B1": "E1", "B2": "E1", "E3": "E1", "E4": "E1", "E1": "B1"}}
    assert "votes out of" not in told(written(PLAIN, QUIET, close))["team-expelled"]
    game = written(PLAIN, QUIET, close, QUIET, wide)
    assert "4 votes out of 5 expelled E1" in told(game)["team-expelled"]


def test_a_question_is_asked_only_when_the_log_lacks_the_detail():
    counted = written(PLAIN, *ELECTED, {"vote": {"E1": "E2"}}, director=True)
    declared = written(PLAIN, *ELECTED, {"expel": "E2"}, director=True)
    assert asked(counted.do(m.Stop())) == set()
    assert asked(declared) == {"tie", "director-weight"}


def test_five_kinds_come_from_a_paper_log_and_secret_questions_wait_for_its_end():
    game = on_paper().do(
        *(m.NoteDeparture(place, place + 1, "copil") for place in range(3)),
        m.NoteDeparture(3, 1, "vote", "member"),
        m.NoteDeparture(4, 2, "vote", "coach"),
        m.NoteDeparture(5, 2, "partner", "manager"),
        m.NoteDeparture(6, 2, "blame", "member"),
    )
    assert set(told(game)) == {"no-say", "team-expelled", "coach-expelled", "pair-left", "blame"}
    assert not asked(game) & SECRET
    assert asked(game.do(m.NoteEnding("bosses"))) >= SECRET


def test_a_paper_departure_with_no_role_claims_nothing():
    game = on_paper().do(m.NoteDeparture(0, 1, "vote"))
    assert (told(game), "team-expelled" in asked(game)) == ({}, True)
