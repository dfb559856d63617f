"""Les petits chefs in a debrief."""

from collections.abc import Sequence

from workshop.debrief.facts import counts
from workshop.games.chefs.roles import ROLES, role_name
from workshop.games.chefs.state import state_of
from workshop.games.chefs.story import person
from workshop.games.contract import Phrase, phrase
from workshop.plugin import Debriefing, Events, Facts
from workshop.plugins.chefs.content import FOLDER

STEPS = ("director", "pair", "vote", "copil")


def facts(logs: Sequence[Events]) -> Facts:
    tables = [state_of(entry.event for entry in log) for log in logs]
    departures = [(table, left) for table in tables for left in table.departures]
    expelled = [table.shown_role(left.place) for table, left in departures if left.cause == "vote"]
    known = counts(
        players=sum(len(table.names) for table in tables),
        remaining=sum(len(table.present) for table in tables),
        departures=len(departures),
        dismissed=sum(left.cause == "copil" for _, left in departures),
        expelled=len(expelled),
        expelled_team=sum(role not in ("boss", None) for role in expelled),
    )
    # The Thief's spare cards may hold bosses, so the deck doesn't tell how many played.
    if all(table.over and None not in table.roles for table in tables):
        known |= counts(bosses=sum(table.roles.count("boss") for table in tables))
    put_out = [(table, left) for table, left in departures if left.cause != "home"]
    if len(tables) == 1 and put_out:
        table, left = put_out[0]
        known["first_out"] = person(table, left.place)
    return known


def topic_names() -> dict[str, Phrase]:
    return {
        **{role: role_name(role) for role in ROLES},
        **{step: phrase(f"chefs_debrief.topic_{step}") for step in STEPS},
    }


DEBRIEFING = Debriefing(
    guide=FOLDER / "guide.toml",
    about="chefs_debrief.about",
    round_text="chefs_debrief.iteration",
    facts=facts,
    topic_names=topic_names,
)
