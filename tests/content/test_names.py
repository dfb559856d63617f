import random

from workshop.content.names import told_apart


def test_names_that_fit_and_differ_are_left_alone():
    names = ["Hélène Dubœuf", "Marie", "Marie (2)", "李明"]
    assert told_apart(names) == told_apart(names, 13) == names


def test_long_names_that_start_alike_keep_what_differs():
    names = ["Anne-Charlotte Dubois", "Anne-Charlotte Durand", "Maximilien Robespierre"]
    assert told_apart(names, 14) == ["Anne-C… Dubois", "Anne-C… Durand", "Maximilien Ro…"]
    assert told_apart(names[:2], 19) == ["Anne-Charlo… Dubois", "Anne-Charlo… Durand"]
    assert told_apart([names[0].lower(), names[1]], 14) == ["anne-c… dubois", "Anne-C… Durand"]


def test_a_shortened_name_keeps_its_closing_mark():
    names = ["Maximilien Robespierre (bot)", "Maximilien Robespierre (2)"]
    assert told_apart(names, 16) == ["Maximilie… (bot)", "Maximilien… (2)"]


def test_a_namesake_gets_a_number_that_nobody_has():
    assert told_apart(["Marie", "marie", "Marie (2)"]) == ["Marie", "marie (3)", "Marie (2)"]
    assert told_apart(["Ion (bot)"] * 2) == ["Ion (bot)", "Ion (2) (bot)"]


def test_any_names_fit_and_stay_different():
    chance = random.Random(1)
    words = ["Anne", "Anne-Charlotte", "de", "Dubois", "Durand", "x" * 30, "x" * 30 + "y"]
    for _ in range(300):
        names = [" ".join(chance.choices(words, k=chance.randint(1, 3))) for _ in range(12)]
        names = [name + chance.choice(["", "", " (2)", " (bot)"]) for name in names]
        most = chance.randint(14, 30)
        shown = told_apart(names, most)
        assert len(set(shown)) == len(names)
        assert max(map(len, shown)) <= most
