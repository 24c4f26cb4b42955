from functools import cache
from itertools import permutations

import pytest

import patiencekit as pk
from patiencekit import study
from study.small_games import compare, loose, tight, verdicts


def by_every_order(left, right, deals):
    """Each rule's mean effect over the valid orders, worked out the slow way."""

    rules = left.diff(right)

    @cache
    def share(applied):
        game = left.with_rules({rules[place].key: rules[place].right for place in applied})
        return verdicts(game, deals).count("winnable") / deals

    effects = []
    for order in permutations(range(len(rules))):
        try:
            shares = [share(frozenset(order[:n])) for n in range(len(order) + 1)]
        except pk.RuleError:
            continue
        effects.append({str(rules[p]): shares[n + 1] - shares[n] for n, p in enumerate(order)})
    return {rule: sum(e[rule] for e in effects) / len(effects) for rule in effects[0]}, len(effects)


def check_against_every_order(left, right):
    found = compare([left, right], explain=True)
    expected, orders = by_every_order(left, right, 60)
    effects = {cause.rules[0]: cause.effect.bounds[0] for cause in found.explanation.causes}
    assert effects == pytest.approx(expected) and found.explanation.orders == orders
    assert sum(effects.values()) == pytest.approx(found.pairs[0].difference.bounds[0])
    return found


def test_a_rules_effect_is_its_mean_over_every_order():
    found = check_against_every_order(tight(), loose())
    assert len(found.explanation.games) == 8 and found.searched == 8 * 60
    assert not found.skipped and not found.notes


def test_orders_through_an_invalid_game_are_left_out_and_said_to_be():
    changes = {"tableau.count": 2, "tableau.deal": 8, "tableau.build.suit": "any"}
    left = tight().with_rules({"deck.ranks": 4, "tableau.deal": "rest"})
    found = check_against_every_order(left, left.with_rules(changes, id="right"))
    assert found.explanation.orders == 3 and "not valid" in found.notes[0]
    assert {"tableau.deal": 8} in [game.changes for game in found.skipped]


def test_rules_that_are_not_valid_apart_count_as_one():
    left = tight().with_rules({"tableau.count": 4, "tableau.deal": 4})
    changes = {"tableau.count": 8, "tableau.deal": 2, "tableau.build.wrap": True}
    found = compare([left, left.with_rules(changes, id="right")], explain=True)
    assert [cause.rules for cause in found.explanation.causes] == [
        ("tableau.count: 4 -> 8", "tableau.deal: 4 -> 2"),
        ("tableau.build.wrap: false -> true",),
    ]
    total = sum(cause.effect.bounds[0] for cause in found.explanation.causes)
    assert total == pytest.approx(found.pairs[0].difference.bounds[0])


def test_with_unknown_deals_the_bounds_hold_the_true_effect():
    exact = compare([tight(), loose()], explain=True).explanation.causes
    vague = compare([tight(), loose()], explain=True, max_states=15).explanation.causes
    for truth, cause in zip(exact, vague, strict=True):
        (low, high), (least, most) = cause.effect.interval, cause.effect.bounds
        assert low <= least < truth.effect.bounds[0] < most <= high


@pytest.mark.slow
def test_games_far_apart_are_explained_by_section():
    found = compare(["canfield", "duchess"], explain=True, deals=1, max_states=1)
    listed = [rule for cause in found.explanation.causes for rule in cause.rules]
    assert sorted(listed) == sorted(map(str, pk.load("canfield").diff(pk.load("duchess"))))
    assert 2 <= len(found.explanation.causes) <= 8


def test_the_same_rules_have_nothing_to_explain():
    with pytest.raises(study.StudyError, match="same rules"):
        compare([tight(), tight()], explain=True)
