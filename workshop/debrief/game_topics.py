"""The names of the cards, roles and steps that lead to a practice."""

from workshop.content.practices import practices
from workshop.games.contract import Phrase, Words
from workshop.plugin import plugins


def topics_of(practice_id: str) -> dict[str, list[Words | Phrase]]:
    """The practice's topic names, by game title. The coach's own practices have no topics."""
    topics = practices()[practice_id].topics if practice_id in practices() else ()
    by_title = {each.rules.title: each.debriefing.topic_names() for each in plugins().values()}
    return {
        title: matching
        for title, names in by_title.items()
        if (matching := [names[topic] for topic in topics if topic in names])
    }
