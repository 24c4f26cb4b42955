"""The machine against the engine."""

import pytest

import examples
import patiencekit as pk
import shipped
from oracles import assert_same_play, generated
from patiencekit import primitives as p
from patiencekit.model import cards, limits, shuffle
from patiencekit.primitives.footprint import Primitive
from patiencekit.solver.features import STANDARD, features
from patiencekit.solver.machine import cards as machine_cards
from patiencekit.solver.machine import flat
from patiencekit.solver.machine import limits as machine_limits
from patiencekit.solver.machine import shuffle as machine_shuffle
from patiencekit.solver.machine.compiling import FORMS, CannotLower
from patiencekit.solver.machine.machine import Machine
from plugging import part, plugin
from random_primitives import jumbled_games


def subclasses(kind):
    return {found for sub in kind.__subclasses__() for found in (sub, *subclasses(sub))}


def test_the_machine_has_the_engines_constants():
    assert tuple(p.Lift) == (flat.ONE, flat.RUNS, flat.LONGEST_RUN, flat.PILE, flat.ANY)
    assert (cards.DOWN, cards.CODES[cards.JOKER]) == (machine_cards.DOWN, machine_cards.JOKER_CODE)
    assert machine_shuffle.LATER_SHUFFLES == shuffle.LATER_SHUFFLES
    assert limits.PILES < machine_limits.PILES < machine_limits.END
    assert limits.DECK_CARDS < machine_limits.STRIDE
    for name in ("PICKS", "COUNTERS", "CHOICES"):
        assert getattr(limits, name) == getattr(machine_limits, name)


def test_the_machine_has_a_form_for_every_primitive_that_is_plain_data():
    own = {kind for kind in subclasses(Primitive) if kind.__module__.startswith("patiencekit.")}
    left_out = {kind.__name__ for kind in own - set(FORMS)}
    assert left_out == {"Selector", "Test", "Effect", "PythonTest", "PythonEffect"}


@pytest.mark.every_game
def test_every_shipped_game_plays_as_in_the_engine():
    assert sum(assert_same_play(pk.load(name), 1, 60) for name in shipped.games()) > 1000


@pytest.mark.slow
def test_every_abilitys_examples_play_as_in_the_engine():
    variants = examples.games().values()
    assert sum(assert_same_play(v, deal, 40) for v in variants for deal in (1, 2)) > 1000


@pytest.mark.slow
def test_generated_rules_play_as_in_the_engine():
    variants = [variant for variant in generated(range(300)) if not is_refused(variant)]
    assert len(variants) > 150
    assert sum(assert_same_play(variant, 1, 30) for variant in variants) > 1000


@pytest.mark.slow
def test_random_primitives_play_as_in_the_engine():
    variants = [variant for variant in jumbled_games(range(700)) if not is_refused(variant)]
    assert sum(assert_same_play(variant, 1, 25) for variant in variants) > 10_000
    met = {word for variant in variants for word in features(variant._rules)}
    assert STANDARD - met <= {"Action.description", "Counter.shown", "Flip.face=kept", "Lift"}


def test_the_test_of_a_deal_sees_nothing_of_the_moves_listed_before_it():
    def lower(self, rules):
        rules.draw.test = p.Value(p.CARDS_MOVED, 1, 1)

    catalog = pk.Catalog([plugin(abilities=[part(pk.GameAbility, lower=lower)])])
    rules = {"extends": "yukon", "mine": True, "stock": {}, "waste": {}}
    tableau = {"count": 2, "deal": 9, "face-down": 0, "takes": {"when": {"filled": "stock"}}}
    variant = catalog.from_data(rules | {"tableau": tableau})
    for deal in range(20):
        assert "deal" in map(str, variant.deal(deal).legal_moves())
        assert_same_play(variant, deal, 5)


def is_refused(variant):
    """Only a base that could be chosen by more than a player's move keeps such rules out."""
    try:
        Machine(variant._rules, variant.deal(1)._state)
    except CannotLower as error:
        assert "chooses the base" in str(error)
        return True
    return False


def test_the_machine_refuses_a_step_that_is_not_legal():
    game = pk.load("freecell").deal(1)
    with pytest.raises(ValueError, match="not a legal step"):
        Machine(game._rules, game._state).apply((0, 0, 1))


def test_the_machine_plays_past_the_horizon_of_a_search():
    variant = pk.load("klondike").with_rules({"redeal.shuffle": True, "stock.draw": 24})
    game = variant.deal(1)
    machine = Machine(variant._rules, game._state)
    for _ in range(70):
        game.play("deal")
        machine.apply(variant._rules.deal_step)
    assert machine.state() == game._state


def test_the_largest_game_fits():
    variant = pk.load(
        {
            "deck": {"copies": 8},
            "tableau": {"count": 166, "deal": 1, "build": {"direction": "any"}, "move": "any"},
            "foundation": {},
            "stock": {"face-up": "top", "move": "one"},
            "waste": {},
            "redeal": {"times": "unlimited"},
        }
    )
    assert len(variant.piles) == limits.PILES
    assert pk.solve(variant.deal(1), max_states=3000).verdict != "unwinnable"
