"""The published deck, the score, and `workshop score`."""

import json
from collections import Counter

import pytest
from click.testing import CliRunner

from workshop.commands.group import workshop
from workshop.content.files import STATIC
from workshop.content.texts import LANGUAGES, Translator, english
from workshop.games.entreprise.deck import ACTIVITIES, GAINS_CARDS, POWERS, activity_text
from workshop.plugins.entreprise.content import standard_deck

DECK = standard_deck()


def run(*arguments):
    return CliRunner().invoke(workshop, ["score", *arguments], env={"LC_ALL": "en_GB"})


def test_the_deck_has_109_cards():
    families = Counter(DECK.by_id[card].family for card in DECK.pile(0))
    assert families == {"team": 31, "practice": 54, "value": 13}
    assert tuple(face.id for face in DECK.activities) == ACTIVITIES
    assert [[draw for _, draw in DECK.gains_card(number)] for number in GAINS_CARDS] == [
        [2, 2, 3, 3],
        [2, 2, 3, 4],
        [2, 3, 3, 4],
        [2, 3, 4, 4],
    ]
    assert {card.power for card in DECK.cards} == {None, *POWERS}


def test_every_card_has_its_own_picture_and_says_what_it_does():
    icons = [
        each.icon for each in (DECK.track, DECK.lead, DECK.gains, *DECK.activities, *DECK.cards)
    ]
    assert len(set(icons)) == len(icons)
    assert all((STATIC / "icons" / f"{icon}.svg").is_file() for icon in icons)
    texts = [card.effect for card in DECK.cards] + [activity_text(each) for each in ACTIVITIES]
    assert all(Translator(lang).say(text).endswith(".") for text in texts for lang in LANGUAGES)


@pytest.mark.parametrize(
    ("arguments", "total"),
    [
        ("advergame mmog mmog clean-code", 7),
        ("trust courage respect", 9),
        ("advergame social software-craftsmanship", 7),
        ("agile-sensei trust test-team --hand test-team --hand mmog", -7 + 4),
        ("mmog mmog mmog advergame product-vision", 9),
        ("advergame product-vision --hand agile-certification --hand test-team", -10),
        ("product-vision agile-sensei software-craftsmanship mmog mmog trust", 16),
        ("ÉDUCATION dev-ops Simplicite retour-d'experience", 6),
    ],
)
def test_the_score_follows_the_order_of_the_rules(arguments, total):
    printed = json.loads(run(*arguments.split(), "--json").output)
    assert printed["total"] == total == sum(line["points"] for line in printed["lines"])


def test_the_score_is_printed_line_by_line():
    assert run("mmog", "trust", "respect", "Product vision", "--hand", "test-team").output == (
        "1 team                       +2\n"
        "1 practice                   +0\n"
        "1 trap left in hand          -4\n"
        "2 values (2 × 2)             +4\n"
        "Product vision (30% of 2)    +0\n"
        "Total                         2\n"
    )


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("devop", "There is no card called “devop”. Did you mean devops?"),
        ("xyz", "There is no card called “xyz”."),
        ("trust Confiance", "Trust is there twice: only teams can be laid more than once."),
        ("humour --hand humour", "The deck has only 1 copy of Humour."),
    ],
)
def test_an_impossible_company_is_refused(arguments, reason):
    assert english.say(run(*arguments.split()).exception.phrase) == reason
