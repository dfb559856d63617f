"""Entering a table afterwards: from its sheet, round by round, or from its final tableau."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product

from flask import Response, render_template, url_for

from workshop.games.contract import HOST, Phrase, Refusal
from workshop.games.entreprise import moves, paper
from workshop.games.entreprise.company import LaidCard
from workshop.games.entreprise.deck import Card, Deck
from workshop.games.entreprise.evolve import state_after
from workshop.games.entreprise.setup import ROUNDS
from workshop.games.entreprise.state import State
from workshop.games.entreprise.views import View
from workshop.live.region import Region
from workshop.plugins.entreprise.views.paper.shorthand import cards_by_family, cards_like
from workshop.plugins.entreprise.views.paper.tracking import paper_log
from workshop.store.log import play
from workshop.store.models import Table
from workshop.web import TABLE, blueprint, forms, t
from workshop.web.table import table_page

bp = blueprint(__name__, TABLE)

CELL_LENGTH = 200


@dataclass
class Cell:
    round: int
    place: int
    blank: bool = True
    # Each card, and what it was entered as during play.
    cards: list[tuple[Card, LaidCard | None]] = field(default_factory=list)
    fault: Phrase | None = None

    @property
    def name(self) -> str:
        return f"round{self.round}-{self.place}"


class SheetForm(forms.Form):
    last = forms.optional_number("paper.rounds_played", 1, ROUNDS[-1], None)
    still_playing = forms.flag("paper.still_playing")


@bp.get("/cards/<any(sheet, tableau):source>")
def page(table: Table, source: str) -> str:
    paper_log(table)
    entry = Region(draw_form, (table, source), (table.topic,))
    return table_page("entreprise/paper/afterwards_page.html", table, {"entry": entry})


def draw_form(table: Table, source: str) -> str:
    log = paper_log(table)
    context = {"log": log, "view": log.view(HOST), "families": cards_by_family(log.state.deck, t)}
    return render_template(f"entreprise/paper/{source}.html", table=table, **context)


@bp.get("/cards/sheet/cells")
def read_back(table: Table) -> str:
    """How each cell is understood, while the sheet is being typed."""
    cells = _cells(paper_log(table).state)
    return render_template("entreprise/paper/cells.html", cells=cells)


@bp.post("/cards/sheet")
def by_round(table: Table) -> Response:
    log = paper_log(table)
    cells = _cells(log.state)
    for cell in cells:
        if cell.fault:
            where = {"round": cell.round, "company": log.status.places[cell.place]}
            raise forms.Invalid(cell.name, "paper.cell_fault", why=cell.fault, **where)
    lays = [moves.Lay(c.place, card.id, c.round) for c in cells for card, _ in c.cards]
    return _enter(table, lays)


def _cells(state: State) -> list[Cell]:
    """Read the cells in order, checking each against the state that the earlier cells lead to."""
    at = product(range(1, state.rounds + 1), range(len(state.companies)))
    cells = {(round, place): Cell(round, place) for round, place in at}
    sent = forms.checked_fields({cell.name: forms.as_sent() for cell in cells.values()})
    written: list[tuple[Cell, Card]] = []
    for cell in cells.values():
        text = forms.one_line(sent[cell.name])
        cell.blank = not text
        try:
            written += [(cell, card) for card in _cards(text, state.deck)]
        except Refusal as refusal:
            cell.fault = refusal.phrase
    lays = [moves.Lay(cell.place, card.id, cell.round) for cell, card in written]
    entered = paper.already_entered(state, lays)
    for index, (cell, card) in enumerate(written):
        laid = entered.get(index)
        try:
            if laid is None:
                events = paper.decide(state, moves.Lay(cell.place, card.id, None))
                state = state_after(events, state)
            elif card.family == "team" and laid.round and cells[laid.round, cell.place].blank:
                # Either a second team, or the same one in its right round: only the coach knows.
                raise Refusal("paper.cell_second_team", card=card.name, round=laid.round)
        except Refusal as refusal:
            cell.fault = refusal.phrase
        else:
            cell.cards.append((card, laid))
    return list(cells.values())


def _cards(written: str, deck: Deck) -> list[Card]:
    if len(written) > CELL_LENGTH:
        raise Refusal("paper.cell_too_long", limit=CELL_LENGTH)
    cards = []
    for typed in map(str.strip, re.split("[,;+]", written)):
        if not typed.strip(" -–/"):  # a dash is how people write "nothing"
            continue
        hits = cards_like(typed, deck, t)
        if not hits:
            raise Refusal("paper.cell_unknown", typed=typed)
        if len(hits) > 1:
            raise Refusal("paper.cell_ambiguous", typed=typed, cards=[card.name for card in hits])
        cards += hits
    return cards


@bp.post("/cards/tableau")
def by_tableau(table: Table) -> Response:
    """Each field is a company's number of copies of a card, including those already entered."""
    view: View = paper_log(table).view(HOST)
    pairs = product(view.deck.cards, range(len(view.companies)))
    sent = forms.checked_fields({f"{card.id}-{place}": forms.as_sent() for card, place in pairs})
    cards = []
    for place, company in enumerate(view.companies):
        laid = Counter(entry.card.id for entry in company.laid)
        for card in view.deck.cards:
            name = f"{card.id}-{place}"
            count = sent[name] or str(laid[card.id])
            if count not in map(str, range(laid[card.id], card.copies + 1)):
                limits = {"low": laid[card.id], "high": card.copies}
                raise forms.Invalid(
                    name, "paper.bad_count", company=company.name, card=card.name, **limits
                )
            starting = card.id == view.deck.starting_team
            cards += [moves.Lay(place, card.id, None)] * (int(count) - starting)
    return _enter(table, cards)


def _enter(table: Table, cards: Sequence[moves.Lay]) -> Response:
    form = forms.checked(SheetForm)
    sheet = moves.EnterSheet(tuple(cards), close=not form.still_playing, last=form.last)
    play(table, sheet, forms.sent_prompt())
    return forms.done(go=url_for("entreprise.tracking.page", table=table))
