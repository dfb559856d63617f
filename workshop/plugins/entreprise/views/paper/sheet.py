"""Entering a table afterwards: from its sheet, round by round, or from its final tableau."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from flask import Response, render_template, url_for

from workshop.games.contract import HOST, Phrase, Refusal
from workshop.games.entreprise import moves, paper
from workshop.games.entreprise.deck import Card, Deck
from workshop.games.entreprise.evolve import state_after
from workshop.games.entreprise.setup import ROUNDS
from workshop.games.entreprise.state import State
from workshop.games.entreprise.views import View
from workshop.plugins.entreprise.views.paper.shorthand import cards_by_family, cards_like
from workshop.plugins.entreprise.views.paper.tracking import paper_log
from workshop.store.log import play
from workshop.store.models import Table
from workshop.web import TABLE, blueprint, forms, t
from workshop.web.table import table_page

bp = blueprint(__name__, TABLE)

CELL_LENGTH = 200


class Cell(NamedTuple):
    round: int
    place: int
    cards: Sequence[Card] = ()
    fault: Phrase | None = None

    @property
    def field(self) -> str:
        return f"round{self.round}-{self.place}"


class SheetForm(forms.Form):
    last = forms.number("paper.rounds_played", 1, ROUNDS[-1])
    still_playing = forms.flag("paper.still_playing")


@bp.get("/cards/<any(sheet, tableau):source>")
def page(table: Table, source: str) -> str:
    log = paper_log(table)
    context = {"log": log, "view": log.view(HOST), "families": cards_by_family(log.state.deck, t)}
    return table_page(f"entreprise/paper/{source}.html", table, {}, **context)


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
            raise forms.Invalid(cell.field, "paper.cell_fault", why=cell.fault, **where)
    return _enter(table, [moves.Lay(c.place, card.id, c.round) for c in cells for card in c.cards])


def _cells(state: State) -> list[Cell]:
    """Read the cells in order, checking each against the state that the earlier cells lead to."""
    blank = [Cell(*at) for at in product(range(1, state.rounds + 1), range(len(state.companies)))]
    sent = forms.checked_fields({cell.field: forms.as_sent() for cell in blank})
    cells = []
    for cell in blank:
        try:
            cards = _cards(forms.one_line(sent[cell.field]), state.deck)
            for card in cards:
                events = paper.decide(state, moves.Lay(cell.place, card.id, None))
                state = state_after(events, state)
        except Refusal as refusal:
            cells.append(cell._replace(fault=refusal.phrase))
        else:
            cells.append(cell._replace(cards=cards))
    return cells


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
            field = f"{card.id}-{place}"
            count = sent[field] or str(laid[card.id])
            if count not in map(str, range(laid[card.id], card.copies + 1)):
                limits = {"low": laid[card.id], "high": card.copies}
                raise forms.Invalid(
                    field, "paper.bad_count", company=company.name, card=card.name, **limits
                )
            cards += [moves.Lay(place, card.id, None)] * (int(count) - laid[card.id])
    return _enter(table, cards)


def _enter(table: Table, cards: Sequence[moves.Lay]) -> Response:
    form = forms.checked(SheetForm)
    sheet = moves.EnterSheet(tuple(cards), close=not form.still_playing, last=form.last)
    play(table, sheet, forms.sent_prompt())
    return forms.done(go=url_for("entreprise.tracking.page", table=table))
