"""Seating for Mon Entreprise Agile: a few small groups at a table, for a set number of rounds."""

import secrets
from collections.abc import Iterator, Sequence

from workshop.games.entreprise.setup import COMPANIES, ROUNDS, SUGGESTED_ROUNDS, Settings
from workshop.plugin import SeatingRules
from workshop.plugins.entreprise.decks.storage import deck_of
from workshop.room.opening import rounds_for
from workshop.room.seating import Shape
from workshop.room.seats import Seating
from workshop.room.timing import Length
from workshop.web import forms


class OptionsForm(forms.Form):
    on_phones = forms.added_flag()
    but_on_paper = forms.several_as_sent()  # the indexes of the tables that stay on paper
    rounds = forms.optional_number("card_seating.rounds", ROUNDS[0], ROUNDS[-1], None)
    same_deal = forms.flag("card_seating.same_deal")
    simultaneous = forms.flag("cards.simultaneous")
    deck = forms.optional_id()


def settings(seating: Seating, tables: Sequence[Sequence[str]]) -> Iterator[Settings]:
    form, shared_seed = forms.checked(OptionsForm), secrets.randbits(63)
    on_phones = seating.workshop.medium == "phones" if form.on_phones is None else form.on_phones
    for number, companies in enumerate(tables):
        yield Settings(
            deck_of(form.deck),
            tuple(companies),
            form.rounds or rounds_for(seating, len(companies)),
            on_paper=not on_phones or str(number) in form.but_on_paper,
            seed=shared_seed if form.same_deal else secrets.randbits(63),
            simultaneous=form.simultaneous,
        )


def moves_a_round(groups: int) -> float:
    """Each group picks an activity, in which about nine groups in ten have something to do."""
    return groups * (1 + 0.9 * groups)


SEATING = SeatingRules(
    shape=Shape(groups=COMPANIES, group_size=range(1, 4), best=range(8, 13), hosted=False),
    options="entreprise/seating_options.html",
    settings=settings,
    length=Length(ROUNDS, SUGGESTED_ROUNDS, moves_a_round),
    table_name="card_seating.table_name",
    group_names="cards.names",
    advice="card_seating.empty_groups",
)
