import re
from collections import Counter
from dataclasses import replace
from functools import cache
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.helpers.entreprise.decks import STANDARD, changed, copy_deck, fields
from tests.helpers.plugins import FULL_GAMES
from workshop.content.texts import LANGUAGES, Translator, english, french
from workshop.debrief.guides import guides_of
from workshop.exports import typesetting
from workshop.exports.kit import guides
from workshop.exports.kit.pieces import as_pdf
from workshop.games.chefs.roles import ROLES, SPECIALS, Deal
from workshop.games.chefs.rules import Settings as Projet
from workshop.games.contract import Words
from workshop.games.entreprise.setup import Settings
from workshop.plugins.chefs import kit as chefs
from workshop.plugins.chefs.content import script
from workshop.plugins.entreprise import kit as entreprise
from workshop.plugins.entreprise.content import standard_deck
from workshop.store.database import db
from workshop.store.log import open_table
from workshop.store.models import Workshop

needs_typst = pytest.mark.skipif(not typesetting.available(), reason="no typst on this platform")

DECK = standard_deck()
SIZES = {"a4": (595, 842), "letter": (612, 792)}
PIECES = (
    *("cards?backs=1", "sheet?companies=2&rounds=24", "roles?players=8", "script?players=24"),
    *(f"{kind}/{game}" for kind in ("aids", "guides") for game in FULL_GAMES),
)


def squeezed(text):
    return re.sub(r"[\s\u200b\xad]", "", text).casefold()


def pages_of(pdf):
    return PdfReader(BytesIO(pdf)).pages


@cache
def words_of(pdf):
    return squeezed("".join(page.extract_text() for page in pages_of(pdf)))


def missing(pdf, *texts):
    words = words_of(pdf)
    return [text for text in texts if squeezed(text) not in words]


def table_of(app, workshop_id, game, settings):
    with app.app_context():
        table = open_table(db.session.get(Workshop, workshop_id), "Table 7", game, settings)
        db.session.commit()
        return table.id


def test_the_deck_has_109_cards_and_every_card_of_a_hand_has_the_same_back():
    cards = entreprise.cards(DECK, english, backs=True).cards
    names = Counter(card.name for card in cards)
    assert len(cards) == 109
    assert (names["Advergame"], names["Humour"], names["Gains"], names["Lead"]) == (10, 1, 4, 1)
    assert len({card.back for card in cards if card.cost}) == 1
    assert len({card.back for card in cards if card.figures}) == 1


def test_each_back_lies_behind_its_front_once_the_sheet_is_turned():
    pages = entreprise.cards(DECK, english, backs=True).pages()
    assert len(pages) == 26
    for fronts, backs in zip(pages[::2], pages[1::2], strict=True):
        behind = [backs[index] for index in (2, 1, 0, 5, 4, 3, 8, 7, 6)]
        assert behind == [card and card.back for card in fronts]
    assert len(entreprise.cards(DECK, english, backs=False).pages()) == 13


@needs_typst
@pytest.mark.parametrize("paper", SIZES)
def test_the_grid_is_centred_so_that_backs_and_fronts_meet(paper):
    whole = entreprise.cards(DECK, english, backs=True)
    front, back = pages_of(as_pdf(replace(whole, cards=whole.cards[-1:]), paper))

    def left_edge(page):
        found = []

        def visit(text, matrix, in_text, *_):
            if "Round track" in text:
                found.append(matrix[4] + in_text[4])

        page.extract_text(visitor_text=visit)
        return found[0]

    width = float(front.mediabox.width)
    assert (round(width), round(front.mediabox.height)) == SIZES[paper]
    # The name is centred on both sides, in 13 and in 12 points.
    start, mirrored = left_edge(front), left_edge(back)
    half = width / 2 - 60 * 72 / 25.4 - start
    assert mirrored + half * 12 / 13 == pytest.approx(width / 2 + 60 * 72 / 25.4, abs=0.5)


@needs_typst
def test_every_card_is_printed_whole_with_the_credit():
    single = replace(DECK, cards=tuple(replace(card, copies=1) for card in DECK.cards))
    pdf = as_pdf(entreprise.cards(single, french, backs=False), "a4")
    texts = [french.say(part) for c in DECK.cards for part in (c.name, c.effect, c.flavour)]
    assert missing(pdf, *texts) == []
    assert words_of(pdf).count("ccby-sa4.0") == len(DECK.cards) + 11 + len(pages_of(pdf))


def test_a_deals_cards_are_its_roles_and_enough_to_vote_and_observe():
    cards = chefs.cards(Deal(3, ("coach", "thief")), 12, english, backs=True).cards
    assert Counter(card.name for card in cards) == {
        "Little boss": 3,
        "Team member": 7 + 2,
        "Agile coach": 1,
        "Thief": 1,
        "Director": 1,
        "Voting card": 12,
        "Observer": 10,
    }
    assert len({card.back for card in cards[:14]}) == 1


@needs_typst
def test_each_role_card_carries_the_credit_word_for_word():
    piece = chefs.cards(Deal(2, SPECIALS), 8, english, backs=False)
    words = words_of(as_pdf(piece, "a4"))
    credit = squeezed("AgileFrance 2017 d’après les Loups-Garous de Thiercelieu")
    assert words.count(credit) == len(piece.cards) + len(piece.pages())


@needs_typst
@pytest.mark.parametrize("lang", LANGUAGES)
def test_aids_and_sheets_hold_on_one_page_of_the_shorter_paper(lang):
    long_names = [replace(STANDARD[0], name=Words(*["W" * 40] * 2))] * 48
    crowded = replace(DECK, cards=tuple(long_names))
    for piece in (
        entreprise.aid(DECK, Translator(lang)),
        chefs.aid(Translator(lang)),
        entreprise.sheet(crowded, Translator(lang), ["W" * 80] * 4, 24, "W" * 80),
    ):
        assert len(pages_of(as_pdf(piece, "letter"))) == 1


def test_the_script_has_every_spoken_step_but_only_for_roles_in_the_deal():
    def spoken(deck):
        return {
            getattr(part, "text", "") for part in chefs.script_and_log(english, deck, []).blocks
        }

    def left_out(deck):
        return [step for step, cue in script().items() if cue.say.en not in spoken(deck)]

    assert left_out(ROLES) == ["enter"]
    assert left_out(["boss", "member", "coach"]) == [
        *("enter", "steal", "pair", "partners", "influence", "blame")
    ]


@needs_typst
@pytest.mark.parametrize(("game", "lang"), list(zip(FULL_GAMES, LANGUAGES, strict=False)))
def test_a_guide_is_printed_with_every_question_and_piece_of_advice(game, lang):
    guide = FULL_GAMES[game].guide
    questions = [phase.question.plain for phase in (*guide.phases, *guide.pause)]
    titles = [advice.title for advice in (*guide.care, *guide.help, *guide.limits)]
    pdf = as_pdf(guides.guide(guides_of(FULL_GAMES[game])[game], Translator(lang)), "a4")
    assert missing(pdf, *(Translator(lang).say(words) for words in (*questions, *titles))) == []


@needs_typst
def test_peoples_words_stay_text_on_cards():
    name, line = "#panic() *œ* $x$ <b>", "= Łódź \\ ] @ref // " + "W" * 80
    cards = changed("humour", name=Words(name, name), flavour=Words(line, line))
    deck = replace(DECK, cards=(cards[0], next(card for card in cards if card.id == "humour")))
    pdf = as_pdf(entreprise.cards(deck, french, backs=False, house="#x", author="_y_"), "a4")
    assert missing(pdf, name, line, "« #x », modifié par _y_") == []


@needs_typst
def test_a_tables_sheet_has_its_companies_rounds_and_deck(app, coach, workshop_id):
    deck = replace(DECK, cards=tuple(changed("mmog", name=Words("Paie", "Payroll"))))
    settings = Settings(deck, ("Pixel", "Zénith", "#Kraken"), rounds=16)
    table = table_of(app, workshop_id, "entreprise-agile", settings)
    pdf = coach.invite_host(workshop_id, table).get(f"/t/{table}/print").data
    rounds = "".join(map(str, range(1, 17)))
    assert missing(pdf, "Table 7", f"Pixel Zénith #Kraken {rounds} Traps in hand", "Payroll") == []


@needs_typst
def test_a_projets_log_names_its_players_and_is_the_same_whoever_holds_what(
    app, coach, workshop_id
):
    names = tuple(f"Player {letter}" for letter in "ABCDEFGH")
    tables = [table_of(app, workshop_id, "petits-chefs", Projet(names, seed)) for seed in (1, 2)]
    first, second = (coach.get(f"/t/{table}/print").data for table in tables)
    assert missing(first, *names) == []
    assert words_of(first) == words_of(second).replace("table7(2)", "table7")


@needs_typst
def test_the_paper_is_remembered_and_the_language_and_deck_are_chosen(coach):
    coach.send(f"{copy_deck(coach)}/cards/mmog", **fields("mmog", name_fr="Paie"))
    coach.send("/library/kit/paper", paper="letter")
    response = coach.get("/library/kit/sheet?companies=2&rounds=4&deck=1&language=fr")
    assert "feuille-de-table.pdf" in response.headers["Content-Disposition"]
    assert round(pages_of(response.data)[0].mediabox.width) == 612
    assert missing(response.data, "Paie", "Pièges en main") == []


REFUSED = [
    ("roles?players=7", "8"),
    ("roles?players=8&bosses=7", "already won"),
    ("script?players=9&bosses=1&specials=thief", "at least two Little bosses"),
    ("sheet?companies=5&rounds=12", "Companies"),
    ("cards?deck=9", "has been deleted"),
]


def test_what_cannot_be_printed_is_refused_with_the_reason(coach):
    for piece, reason in REFUSED:
        response = coach.get(f"/library/kit/{piece}")
        assert response.status_code == 422
        assert reason in response.text


def test_without_typst_the_page_says_so_and_every_piece_is_a_page_to_print(coach, monkeypatch):
    monkeypatch.setattr(typesetting, "available", lambda: False)
    assert "can’t make a PDF" in coach.page("/library/kit")
    pages = [coach.page(f"/library/kit/{piece}") for piece in PIECES]
    assert all("data-print" in page and "CC BY-" in page for page in pages)
    assert pages[0].count('class="card-text"') == pages[0].count("print-back") == 109


@needs_typst
def test_a_projet_that_is_still_gathering_gets_the_whole_script(app, coach, workshop_id):
    table = table_of(app, workshop_id, "petits-chefs", Projet((), 1))
    assert missing(coach.get(f"/t/{table}/print").data, "Thief, open your eyes", "2324") == []
