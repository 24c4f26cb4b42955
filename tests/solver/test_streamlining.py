"""The search that ignores suits: where it is on, what it saves, and that it decides no loss."""

import pytest

import patiencekit as pk
from patiencekit.solver.kernel import Kernel
from patiencekit.solver.result import Budget
from patiencekit.solver.search import turns
from patiencekit.solver.search.searchers import Searchers
from patiencekit.solver.search.streamlining import streamlined_classes


@pytest.mark.parametrize(
    ("name", "classes"),
    [
        ("streets-and-alleys", 13),
        ("freecell", 26),
        ("bakers-game", 0),
        ("klondike", 0),
        ("black-hole", 0),
        ("accordion", 0),
    ],
)
def test_it_is_on_where_suits_count_less_on_the_table_and_there_is_no_stock(name, classes):
    variant = pk.load(name)
    kernel = Kernel(variant._rules)
    found = streamlined_classes(kernel.facts)
    assert len({found[code] for code in variant.deck.codes} if found else ()) == classes
    assert bool(kernel.searchers.streamlined) == bool(classes)


def test_it_finds_hard_wins_in_fewer_states():
    variant = pk.load("streets-and-alleys")
    with_it, without = Kernel(variant._rules), Kernel(variant._rules)
    without.searchers.streamlined = None

    def states(kernel):
        found = (kernel.search(variant.deal(n)._state, Budget(60_000, {})) for n in range(1, 61))
        return sum(outcome.states for outcome in found)

    assert states(with_it) < 0.8 * states(without)


def test_a_win_that_it_misses_is_still_found(monkeypatch):
    monkeypatch.setattr(turns, "_FIRST_PAUSE", 4)
    variant = pk.load("streets-and-alleys").with_rules({"deck.ranks": 5, "tableau.count": 5})
    plain, blind = Kernel(variant._rules, ()), Kernel(variant._rules, ())
    plain.searchers.streamlined = None
    all_alike = [0] * len(streamlined_classes(blind.facts))
    blind.searchers.streamlined = Searchers(blind.facts, all_alike)
    wins = [
        [
            k.search(variant.deal(n)._state, Budget(10**6, {})).steps is not None
            for n in range(1, 31)
        ]
        for k in (plain, blind)
    ]
    assert wins[0] == wins[1] and 5 < sum(wins[0]) < 30
