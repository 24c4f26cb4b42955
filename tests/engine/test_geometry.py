from itertools import combinations

import pytest

import patiencekit as pk


def boxes(geometry):
    for spot in geometry.spots:
        right, down = (spot.room * (spot.fan == way) for way in ("right", "down"))
        yield spot, (spot.x, spot.y, spot.x + 1 + right, spot.y + 1 + down)


def assert_sound(variant, portrait):
    geometry = variant.geometry(portrait=portrait)
    assert tuple(spot.pile for spot in geometry.spots) == variant.piles
    for spot, (left, top, right, bottom) in boxes(geometry):
        assert min(left, top, geometry.width - right, geometry.height - bottom) > -1e-3, spot
    for (first, a), (second, b) in combinations(boxes(geometry), 2):
        overlap = min(a[2] - b[0], b[2] - a[0], a[3] - b[1], b[3] - a[1]) > 1e-3
        assert overlap == (second.pile in first.under), (variant, first, second)


@pytest.mark.parametrize("portrait", [False, True])
def test_every_pile_is_on_the_table_and_under_only_those_that_cover_it(portrait):
    for id in pk.variants():
        assert_sound(pk.load(id), portrait)


def test_piles_that_cover_one_another_are_drawn_so():
    tableau = {"deal": 1, "covered-by": [[3, 4], [4, 5], [], [], []]}
    variant = pk.load({"tableau": tableau, "foundation": {}, "stock": {}, "waste": {}})
    assert [variant.geometry()[pile].under for pile in ("t1", "t2", "t3")] == [
        ("t3", "t4"),
        ("t4", "t5"),
        (),
    ]
    assert_sound(variant, False)


def test_an_upright_table_breaks_ten_piles_into_rows_and_keeps_seven_in_one():
    def rows(game, **shape):
        return len({s.y for s in pk.load(game).geometry(**shape).spots if s.pile[0] == "t"})

    assert (rows("fortress"), rows("fortress", portrait=True)) == (1, 2)
    assert rows("klondike", portrait=True) == 1


def test_a_waste_shows_as_many_cards_as_are_drawn():
    assert pk.load("canfield").geometry()["w1"].spread == 3
    assert pk.load("duchess").geometry()["w1"].fan == "none"


def test_hints_set_the_rows_and_the_fans_and_leave_the_rules_alone():
    fortress = pk.load("fortress")
    hinted = fortress.with_rules(display={"columns": 2, "sideways": "tableau"})
    spots = [spot for spot in hinted.geometry().spots if spot.pile[0] == "t"]
    assert (len({spot.x for spot in spots}), {spot.fan for spot in spots}) == (2, {"right"})
    assert hinted.fingerprint == fortress.fingerprint
    assert_sound(hinted, True)
