"""Every paper table on one page, and one line for all their entries: "lynx devops", "2 end"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from flask import Response, g, render_template

from workshop.content.texts import TRANSLATORS
from workshop.content.typography import plain
from workshop.games.contract import ROOM, Phrase, Refusal, phrase
from workshop.games.entreprise import moves
from workshop.plugins.entreprise.views.paper.shorthand import cards_like, closeness, closest
from workshop.plugins.entreprise.views.paper.tracking import is_paper, tracker
from workshop.store.log import log_of, play, undo
from workshop.store.models import Table, Workshop
from workshop.web import CONSOLE, blueprint, console_page, forms, t
from workshop.web.table import last_move

bp = blueprint(__name__, CONSOLE)

SUGGESTIONS = 6


class TypedForm(forms.Form):
    entry = forms.line("paper.typed", required=False, limit=200)
    # Set when the line is typed on one table's own page.
    table = forms.optional_id()
    mirrored = forms.flag()


@dataclass(frozen=True)
class Reading:
    table: Table
    move: moves.Move | None  # None is an undo
    label: Phrase


def readings(typed: str, tables: Sequence[Table]) -> list[Reading]:
    """What the line could mean. The company or table may come before or after the action."""
    words = plain(typed).split()
    cuts = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(len(words))]
    scored = [
        candidate
        for table in tables
        for left, right in cuts
        for who, what in ((left, right), (right, left))
        for candidate in _read(table, who, what)
    ]
    return list({(best.table.id, best.move): best for best in closest(scored)}.values())


def _read(table: Table, who: str, what: str) -> Iterator[tuple[Reading, int]]:
    view = log_of(table).view(ROOM)
    if not who or _names_table(who, table):
        if _is_word(what, "paper.word_end") and view.phase == "playing":
            label = phrase("paper.typed_end", table=table.name, round=view.round)
            yield Reading(table, moves.EndRound(), label), 9
        if _is_word(what, "paper.word_undo"):
            last = last_move(log_of(table)) or phrase("paper.nothing_to_undo")
            yield Reading(table, None, phrase("paper.typed_undo", table=table.name, move=last)), 9
    first, _, rest = who.partition(" ")
    for place, company in enumerate(view.companies):
        fit = closeness(who, company.name)
        if rest and _names_table(first, table):
            fit = max(fit, closeness(rest, company.name))
        for card in cards_like(what, view.deck, t) if fit else ():
            held = card.is_trap and view.phase == "closing"
            move = moves.HoldTrap(place, card.id) if held else moves.Lay(place, card.id)
            key = "paper.typed_hold" if held else "paper.typed_lay"
            label = phrase(key, table=table.name, company=company.name, card=card.name)
            # A finished table accepts corrections, but a match at a table in play always wins.
            yield Reading(table, move, label), fit + 3 * (view.phase != "over")


def _names_table(typed: str, table: Table) -> bool:
    if typed.isdigit():  # "1" is not the start of "Table 12"
        return typed in plain(table.name).split()
    return closeness(typed, table.name) > 0


def _is_word(typed: str, key: str) -> bool:
    return any(typed == translator(key) for translator in TRANSLATORS)


def _readings_of(workshop: Workshop, form: TypedForm) -> list[Reading]:
    if form.mirrored:
        g.lang = workshop.language
    tables = [t for t in workshop.tables if form.table in (None, t.id) and is_paper(t)]
    matches = readings(form.entry, tables)
    # In mirrored mode, the table on the projector is preferred, so it need not be named.
    shown = workshop.scene.get("table") if form.mirrored else None
    return [reading for reading in matches if reading.table.id == shown] or matches


@bp.get("/tracking")
def page(workshop: Workshop) -> str:
    tables = [table for table in workshop.tables if is_paper(table)]
    regions = {f"table-{table.id}": tracker(table, coach=True, alone=False) for table in tables}
    return console_page("entreprise/paper/all.html", regions, slots=list(regions))


@bp.get("/tracking/typed")
def suggest(workshop: Workshop) -> str:
    matches = _readings_of(workshop, forms.checked(TypedForm))
    return render_template("entreprise/paper/readings.html", readings=matches[:SUGGESTIONS])


@bp.post("/tracking/typed")
def enter(workshop: Workshop) -> Response:
    form = forms.checked(TypedForm)
    matches = _readings_of(workshop, form)
    if not matches:
        raise forms.Invalid("entry", "paper.typed_unknown")
    if len(matches) > 1:
        one_table = len({reading.table for reading in matches}) == 1
        why = "paper.typed_ambiguous" if one_table else "paper.typed_which_table"
        raise forms.Invalid("entry", why, n=len(matches))
    table, move = matches[0].table, matches[0].move
    if move:
        play(table, move)
    elif step := log_of(table).undoable:
        undo(table, step.number)
    else:
        raise Refusal("paper.nothing_to_undo")
    return forms.done(t.say(matches[0].label))
