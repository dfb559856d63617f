"""A game's guide, as a document to print."""

from collections.abc import Iterable, Sequence
from typing import Literal

from workshop.content.guides import PAUSE, Advice, Phase
from workshop.content.texts import Translator
from workshop.exports.kit.pieces import Block, Document, Grid, Items, Text
from workshop.games.contract import Words
from workshop.plugin import Plugin


def guide(plugin: Plugin, t: Translator) -> Document:
    game, written = plugin.rules, plugin.guide
    timing = [[t("library.minutes", n=slot.minutes), t.say(slot.what)] for slot in written.timing]
    blocks = (
        Text("heading", t("library.section_prepare")),
        _bullets(written.aims, t, t("library.aims")),
        _bullets(written.materials, t, t("library.materials")),
        Text("subheading", t("library.timing")),
        Grid(
            "table", (), [*timing, [t("library.any_length"), t("library.section_debrief")]], (1, 5)
        ),
        Text("heading", t("library.section_care")),
        *_advice(written.care, t),
        Text("heading", t("library.section_briefing")),
        *(Text("speech", t.say(paragraph)) for paragraph in written.briefing),
        Text("heading", t("library.section_watch")),
        _bullets(written.watch, t),
        Text("page", t("library.section_debrief")),
        *_phases(written.phases, t),
        Text("heading", t("library.pause", n=PAUSE)),
        Text("paragraph", t("library.pause_line")),
        *_phases(written.pause, t, "subheading"),
        Text("heading", t("library.section_help")),
        *_advice(written.help, t),
        Text("heading", t("library.section_limits")),
        *_advice(written.limits, t),
    )
    return Document(t("library.guide"), t.lang, t.say(game.credit), game.title, "book-open", blocks)


def _bullets(items: Iterable[Words], t: Translator, lead: str = "") -> Items:
    return Items("bullets", [t.say(item) for item in items], lead)


def _advice(pieces: Sequence[Advice], t: Translator) -> list[Text]:
    return [Text("paragraph", t.say(advice.text), t.say(advice.title)) for advice in pieces]


def _phases(
    phases: Sequence[Phase], t: Translator, level: Literal["heading", "subheading"] = "heading"
) -> list[Block]:
    blocks: list[Block] = []
    for number, phase in enumerate(phases, 1):
        paces = [
            [
                t("kit.pace", n=pace.minutes, length=length),
                t(f"library.grouping_{pace.grouping}"),
                t.say(pace.how),
            ]
            for length, pace in phase.pace.items()
        ]
        blocks += [
            Text(level, f"{number}. {t.say(phase.name)}"),
            Text("speech", t.say(phase.script)),
            Text("question", t.say(phase.question.plain)),
            Grid("table", (), paces, (3, 3, 12)),
            _bullets((spare.plain for spare in phase.spares), t, t("library.spares")),
            _bullets(phase.hints, t, t("library.hints")),
        ]
    return blocks
