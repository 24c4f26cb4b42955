from itertools import combinations, groupby

import pytest

import patiencekit as pk
import shipped
from positions import problems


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


@pytest.mark.every_game
@pytest.mark.parametrize("portrait", [False, True])
def test_every_pile_is_on_the_table_and_under_only_those_that_cover_it(portrait):
    for id in shipped.games():
        assert_sound(pk.load(id), portrait)


def covered(covers, **keys):
    tableau = {"deal": 1, "covered-by": covers} | keys
    return pk.load({"tableau": tableau, "foundation": {}, "stock": {}, "waste": {}})


def test_piles_that_cover_one_another_are_drawn_so():
    variant = covered([[3, 4], [4, 5], [], [], []])
    assert [variant.geometry()[pile].under for pile in ("t1", "t2", "t3")] == [
        ("t3", "t4"),
        ("t4", "t5"),
        (),
    ]
    assert_sound(variant, False)


@pytest.mark.parametrize("portrait", [False, True])
def test_a_covered_pile_that_is_built_on_fans_down_through_the_places_of_its_covers(portrait):
    guardian = pk.load("guardian")
    spots = [spot for spot in guardian.geometry(portrait=portrait).spots if spot.pile[0] == "t"]
    assert {spot.fan for spot in spots} == {"down"}
    assert len({round(spot.y + spot.room, 3) for spot in spots}) == 1
    assert min(spot.room for spot in spots) > 1.5
    assert spots[0].under == ("t4", "t5", "t9")
    assert_sound(guardian, portrait)


def test_covers_leave_the_cards_dealt_under_them_in_sight():
    def drop(deal):
        geometry = covered([[2, 3], [], []], deal=deal, build="none").geometry()
        return geometry["t2"].y - geometry["t1"].y

    assert drop(1) == pytest.approx(0.5)
    assert drop(4) > 1.2


@pytest.mark.parametrize(("hint", "fan"), [("squared", "none"), ("sideways", "right")])
def test_hints_set_the_fans_of_piles_that_cover_one_another(hint, fan):
    variant = pk.load("guardian").with_rules(display={hint: "tableau"})
    assert variant.geometry()["t1"].fan == fan
    assert_sound(variant, False)


@pytest.mark.parametrize(
    "covers",
    [
        [[2, 3], [4], [4], [], [6, 7], [8], [8], []],
        [[4], [4, 5], [5], [6], [6], [], [8, 9], [], []],
        [[3, 5], [4, 6], [], [], [], []],
        [[2, 4], [], [], []],
    ],
)
def test_separate_heaps_in_one_group_lie_under_their_own_covers_alone(covers):
    variant = covered(covers, build="none")
    drawn = [spot.under for spot in variant.geometry().spots if spot.pile[0] == "t"]
    assert drawn == [tuple(f"t{pile}" for pile in over) for over in covers]
    assert_sound(variant, False)


def test_a_ring_is_cut_open_and_no_pile_lies_under_a_stranger():
    back, middle = [[5, 6], [6, 7], [7, 8], [8, 5]], [[9, 10], [10, 11], [11, 12], [12, 9]]
    variant = covered([*back, *middle, [], [], [], []], build="none")
    assert [" ".join(variant.geometry()[f"t{pile}"].under) for pile in range(1, 9)] == [
        *("t5 t6", "t6 t7", "t7 t8", "t8"),
        *("t9 t10", "t10 t11", "t11 t12", "t12"),
    ]
    assert_sound(variant, False)


def test_an_upright_table_breaks_ten_piles_into_rows_and_keeps_seven_in_one():
    def rows(game, **shape):
        return len({s.y for s in pk.load(game).geometry(**shape).spots if s.pile[0] == "t"})

    assert (rows("fortress"), rows("fortress", portrait=True)) == (1, 2)
    assert rows("klondike", portrait=True) == 1


def test_an_upright_table_sets_aside_a_plan_that_is_too_wide_for_it():
    wide = pk.load("flamboyant")
    assert wide.geometry(portrait=True).width < 16 < wide.geometry().width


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


CROSS = """\
tableau: {count: 4, deal: 1}
foundation: {count: 4}
stock: {}
waste: {}
display:
  plan:
    - f1 t1 f2
    - t2 . t3
    - f3 t4 f4
"""


def rows_of(geometry, kinds="tfrcsw"):
    spots = sorted((s for s in geometry.spots if s.pile[0] in kinds), key=lambda s: (s.y, s.x))
    return [" ".join(s.pile for s in row) for _, row in groupby(spots, lambda spot: spot.y)]


@pytest.mark.parametrize("portrait", [False, True])
def test_a_plan_places_its_piles_and_leaves_the_others_as_usual(portrait):
    variant = pk.default_catalog().from_text(CROSS)
    geometry = variant.geometry(portrait=portrait)
    assert rows_of(geometry) == ["s1 w1", "f1 t1 f2", "t2 t3", "f3 t4 f4"]
    assert geometry["t3"].x == geometry["f2"].x
    assert geometry.grids[0][1] == ("t2", None, "t3")
    assert_sound(variant, portrait)


def test_a_plan_is_written_back_and_is_no_rule():
    planned = pk.default_catalog().from_text(CROSS)
    assert pk.default_catalog().from_text(planned.to_yaml()).geometry() == planned.geometry()
    assert planned.fingerprint == planned.with_rules(display="none").fingerprint
    assert "plan" not in pk.load("montana").to_dict(defaults=True)["display"]


@pytest.mark.parametrize("portrait", [False, True])
def test_piles_that_belong_together_stand_in_one_column(portrait):
    for game, column in (("heads-and-tails", "t3 r3 t11"), ("salic-law", "f3 f11 t3")):
        spots = [pk.load(game).geometry(portrait=portrait)[pile] for pile in column.split()]
        assert len({spot.x for spot in spots}) == 1
        assert spots[0].y < spots[1].y < spots[2].y


@pytest.mark.parametrize("plan", ["none", "s1 . tableau f1", ["f1", "s1"]])
@pytest.mark.parametrize("portrait", [False, True])
def test_a_grid_keeps_its_rows(plan, portrait):
    variant = pk.load("elevens").with_rules(display={"plan": plan})
    assert rows_of(variant.geometry(portrait=portrait), "t") == ["t1 t2 t3", "t4 t5 t6", "t7 t8 t9"]
    assert_sound(variant, portrait)


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("t2 . t9", 'no pile or group "t9". This game has t1-t4, f1-f4, s1, w1.'),
        ("t2 wast", 'Did you mean "waste"?'),
        ("t3-t2", 'no pile or group "t3-t2"'),
        ("t2-f2", 'no pile or group "t2-f2"'),
        ("t2 t1", "t1 has a place already"),
        ("t2 * t3", '"*" is not the name of a pile'),
        ("[t2, t3]", "a row is text"),
    ],
)
def test_a_fault_in_a_plan_is_told_at_its_row(row, words):
    (problem,) = problems(CROSS.replace("t2 . t3", row))
    assert problem.startswith("mine.yaml:8: display.plan")
    assert words in problem


def test_a_plan_has_piles_and_none_that_overlap():
    assert "only gaps" in problems("extends: golf\ndisplay: {plan: . .}")[0]
    assert "overlap" in problems("extends: pyramid\ndisplay: {plan: tableau}")[0]


@pytest.mark.parametrize(
    ("game", "pile", "caption", "takes"),
    [
        ("klondike", "t1", "", "king"),
        ("klondike", "w1", "waste", "none"),
        ("freecell", "c1", "cells", "any"),
        ("spider", "f1", "foundations", "run"),
        ("duchess", "f1", "foundations", "base"),
        ("duchess", "r1", "reserve", "none"),
        ("canfield", "t1", "tableau", "any"),
        ("pyramid", "f1", "discards", "pairs"),
        ("aces-up", "f1", "discards", ""),
        ("golf", "f1", "foundation", "any"),
        ("archway", "f5", "kings", "king"),
    ],
)
def test_a_spot_says_what_its_group_is_called_and_what_starts_it(game, pile, caption, takes):
    spot = pk.load(game).geometry()[pile]
    assert (spot.caption, spot.takes) == (caption, takes)


def test_piles_get_room_for_what_steps_lay_on_them():
    def spot(pile, **rules):
        plain = {"tableau": {"count": 4, "build": "none"}, "foundation": {}, "stock": {}}
        return pk.load(plain | {"waste": {}} | rules).geometry()[pile]

    by_share = spot("t1", tableau={"count": 4, "deal": 7, "build": "none"})
    assert spot("t1", deal=[{"to": "tableau", "cards": 7}]).room == by_share.room > 1
    drawn = spot("t1", stock={"draw-steps": [{"to": "tableau"}, {"to": "waste", "cards": 4}]})
    assert drawn.room == by_share.room
    assert spot("w1", stock={"draw-steps": [{"to": "waste", "cards": 3}]}).spread == 3
