"""Slips in the primitives that a plugin's ability lowers to."""

import pytest

import patiencekit as pk
from patiencekit import primitives as p
from plugging import catalog_of, crash, part, plugin

T1 = p.Fixed((0,))


def game_where(lower):
    mine = part(pk.GameAbility, lower=lambda self, rules: lower(rules))
    return catalog_of(plugin(abilities=[mine])).from_data({"extends": "fortress", "mine": True})


@pytest.mark.parametrize(
    "effect",
    [p.Shift((0,), T1), p.Shift(T1, p.Fixed((99,))), p.Add("score", 1), p.If(True, ()), None],
    ids=repr,
)
def test_a_malformed_primitive_names_its_ability_when_the_game_is_loaded(effect):
    with pytest.raises(pk.PluginError, match='"mine"'):
        game_where(lambda rules: rules.action(p.Action("go", (effect,))))


def test_a_loop_counts_for_all_its_rounds():
    spin = p.Repeat((p.Shift(T1, T1),), 10**9)
    with pytest.raises(pk.RuleError, match="more than 1000000 steps"):
        game_where(lambda rules: rules.action(p.Action("go", (spin,))))


def test_words_that_fail_give_a_plugin_error():
    never = p.is_empty(T1).because("rule", crash)
    game = game_where(lambda rules: rules.action(p.Action("go", (), test=never))).deal(1)
    with pytest.raises(pk.PluginError, match=r"plugging.*oops"):
        game.why_not("go")


def test_a_legal_move_cannot_depend_on_a_hidden_card():
    peeks = p.CardIn(p.CardAt(T1, peek=True), p.Cards(("ace",)))
    with pytest.raises(pk.RuleError, match="cannot see the cards"):
        game_where(lambda rules: rules.action(p.Action("go", (), test=peeks)))
