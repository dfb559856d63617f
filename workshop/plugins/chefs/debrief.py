"""What Les petits chefs brings to a debrief: facts for the guide, and topics."""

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
    departures = [(table, gone) for table in tables for gone in table.departures]
    expelled = [table.shown_role(gone.place) for table, gone in departures if gone.cause == "vote"]
    values = counts(
        players=sum(len(table.names) for table in tables),
        remaining=sum(len(table.present) for table in tables),
        departures=len(departures),
        dismissed=sum(gone.cause == "copil" for _, gone in departures),
        expelled=len(expelled),
        expelled_team=sum(role not in ("boss", None) for role in expelled),
    )
    # The Thief's spare cards may hold bosses, so the deck doesn't tell how many played.
    if all(table.over and None not in table.roles for table in tables):
        values |= counts(bosses=sum(table.roles.count("boss") for table in tables))
    put_out = [(table, gone) for table, gone in departures if gone.cause != "home"]
    if len(tables) == 1 and put_out:
        table, gone = put_out[0]
        values["first_out"] = person(table, gone.place)
    return values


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
