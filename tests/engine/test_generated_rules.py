import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import patiencekit as pk
from patiencekit.testing import check_variant
from strategies import rule_sets, variants

deals = st.integers(0, 2**64 - 1)


@pytest.mark.slow
@settings(max_examples=80)
@given(rule_sets(), deals)
def test_any_rules_keep_the_invariants(rules, deal):
    check_variant(rules, deals=[deal, 1], moves=24)


@settings(max_examples=12)
@given(rule_sets(max_cards=10), deals)
def test_any_rules_give_every_unlisted_move_a_reason(rules, deal):
    check_variant(rules, deals=[deal], moves=6, exhaustive=True)


@pytest.mark.slow
@settings(max_examples=80)
@given(variants(), variants())
def test_the_diff_of_any_two_games_turns_one_into_the_other(left, right):
    changed = left.with_rules({change.key: change.right for change in left.diff(right)})
    assert changed.diff(right) == []
    assert changed.fingerprint == right.fingerprint


@settings(max_examples=30)
@given(variants())
def test_any_rules_survive_pickling_and_spelling_their_defaults_out(variant):
    for copy in (pickle.loads(pickle.dumps(variant)), pk.load(variant.to_dict(defaults=True))):
        assert copy.fingerprint == variant.fingerprint
        assert copy.deal(1).layout() == variant.deal(1).layout()
