"""One line that takes an entry for any paper table: "lynx devops", "2 end", "undo"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import wtforms
from flask import g, render_template
from flask.typing import ResponseReturnValue

from workshop.content.texts import TRANSLATORS
from workshop.content.typography import plain
from workshop.games.contract import ROOM, Phrase, Refusal, phrase
from workshop.games.entreprise import moves
from workshop.plugins.entreprise.views.paper.shorthand import cards_like, closeness, closest
from workshop.plugins.entreprise.views.paper.tracking import is_paper
from workshop.store.log import Stale, log_of, play, undo
from workshop.store.models.table import Table
from workshop.store.models.workshop import Workshop
from workshop.web import forms, rate_limit
from workshop.web.access import CONSOLE, blueprint
from workshop.web.language import t

bp = blueprint(__name__, CONSOLE)

SUGGESTIONS = 6


class TypedForm(wtforms.Form):
    entry = forms.line("paper.typed", required=False, limit=200)
    # The table whose page it is typed on, if any.
    table = forms.optional_id()
    mirrored = forms.flag()
    form_key = forms.line(required=False)


@dataclass(frozen=True)
class Reading:
    table: Table
    move: moves.Move | None  # None is an undo
    label: Phrase


def readings(typed: str, tables: Sequence[Table]) -> list[Reading]:
    """What the line could mean. Who comes before what, or after it."""
    words = plain(typed).split()
    cuts = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(len(words))]
    scored = [
        found
        for table in tables
        for left, right in cuts
        for who, what in ((left, right), (right, left))
        for found in _read(table, who, what)
    ]
    return list({(one.table.id, one.move): one for one in closest(scored)}.values())


def _read(table: Table, who: str, what: str) -> Iterator[tuple[Reading, int]]:
    view = log_of(table).view(ROOM)
    if not who or _calls(who, table):
        if _is_word(what, "paper.word_end") and view.phase == "playing":
            label = phrase("paper.typed_end", table=table.name, round=view.round)
            yield Reading(table, moves.EndRound(), label), 9
        if _is_word(what, "paper.word_undo"):
            yield Reading(table, None, phrase("paper.typed_undo", table=table.name)), 9
    first, _, rest = who.partition(" ")
    for place, company in enumerate(view.companies):
        fit = closeness(who, company.name)
        if rest and _calls(first, table):
            fit = max(fit, closeness(rest, company.name))
        for card in cards_like(what, view.deck, t) if fit else ():
            label = phrase(
                "paper.typed_lay", table=table.name, company=company.name, card=card.name
            )
            # A finished table takes corrections, but never in place of one that is playing.
            yield Reading(table, moves.Lay(place, card.id), label), fit + 3 * (view.phase != "over")


def _calls(typed: str, table: Table) -> bool:
    # "1" is not the start of "Table 12".
    return (
        typed in plain(table.name).split() if typed.isdigit() else closeness(typed, table.name) > 0
    )


def _is_word(typed: str, key: str) -> bool:
    return any(typed == each(key) for each in TRANSLATORS)


def _meant(workshop: Workshop, form: TypedForm) -> list[Reading]:
    if form.mirrored:
        g.lang = workshop.language
    tables = [t for t in workshop.tables if form.table in (None, t.id) and is_paper(t)]
    meant = readings(form.entry, tables)
    # Under the projector's picture, the table on show needs no naming.
    shown = workshop.scene.get("table") if form.mirrored else None
    return [reading for reading in meant if reading.table.id == shown] or meant


@bp.get("/tracking/typed")
def suggest(workshop: Workshop) -> str:
    meant = _meant(workshop, forms.checked(TypedForm))
    return render_template("entreprise/paper/readings.html", readings=meant[:SUGGESTIONS])


@bp.post("/tracking/typed")
def enter(workshop: Workshop) -> ResponseReturnValue:
    form = forms.checked(TypedForm)
    # The line names no prompt, as it serves every table: its key makes it count once.
    key = "typed", form.form_key
    if form.form_key and rate_limit.in_last_minute(key):
        raise Stale
    meant = _meant(workshop, form)
    if not meant:
        raise forms.Invalid("entry", "paper.typed_unknown")
    if len(meant) > 1:
        one_table = len({reading.table for reading in meant}) == 1
        why = "paper.typed_ambiguous" if one_table else "paper.typed_which_table"
        raise forms.Invalid("entry", why, n=len(meant))
    table, move = meant[0].table, meant[0].move
    if move:
        play(table, move)
    elif step := log_of(table).undoable:
        undo(table, step.number)
    else:
        raise Refusal("paper.nothing_to_undo")
    response = forms.done(t.say(meant[0].label))
    rate_limit.count(key)
    return response
