import re
from xml.etree.ElementTree import fromstring

import pytest

from tests.helpers.chefs.games import Game, on_paper, written
from tests.helpers.entreprise.games import Table
from tests.helpers.played_games import (
    CARDS,
    CHEFS,
    crowded_cards,
    crowded_charts,
    crowded_chefs,
    on_screen,
    sheet,
)
from tests.helpers.plugins import PLUGINS
from workshop.content.texts import Translator, english
from workshop.debrief.charts import Look, charts_of, side_by_side
from workshop.games.chefs import moves as chefs
from workshop.games.chefs.rules import Settings, setup
from workshop.games.entreprise.moves import Choose, Deploy, Develop, EndRound, Remove, Rename

SVG = "{http://www.w3.org/2000/svg}"


def drawn(game_id, game, names=True, theme="light"):
    return {
        chart.id: chart
        for chart in charts_of(PLUGINS[game_id], game.log, Look(Translator("en", names), theme))
    }


def words(chart, tag="text"):
    return [element.text for element in fromstring(chart.svg).iter(SVG + tag)]


def test_a_table_gets_only_the_pictures_that_its_log_can_fill():
    assert list(drawn(CARDS, on_screen(1))) == ["score", "points", "products"]
    assert list(drawn(CARDS, sheet((0, "mmog", 2)))) == ["score", "points"]
    assert list(drawn(CARDS, sheet((0, "mmog", None)))) == ["points"]
    assert list(drawn(CARDS, Table(on_paper=False))) == ["score", "points"]
    assert list(drawn(CHEFS, Game(setup(Settings((), 1))))) == []
    assert list(drawn(CHEFS, on_paper().do(chefs.NoteDeparture(0, 1, "vote")))) == ["departures"]


def test_the_score_follows_the_laid_cards_and_ends_with_the_traps_in_hand():
    table = sheet((0, "mmog", 2), (0, "trust", 4), rounds=4, traps=(("test-team",), ()))
    chart = drawn(CARDS, table)["score"]
    assert "Pixel, round after round: 1, 3, 3, 4 and 0." in chart.description
    assert words(chart, "title") == ["Score by round", "MMOG", "Trust"]
    assert "End" in words(chart)


def test_a_leader_line_ends_under_its_scores_badge_and_so_is_no_minus_sign():
    shapes = list(fromstring(drawn(CARDS, sheet((0, "mmog", 2)))["score"].svg).iter())
    at = next(n for n, each in enumerate(shapes) if each.tag == SVG + "circle")
    leader, _, badge, score = shapes[at - 1 : at + 3]
    end = float(re.findall(r"[\d.]+", leader.get("points"))[-2])
    left = float(badge.get("x"))
    assert left < end < float(score.get("x")) < left + float(badge.get("width"))


def test_a_card_entered_by_mistake_leaves_the_picture():
    table = sheet((0, "mmog", 2))
    table.play(Remove(0, 2))
    assert words(drawn(CARDS, table)["score"], "title") == ["Score by round"]


def test_points_are_shared_out_by_source_with_the_winner_first():
    cards = ["mmog", "devops", "trust", "courage", "software-craftsmanship", "test-team"]
    chart = drawn(CARDS, sheet(*((1, card, 1) for card in cards)))["points"]
    assert chart.description.startswith(
        "Zénith: Teams 3, Practices 2, Values 4, End bonuses 4, Traps −4 and Total 9. Pixel:"
    )


def test_products_are_counted_as_shipped_or_waiting():
    table = Table(full_detail=True)
    table.play(Develop(0, (0,)), Develop(1, (1,)), EndRound())
    table.play(Choose(0, "deployment"), Deploy(0, (0,)))
    assert drawn(CARDS, table)["products"].description == (
        "Pixel: 1 shipped and 0 waiting. Zénith: 0 shipped and 1 waiting."
    )


def test_more_than_eight_tables_are_shared_between_pictures_and_one_is_not_compared():
    tables = [(f"T{number}", sheet().log) for number in range(9)]
    first, second, *rest = side_by_side(PLUGINS[CARDS], tables, Look(english))
    assert [chart.id for chart in (first, second, *rest)] == [
        "tables",
        "tables-2",
        "tables-points",
        "tables-points-2",
    ]
    assert {name for name, _ in tables} <= {*words(first), *words(second)}
    assert side_by_side(PLUGINS[CARDS], tables[:1], Look(english)) == []


def voted(names):
    ballots = {"vote": {names.split()[0]: "E3", "E1": "E3", "E3": "E1"}}
    return written(names, {"dismiss": "E2"}, ballots)


def test_a_show_of_hands_has_a_row_only_for_those_voted_against():
    game = written("B1 E1 E2 E3 E4 E5", {"dismiss": "E2"})
    chart = drawn(CHEFS, game.do(chefs.OpenPoll("hands"), chefs.CountHands(((3, 3), (1, 2)))))
    assert chart["votes"].title == "Votes received"
    assert set(re.findall(r"\b[BE]\d\b(?=</text>)", chart["votes"].svg)) == {"E1", "E3"}


def test_departures_and_ballots_are_told():
    charts = drawn(CHEFS, voted("B1 E1 E2 E3 E4 E5"))
    assert charts["departures"].description == (
        "E2 left in Iteration 1 (COPIL). E3 left in Iteration 1 (vote)."
    )
    assert charts["votes"].description == (
        "Iteration 1: 2 votes against E3 (B1 and E1) and 1 vote against E1 (E3)."
    )


def test_in_mid_game_hidden_roles_change_no_picture():
    one = drawn(CHEFS, voted("B1 E1 E2 E3 E4 E5 E6 E7"), names=False)
    other = drawn(CHEFS, voted("E8 E1 E2 E3 B1 E5 B2 E7"), names=False)
    assert len(one) == 2
    assert one == other


def test_without_names_players_go_by_seat_and_role():
    game = crowded_chefs()
    for chart in drawn(CHEFS, game, names=False).values():
        assert "Moka" not in chart.svg and "MAMMOUTH" not in chart.svg
        assert {"Seat 24", "Little boss"} <= set(words(chart))


def test_a_name_stays_text_whatever_it_holds():
    table = sheet()
    table.play(Rename(0, "<a>&\x07"))
    assert "<a>& " in words(drawn(CARDS, table)["points"])


@pytest.mark.parametrize(("lang", "theme"), [("fr", "light"), ("en", "dark")])
def test_a_picture_stands_alone_with_no_style_id_or_link(lang, theme):
    for chart in crowded_charts(lang, theme=theme):
        root = fromstring(chart.svg)
        assert [child.text for child in root[:2]] == [chart.title, chart.description]
        for element in root.iter():
            assert element.tag not in (SVG + "style", SVG + "image", SVG + "use")
            assert not {"style", "class", "id", "href"} & element.attrib.keys()


def test_typst_draws_every_picture():
    typst = pytest.importorskip("typst")
    pictures = {f"p{n}": chart.svg for n, chart in enumerate(crowded_charts("fr"))}
    source = b'#for svg in sys.inputs.values() { page(image(bytes(svg), format: "svg")) }'
    assert len(typst.compile(source, format="svg", sys_inputs=pictures)) == len(pictures)


def test_in_the_fullest_pictures_company_names_and_scores_are_48_or_more():
    crowded = crowded_cards().log
    pictures = charts_of(PLUGINS[CARDS], crowded, Look(english)) + side_by_side(
        PLUGINS[CARDS], [("Moka", crowded)] * 8, Look(english)
    )
    for chart in pictures:
        # In the other two, the figures are those of an axis.
        scored = chart.id not in ("score", "products")
        sizes = {
            int(text.get("font-size"))
            for text in fromstring(chart.svg).iter(SVG + "text")
            if re.search("Moka|MAMMOUTH|Studios|WWW", text.text)
            or (scored and text.text.lstrip("−").isdigit())
        }
        assert min(sizes) >= 48, chart.id
