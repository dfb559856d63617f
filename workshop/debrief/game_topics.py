"""The cards, roles and steps that lead to a practice, by name."""

from workshop.content.practices import practices
from workshop.games.contract import Phrase, Words
from workshop.plugin import plugins


def topics_of(practice_id: str) -> dict[str, list[Words | Phrase]]:
    """By the game's title. The coach's own practices have none."""
    topics = practices()[practice_id].topics if practice_id in practices() else ()
    by_title = {each.rules.title: each.debriefing.topic_names() for each in plugins().values()}
    return {
        title: found
        for title, names in by_title.items()
        if (found := [names[topic] for topic in topics if topic in names])
    }
