"""The print kit's page, and each of its pieces."""

from io import BytesIO

import wtforms
from flask import abort, render_template, send_file
from flask.typing import ResponseReturnValue

from workshop.content.texts import LANGUAGES, Translator
from workshop.content.typography import plain
from workshop.exports import typesetting
from workshop.exports.kit import chefs, entreprise, guides
from workshop.exports.kit.pieces import PAPERS, Cards, Piece, as_pdf
from workshop.games.chefs import roles
from workshop.games.contract import ROOM, Refusal
from workshop.games.entreprise.game import GAME as CARD_GAME
from workshop.games.entreprise.setup import COMPANIES, ROUNDS, USUAL_ROUNDS
from workshop.games.registry import PACKAGES
from workshop.store.decks import deck_choices, deck_of
from workshop.store.log import log_of
from workshop.store.models.deck import HouseDeck
from workshop.store.models.setting import keep_setting, setting
from workshop.store.models.table import Table
from workshop.web import forms
from workshop.web.doors import LAPTOP, TABLE, found, screen
from workshop.web.language import lang, t

bp = screen("printing", LAPTOP)
at_table = screen("kit", TABLE)

USUAL_PLAYERS = 15


class PaperForm(wtforms.Form):
    paper = forms.choice("kit.paper", PAPERS)


class DeckForm(wtforms.Form):
    deck = forms.optional_id()
    backs = forms.flag("kit.backs")


class SheetForm(DeckForm):
    companies = forms.number("kit.companies", COMPANIES[0], COMPANIES[-1])
    rounds = forms.number("kit.rounds", ROUNDS[0], ROUNDS[-1])


class DealForm(wtforms.Form):
    players = forms.number("kit.players", roles.FEWEST_PLAYERS, roles.MOST_PLAYERS)
    bosses = forms.optional_number("kit.bosses", 1, roles.MOST_PLAYERS, None)
    specials = forms.several_as_sent()
    backs = forms.flag("kit.backs")


class LanguageForm(wtforms.Form):
    language = forms.preference(LANGUAGES, None)


@bp.get("/library/kit")
def page() -> str:
    return render_template(
        "kit/page.html",
        paper=paper(),
        has_pdf=typesetting.available(),
        decks=deck_choices(),
        deck=forms.checked(DeckForm).deck,
        companies=COMPANIES,
        rounds=ROUNDS,
        usual_rounds=USUAL_ROUNDS,
        roles=roles,
        players=USUAL_PLAYERS,
        deal=roles.suggested_deal(USUAL_PLAYERS),
        summary=deal_summary(roles.suggested_deal(USUAL_PLAYERS), USUAL_PLAYERS),
    )


@bp.get("/library/kit/deal")
def deal_fields() -> str:
    deal, players = asked_deal()
    summary = deal_summary(deal, players)
    return render_template("kit/deal.html", roles=roles, deal=deal, summary=summary)


@bp.post("/library/kit/paper")
def choose_paper() -> ResponseReturnValue:
    keep_setting("paper", forms.checked(PaperForm).paper)
    return forms.done(t("kit.paper_kept"))


@bp.get("/library/kit/cards")
def cards() -> ResponseReturnValue:
    form = forms.checked(DeckForm)
    deck = deck_of(form.deck)
    house = None if form.deck is None else found(HouseDeck, form.deck)
    name, author = (house.name, house.author) if house else ("", "")
    return sent(
        entreprise.cards(deck, asked_language(), backs=form.backs, house=name, author=author)
    )


@bp.get("/library/kit/sheet")
def blank_sheet() -> ResponseReturnValue:
    form = forms.checked(SheetForm)
    companies = [""] * form.companies
    deck = deck_of(form.deck)
    return sent(entreprise.sheet(deck, asked_language(), companies, form.rounds))


@bp.get("/library/kit/roles")
def role_cards() -> ResponseReturnValue:
    return sent(chefs.cards(*asked_deal(), asked_language(), backs=forms.checked(DealForm).backs))


@bp.get("/library/kit/script")
def script() -> ResponseReturnValue:
    deal, players = asked_deal()
    return sent(
        chefs.script_and_log(asked_language(), roles.deck_for(deal, players), [""] * players)
    )


@bp.get("/library/kit/aids/<game_id>")
def aid(game_id: str) -> ResponseReturnValue:
    if game_id == CARD_GAME.id:
        return sent(entreprise.aid(deck_of(forms.checked(DeckForm).deck), asked_language()))
    return sent(chefs.aid(asked_language())) if game_id in PACKAGES else abort(404)


@bp.get("/library/kit/guides/<game_id>")
def guide(game_id: str) -> ResponseReturnValue:
    return sent(guides.guide(game_id, asked_language())) if game_id in PACKAGES else abort(404)


@at_table.get("/print")
def sheet(table: Table) -> ResponseReturnValue:
    """What this table fills in by hand, made from what the room knows."""
    log, spoken = log_of(table), table.workshop.t
    view, names = log.view(ROOM), log.status.places
    if table.game == CARD_GAME.id:
        return sent(entreprise.sheet(view.deck, spoken, names, view.rounds, table.name))
    # Before the deal, neither the roles nor the seats are settled.
    blanks = [""] * roles.MOST_PLAYERS
    return sent(chefs.script_and_log(spoken, view.deck or roles.ROLES, names or blanks, table.name))


def asked_deal() -> tuple[roles.Deal, int]:
    """With no number of bosses, the suggested deal."""
    form = forms.checked(DealForm)
    players = form.players
    if form.bosses is None:
        return roles.suggested_deal(players), players
    specials = tuple(role for role in roles.SPECIALS if role in form.specials)
    return roles.Deal(form.bosses, specials), players


def deal_summary(deal: roles.Deal, players: int) -> str | Refusal:
    try:
        deck = roles.deck_for(deal, players)
    except Refusal as refusal:
        return refusal
    return t("kit.deal", members=deck.count("member"), n=len(deck))


def paper() -> str:
    return setting("paper") or PAPERS[0]


def asked_language() -> Translator:
    return Translator(forms.checked(LanguageForm).language or lang())


def sent(piece: Piece) -> ResponseReturnValue:
    if not typesetting.available():
        template = "kit/cards.html" if isinstance(piece, Cards) else "kit/document.html"
        return render_template(template, piece=piece)
    title = piece.title if isinstance(piece, Cards) else f"{piece.kicker} {piece.title}"
    name = f"{plain(title).replace(' ', '-')}.pdf"
    return send_file(BytesIO(as_pdf(piece, paper())), "application/pdf", download_name=name)
