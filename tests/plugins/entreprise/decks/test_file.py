import json
import random

import pytest

from tests.helpers.entreprise.decks import STANDARD
from workshop.content.files import ROOT
from workshop.content.texts import english, french
from workshop.games.contract import Refusal, Words
from workshop.plugins.entreprise.decks.file import MOST_BYTES, SharedDeck, read_deck, write_deck

SHARED = SharedDeck("Banque d’exemple", "Zoé", "advergame", list(STANDARD))
DATA = write_deck(SHARED)
TEXT = DATA.decode()


def edited(**changes):
    return json.dumps(json.loads(TEXT) | changes).encode()


def test_a_file_carries_its_version_and_the_games_licence_and_credit():
    written = json.loads(DATA)
    assert (written["format"], written["version"]) == ("agile-workshop-deck", 1)
    assert "CC BY-SA 4.0" in written["licence"]
    assert "Olivier Azeau" in written["credit"]
    assert write_deck(read_deck(edited(licence="All mine", credit="Me"))) == DATA


def test_the_documented_example_is_a_version_1_file_that_stays_readable():
    page = (ROOT / "docs" / "house-decks.md").read_text(encoding="utf-8")
    deck = read_deck(page.split("```json")[1].split("```")[0].encode()).deck
    assert deck.by_id["steering-committee"].name == Words(
        "Comité de pilotage", "Steering committee"
    )
    assert len(deck.pile(4)) == 30


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_again_on_windows_reads_the_same(encoding):
    assert read_deck(TEXT.replace("\n", "\r\n").encode(encoding)) == SHARED


def test_a_files_texts_become_single_lines():
    assert read_deck(edited(name=" \x1b[32ma\tb\x00\ud800\n c ")).name == "a b c"


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "not an Agile Workshop house deck"),
        (b"%PDF-1.7", "not an Agile Workshop house deck"),
        (b'["agile-workshop-deck"]', "not an Agile Workshop house deck"),
        (b"[" * 100_000 + b'"agile-workshop-deck"', "not an Agile Workshop house deck"),
        (DATA + b" " * MOST_BYTES, "256 KB at most"),
        (DATA[:400], "cut short"),
        (edited(version=2, cards="other"), "update Agile Workshop"),
        (edited(version=0), "the value of “version” is wrong"),
        (edited(name=" "), "the value of “name” is wrong"),
        (edited(name="x" * 81), "the value of “name” is wrong"),
        (edited(cards=[3]), "Card 1: the value of “cards” is wrong"),
        (DATA.replace(b'"amount"', b'"amuont"', 1), "Card 5: the key “amuont” is unknown"),
        (DATA.replace(b'"cost": 1,', b"", 1), "Card 1: “cost” is missing"),
        (DATA.replace(b'"cost": 1,', b'"cost": true,', 1), "“cost” must be a whole number"),
        (DATA.replace(b'"cost": 1,', b'"cost": 1, "cost": 2,', 1), "“cost” appears twice"),
        (DATA.replace(b'"keep_more"', b'"fly"'), "“power” must be one of: team_discount,"),
        (DATA.replace(b'"copies": 10', b'"copies": 2'), "needs at least 4 copies"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_cause(data, reason):
    with pytest.raises(Refusal) as refusal:
        read_deck(data)
    assert reason in english.say(refusal.value.phrase)


def test_a_mangled_file_gives_a_deck_or_a_sentence():
    rng, refused = random.Random(8), 0
    scraps = [b"", b"null", b"[]", b"{}", b"-1", b"1e999", b'"\\ud800"', b"\xff", b"9" * 5000]
    lines = DATA.splitlines()
    for _ in range(100):
        index = rng.randrange(len(lines))
        line = lines[index].split(b": ")[0] + b": " + rng.choice(scraps) + b","
        try:
            write_deck(read_deck(b"\n".join([*lines[:index], line, *lines[index + 1 :]])))
        except Refusal as refusal:
            refused += bool(french.say(refusal.phrase).encode())
    assert refused > 75
