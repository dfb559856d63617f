"""`workshop score`: a company's score in Mon Entreprise Agile, line by line."""

import difflib
import json
from collections import Counter

import click

from workshop.content.texts import system_translator
from workshop.content.typography import plain
from workshop.games.contract import Refusal
from workshop.games.entreprise.deck import Card, Deck
from workshop.games.entreprise.score import score
from workshop.plugins.entreprise.content import standard_deck


@click.command("score")
@click.argument("cards", metavar="CARD...", nargs=-1, required=True)
@click.option("--hand", metavar="CARD", multiple=True, help="A card left in hand; traps count.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with `lines` and `total`.")
def command(cards: tuple[str, ...], hand: tuple[str, ...], as_json: bool) -> None:
    """Score a company from all its laid cards, the starting advergame included.

    A card goes by its id, or by its French or English name with accents optional.
    """
    deck, t = standard_deck(), system_translator()
    laid = [card_called(name, deck) for name in cards]
    held = [card_called(name, deck) for name in hand]
    check_possible(laid, held)
    result = score(laid, held)
    rows = [(t.say(line.label(deck)), line) for line in result.lines]
    if as_json:
        lines = [
            {"kind": line.kind, "label": label, "cards": line.cards, "points": line.points}
            for label, line in rows
        ]
        click.echo(json.dumps({"lines": lines, "total": result.total}, ensure_ascii=False))
        return
    total = t("card_score.total")
    width = max(len(total), *(len(label) for label, _ in rows))
    for label, line in rows:
        click.echo(f"{label:{width}}  {line.points:+4}")
    click.echo(f"{total:{width}}  {result.total:4}")


def card_called(name: str, deck: Deck) -> Card:
    by_name = {
        letters(alias): card
        for card in deck.cards
        for alias in (card.id, card.name.fr, card.name.en)
    }
    if letters(name) in by_name:
        return by_name[letters(name)]
    for close in difflib.get_close_matches(letters(name), by_name, n=1):
        raise Refusal("card_refusal.did_you_mean", card=name, close=by_name[close].id)
    raise Refusal("card_refusal.no_such_card", card=name)


def letters(name: str) -> str:
    return plain(name).replace(" ", "")


def check_possible(laid: list[Card], held: list[Card]) -> None:
    for card, count in Counter(laid).items():
        if count > 1 and card.family != "team":
            raise Refusal("card_refusal.laid_twice", card=card.name)
    for card, count in Counter(laid + held).items():
        if count > card.copies:
            raise Refusal("card_refusal.no_copy_left", card=card.name, n=card.copies)
