"""Puts what is stored into the report's words."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from workshop.content.texts import Translator
from workshop.debrief.library import Practice
from workshop.exports.report.choices import Choices
from workshop.exports.report.model import Event
from workshop.games.contract import Line
from workshop.plugin import plugin_of
from workshop.store.models import Table

# Characters that XML can't hold, and those that would reverse the direction of a line.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff\ufffe\uffff]")


def clean(typed: str) -> str:
    return UNPRINTABLE.sub("", "\n".join(typed.replace("\t", " ").splitlines())).strip()


@dataclass(frozen=True, slots=True)
class Wording:
    choices: Choices
    library: Mapping[str, Practice]

    @property
    def t(self) -> Translator:
        return self.choices.t

    def practices(self, ids: Iterable[str]) -> tuple[Practice, ...]:
        return tuple(self.library[key] for key in ids if key in self.library)

    def event(self, table: Table, line: Line, *, undone: bool = False) -> Event:
        round_name = plugin_of(table.game).debriefing.round_name
        when = self.t.say(round_name(line.round)) if line.round else ""
        text = clean(self.t.say(line.text))
        return Event(clean(table.name), line.round or None, when, text, undone)
