import json

import pytest

from patiencekit import study
from patiencekit.study.planning.sweeps import read_axes
from study.small_games import compare, loose, tight, verdicts


@pytest.mark.parametrize(
    ("given", "values"),
    [
        ("8..12", (8, 9, 10, 11, 12)),
        ("8 .. 12..2, 20", (8, 10, 12, 20)),
        ("true,false,true", (True, False)),
        ("0..1,unlimited", (0, 1, "unlimited")),
        ("[one, pile],runs", (["one", "pile"], "runs")),
        ("{from: [a, b]},no", ({"from": ["a", "b"]}, "no")),
        (range(2), (0, 1)),
        (3, (3,)),
    ],
)
def test_values_are_ranges_or_the_entries_of_a_yaml_list(given, values):
    assert read_axes({"key": given})[0].values == values


@pytest.mark.parametrize(
    "text", ["", "12..8", "8-12", "1..", "a..b", "1..5..0", "[1", "1]: [2", "&a [*a]", "[" * 5000]
)
def test_values_that_make_no_sense_are_refused_under_their_key(text):
    with pytest.raises(study.StudyError, match=r"^tableau\.count: .*8\.\.12"):
        read_axes({"tableau.count": text})


def test_each_point_of_the_grid_is_the_game_with_those_rules():
    found = compare(tight(), vary={"tableau.count": "4..6", "tableau.build.suit": "same,any"})
    assert len(found.variants) == 6 and len(found.pairs) == 15
    for result in found.variants:
        game = tight().with_rules(result.changes)
        assert result.fingerprint == game.fingerprint
        assert result.winnable == verdicts(game, 60).count("winnable")
    assert found.variants[1].id == "tight[tableau.count=4, tableau.build.suit=any]"


def test_a_combination_that_is_no_game_is_listed_with_the_reason():
    found = compare(tight().with_rules({"tableau.count": 4}), vary={"tableau.deal": "4..5"})
    assert [variant.changes for variant in found.variants] == [{"tableau.deal": 4}]
    (skipped,) = found.skipped
    assert skipped.changes == {"tableau.deal": 5} and "16" in skipped.reason


def test_a_misspelt_key_is_an_error_with_the_right_spelling():
    with pytest.raises(study.StudyError, match='Did you mean "count"'):
        compare(tight(), vary={"tableau.cuont": "4..5"})


def test_a_huge_grid_is_refused_before_it_is_built():
    with pytest.raises(study.StudyError, match="at most 256 games"):
        compare(tight(), vary={"tableau.count": "1..999999999"})


def test_of_many_games_only_neighbours_get_a_line():
    found = compare([tight(), loose()], vary={"tableau.count": "4..7"}, deals=1)
    assert len(found.pairs) == 28 and len(found.main_pairs()) == 3 + 3 + 4
    tables = {table.key: table for table in study.tables(found)}
    assert tables["rules"].header == ("Rule", "tight", "loose")
    assert tables["pairs"].rows[0][:2] == ("tight / 4", "tight / 5")


def test_numpys_integers_are_numbers_like_any_other():
    np = pytest.importorskip("numpy")
    found = compare(tight(), vary={"tableau.count": np.arange(4, 6)}, deals=np.int64(3))
    plain = compare(tight(), vary={"tableau.count": [4, 5]}, deals=3)
    assert json.dumps(found.to_dict()) == json.dumps(plain.to_dict())
    game = tight().with_rules(tableau={"count": np.int8(5)}).deal(np.uint64(7))
    assert game.dumps() == tight().with_rules(tableau={"count": 5}).deal(7).dumps()
