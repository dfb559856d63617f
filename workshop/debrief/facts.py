"""A guide's questions, filled with what happened in this room. Each game's facts are in games/."""

from collections.abc import Sequence

from workshop.content.guides import Question
from workshop.content.texts import Translator
from workshop.debrief.games import Events, Facts, debriefed


def facts_of(game_id: str, logs: Sequence[Events]) -> Facts:
    """What is known of one table, or of several together. An unknown fact is left out."""
    started = [log for log in logs if log]
    return debriefed(game_id).facts(started) if started else {}


def ask(question: Question, facts: Facts, t: Translator) -> str:
    """The first filled form whose facts are all known, or else the plain one."""
    said = {name: t.say(fact) for name, fact in facts.items()}
    for form in question.filled:
        try:
            return t.say(form).format_map(said)
        except KeyError:
            continue
    return t.say(question.plain)
