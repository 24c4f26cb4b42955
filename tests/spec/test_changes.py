import pickle
import random

import pytest

import patiencekit as pk
import shipped

FORTRESS = pk.load("fortress")


def test_with_rules_merges_plain_keys_and_leaves_the_original():
    changed = FORTRESS.with_rules(tableau={"count": 8}, id="eight")
    assert changed.diff(FORTRESS) == [pk.Difference("tableau.count", 8, 10)]
    assert (changed.id, FORTRESS.id, len(FORTRESS.piles)) == ("eight", "fortress", 14)


def test_a_dotted_key_sets_exactly_the_value_it_names():
    changed = FORTRESS.with_rules({"tableau.build": {"direction": "up"}})
    assert list(map(str, FORTRESS.diff(changed))) == [
        "tableau.build.direction: down -> up",
        "tableau.build.suit: same -> any",
    ]


def test_a_dotted_key_reaches_into_a_list_counting_from_one():
    duchess = pk.load("duchess")
    changed = duchess.with_rules({"tableau.spaces.1.from": "reserve"})
    before, after = (game.to_dict()["tableau"]["spaces"] for game in (duchess, changed))
    assert after == [{"from": ["reserve"]}, before[1]]
    with pytest.raises(pk.RuleError, match="the list has entries 1 to 2"):
        duchess.with_rules({"tableau.spaces.3.from": "reserve"})


def test_a_bad_change_is_refused_by_its_key():
    with pytest.raises(pk.RuleError, match=r'^changed rules: tableau\.build\.warp: .*"wrap"'):
        FORTRESS.with_rules({"tableau.build.warp": True})


def test_a_diff_lists_just_the_rules_that_differ():
    assert FORTRESS.diff(pk.load("chessboard")) == [
        ("tableau.build.direction", "down", "up-or-down"),
        ("tableau.build.wrap", False, True),
        ("foundation.base", "ace", "chosen"),
    ]


def test_the_lowest_rank_is_one_base_however_it_is_written():
    lowest = FORTRESS.with_rules({"foundation.base": "lowest"})
    assert (lowest.diff(FORTRESS), lowest.fingerprint) == ([], FORTRESS.fingerprint)
    aces_high = FORTRESS.with_rules({"deck.ranks": [2, 3, "ace"]})
    assert pk.Difference("foundation.base", "lowest", "ace") in lowest.diff(aces_high)


@pytest.mark.every_game
def test_the_diff_of_two_shipped_games_turns_one_into_the_other():
    names = shipped.games()
    random.Random(0).shuffle(names)
    games = [pk.load(name) for name in names]
    for left, right in zip(games, games[1:] + games[:1], strict=True):
        changed = left.with_rules({change.key: change.right for change in left.diff(right)})
        assert changed.fingerprint == right.fingerprint, (left, right)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"win": {"every": "tableau", "is": "empty"}}, {"win": {"every": "t1", "is": "filled"}}),
        ({"win": {"some": "tableau", "is": "empty"}}, {"win": {"empty": "tableau"}}),
        ({"win": {"not": {"empty": "t1"}}}, {"win": {"not": {"filled": "t1"}}}),
        ({"counters": {"score": 5}}, {"counters": {"score": {"start": 5, "least": 0}}}),
        (
            {"tableau": {"move-when": {"some": "left", "is": "empty"}}},
            {"tableau": {"move-when": {"size": 2}}},
        ),
    ],
    ids=str,
)
def test_a_diff_applies_however_the_rules_were_written(one, other):
    games = FORTRESS.with_rules(one), FORTRESS.with_rules(other)
    for left, right in (games, games[::-1]):
        changed = left.with_rules({change.key: change.right for change in left.diff(right)})
        assert changed.fingerprint == right.fingerprint


def test_hints_on_drawing_give_way_to_a_change_that_takes_their_piles_away():
    hinted = FORTRESS.with_rules(cell={}, display={"squared": "cell"})
    assert "display" in hinted.with_rules(cell={"count": 2}).to_dict()
    assert hinted.with_rules(cell="none").to_dict() == FORTRESS.to_dict()
    with pytest.raises(pk.RuleError, match='this game has no "cell"'):
        FORTRESS.with_rules(display={"squared": "cell"})


def test_a_fingerprint_follows_the_play_and_nothing_else():
    renamed = FORTRESS.with_rules(name="Keep", description="Other words.", id="keep")
    spelt_out = FORTRESS.with_rules({"tableau.build.wrap": False})
    assert renamed.fingerprint == spelt_out.fingerprint == FORTRESS.fingerprint
    assert FORTRESS.with_rules({"tableau.build.wrap": True}).fingerprint != FORTRESS.fingerprint


def test_a_changed_variant_and_its_game_survive_pickling():
    game = FORTRESS.with_rules(foundation={"base": "chosen"}).deal(3)
    game.play(game.legal_moves()[0])
    copy = pickle.loads(pickle.dumps(game))
    assert copy.variant.fingerprint == game.variant.fingerprint
    assert (copy.layout(), copy.legal_moves()) == (game.layout(), game.legal_moves())
    assert copy.undo() == game.undo()


def test_errors_survive_pickling():
    with pytest.raises(pk.RuleError) as caught:
        FORTRESS.with_rules(tableau={"count": "many"})
    assert pickle.loads(pickle.dumps(caught.value)).problems == caught.value.problems
