"""Mon Entreprise Agile on paper: the cards, the player aid and the table's sheet."""

from collections.abc import Sequence
from functools import partial

from workshop.content.texts import Translator
from workshop.content.typography import plain
from workshop.exports.kit.pieces import Back, Block, Cards, Document, Grid, Items, PrintedCard, Text
from workshop.games.entreprise.company import HAND_LIMIT
from workshop.games.entreprise.dealer import FIRST_HAND
from workshop.games.entreprise.deck import ACTIVITIES, GAINS_CARDS, Card, Deck, Face, activity_text
from workshop.games.entreprise.game import GAME
from workshop.games.entreprise.setup import ROUNDS
from workshop.plugins.entreprise.codes import codes_of
from workshop.plugins.entreprise.pictures import picture_name

TONES = {"team": "blue", "practice": "green", "value": "orange"}
# The powers that count at the end, in the order of the score.
SCORING = ("points_per_team", "points_per_improvement", "percent_bonus")


def cards(deck: Deck, t: Translator, *, backs: bool, house: str = "", author: str = "") -> Cards:
    """For a house deck, `house` is its name and `author` is who adapted it."""
    # Any card in a hand can be laid face down as a product, so all have the same back.
    back = Back(GAME.title, "entreprise/back", "accent")
    codes = codes_of(deck)
    hand_cards = [
        _hand_card(card, codes[card.id], back, t) for card in deck.cards for _ in range(card.copies)
    ]
    credit = t.say(GAME.credit)
    if house:
        adapted = t("card_kit.house_by" if author else "card_kit.house", deck=house, author=author)
        credit = f"{credit} {adapted}"
    return Cards(
        f"{house or GAME.title} · {t('kit.cards')}",
        t.lang,
        credit,
        t("card_kit.house_credit" if house else "card_kit.credit"),
        t("kit.two_sided" if backs else "kit.one_sided"),
        [*hand_cards, *_table_cards(deck, t)],
        backs,
    )


def _hand_card(card: Card, code: str, back: Back, t: Translator) -> PrintedCard:
    return PrintedCard(
        t.say(card.name),
        picture_name(card.icon),
        TONES[card.family],
        f"{t(f'cards.family_{card.family}')} · {code}",
        back,
        t.say(card.effect or ""),
        t.say(card.flavour),
        cost=t.say(card.cost),
        points=t.say(card.points),
        negative=card.points < 0,
    )


def _table_cards(deck: Deck, t: Translator) -> list[PrintedCard]:
    def printed(face: Face, family: str) -> partial[PrintedCard]:
        name, picture = t.say(face.name), picture_name(face.icon)
        return partial(PrintedCard, name, picture, "purple", family, Back(name, picture, "purple"))

    table_cards = []
    for activity in ACTIVITIES:
        face, (everyone, chooser) = deck.activity(activity), activity_text(activity)
        banner = t("card_briefing.chooser"), t.say(chooser)
        card = printed(face, t("card_briefing.activity"))
        table_cards.append(card(t.say(everyone), t.say(face.flavour), banner=banner))
    for number in GAINS_CARDS:
        figures = [(t.say(team.name), str(gain)) for team, gain in deck.gains_card(number)]
        card = printed(deck.gains, f"{t.say(deck.gains.name)} {number}")
        table_cards.append(card(t("card_kit.gains"), figures=figures))
    return [
        *table_cards,
        printed(deck.lead, GAME.title)(t("card_kit.lead"), t.say(deck.lead.flavour)),
        printed(deck.track, GAME.title)(boxes=ROUNDS[-1]),
    ]


def aid(deck: Deck, t: Translator) -> Document:
    activities = [
        [t.say(text) for text in (deck.activity(activity).name, *activity_text(activity))]
        for activity in ACTIVITIES
    ]
    # Bonuses are listed by power, not by card: a house deck may have many cards with one power.
    bonuses = [t(f"card_kit.{power}") for power in SCORING if _has(deck, power)]
    traps = [t("card_kit.score_traps")] * _has(deck, "trap")
    team = deck.by_id[deck.starting_team]
    blocks = (
        Text("question", t("card_kit.gist")),
        Text("paragraph", t("card_kit.start", team=team.name, n=FIRST_HAND)),
        Items("bullets", (t("card_kit.families"), *[t("card_kit.traps")] * _has(deck, "trap"))),
        Text("heading", t("card_kit.round")),
        Text("paragraph", t("card_kit.picking")),
        Grid(
            "table",
            (t("card_briefing.activity"), t("card_kit.everyone"), t("card_briefing.chooser")),
            activities,
            (5, 7, 6),
            [(picture_name(deck.activity(activity).icon), "purple") for activity in ACTIVITIES],
        ),
        Items("bullets", (t("card_kit.may_pass"), t("card_kit.turn_gains"), t("card_kit.once"))),
        Text("heading", t("card_kit.round_end")),
        Items("numbers", (t("card_kit.pass_lead"), t("card_kit.trim", n=HAND_LIMIT))),
        Text("heading", t("card_kit.score")),
        Items("numbers", (*traps, t("card_kit.score_points"), *bonuses)),
    )
    return Document(t("kit.aid"), t.lang, t.say(GAME.credit), GAME.title, "entreprise/back", blocks)


def _has(deck: Deck, power: str) -> bool:
    return any(card.power == power for card in deck.cards)


def sheet(
    deck: Deck, t: Translator, companies: Sequence[str], rounds: int, table: str = ""
) -> Document:
    """A company with no name gets a blank to fill in."""
    blanks = [""] * len(companies)
    header = t("card_kit.sheet_round"), *(name or t("card_kit.sheet_company") for name in companies)
    rows = [[str(number), *blanks] for number in range(1, rounds + 1)]
    rows.append([t("card_kit.sheet_traps"), *blanks])
    names: dict[str, list[str]] = {family: [] for family in TONES}
    codes = codes_of(deck)
    for card in deck.cards:
        names[card.family].append(f"{t.say(card.name)}{'*' * card.is_trap} ({codes[card.id]})")
    blocks: tuple[Block, ...] = (
        Text("paragraph", t("card_kit.sheet_how", team=deck.by_id[deck.starting_team].name)),
        Grid("form", header, rows, (len(companies), *[8] * len(companies))),
        *(
            Items("names", sorted(listed, key=plain), t(f"cards.family_{family}"))
            for family, listed in names.items()
            if listed
        ),
    )
    kicker = f"{GAME.title} · {table or t('card_kit.sheet_table')}"
    return Document(t("card_kit.sheet"), t.lang, t.say(GAME.credit), kicker, "pencil", blocks)
