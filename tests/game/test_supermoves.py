from itertools import product

import pytest

import patiencekit as pk
from positions import played, position, wander
from strategies import rule_set

RUN = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H", "AS"]
FILLERS = [rank + "C" for rank in "23456789TJ"]


def table(length, cells, spaces, *, variant="freecell", target="KS"):
    busy = [*(f"c{n}" for n in range(1, 5 - cells)), *(f"t{n}" for n in range(3, 8 - spaces))]
    run = " ".join(["KD", *RUN[:length]])
    return position(variant, "t8", t1=run, t2=target, **dict(zip(busy, FILLERS, strict=False)))


def assert_moves_the_run(game, move):
    expected = game.layout()
    piles = expected["tableau"]
    source, target = (piles[int(pile[1:]) - 1] for pile in (move.source, move.target))
    target += source[-move.count :]
    del source[-move.count :]
    moves = game.expand(move)
    assert not game.history
    for single in moves:
        game.play(single)
    assert game.layout() == expected


@pytest.mark.parametrize("target", ["KS", ""])
@pytest.mark.parametrize("spaces", range(3))
@pytest.mark.parametrize("cells", range(5))
def test_each_cell_adds_a_card_and_each_space_doubles_them(cells, spaces, target):
    most = min((cells + 1) * 2**spaces, len(RUN))
    assert_moves_the_run(table(most, cells, spaces, target=target), pk.Move("t1", "t2", most))
    if most < len(RUN):
        with pytest.raises(pk.IllegalMove, match="too few free cells and spaces"):
            table(most + 1, cells, spaces, target=target).expand(f"t1-t2:{most + 1}")


def test_with_room_enough_no_card_is_parked_twice():
    assert len(table(6, 3, 2).expand("t1-t2:6")) == 11


def test_a_space_for_kings_parks_nothing_else():
    variant = pk.load("freecell").with_rules({"tableau.spaces": "king"})
    assert len(table(2, 1, 3, variant=variant).expand("t1-t2:2")) == 3
    with pytest.raises(pk.IllegalMove, match="too few"):
        table(3, 1, 3, variant=variant).expand("t1-t2:3")


def test_runs_in_suit_are_parked_whole():
    others = {f"t{n}": "KD" if n < 6 else "KH" for n in range(4, 8)} | {"t8": "KC", "t9": "KC"}
    game = position("spider", "t10", t1="9S 8S 7H 6H 5H", t2="TD", **others)
    assert list(map(str, game.expand("t1-t2:5"))) == ["t1-t3:3", "t1-t2:2", "t3-t2:3"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("t1-t3:3", "queen of hearts cannot go on the two of clubs"),
        ("t1-t7:4", "queen of hearts cannot go on the king of diamonds"),
        ("t1-t2:9", "9 cannot move"),
        ("t1-t1:2", "another pile"),
        ("t1-t9:2", "no pile t9"),
        ("t1-c1:2", "cell"),
        ("deal", "no stock"),
        ("sideways", "not a move"),
    ],
)
def test_a_move_that_cannot_be_expanded_says_why(move, reason):
    with pytest.raises(pk.IllegalMove, match=reason):
        table(3, 4, 1).expand(move)


@pytest.mark.parametrize("name", ["freecell", "duchess", "spider", "pyramid", "yukon", "cruel"])
def test_a_legal_move_is_itself_and_a_tap_is_legal(name):
    for game in wander(pk.load(name).deal(2), 30):
        legal = game.legal_moves()
        assert all(game.expand(move) == [move] for move in legal)
        for pile in game.variant.piles:
            useful = [move for move in legal if move.source == pile and not game.is_idle(move)]
            best = game.best_move(pile)
            assert best in useful or (best.is_deal and best in legal if best else not useful)


@pytest.mark.parametrize(
    ("piles", "best"),
    [
        ({"t1": "KD 2H", "t2": "3S", "f3": "AH"}, "t1-f3"),
        ({"t1": "KD 2H", "t3": "3S"}, "t1-t3"),
        ({"t1": "KD 2H"}, "t1-t2"),
        ({"t1": "2H"}, "t1-c1"),
    ],
)
def test_a_tap_prefers_a_foundation_then_a_card_then_a_space_then_a_cell(piles, best):
    assert str(position("freecell", "t8", **piles).best_move("t1")) == best


def test_a_tapped_run_finds_a_target_that_it_can_be_carried_to():
    assert str(table(3, 2, 0).best_move("t1", 3)) == "t1-t2:3"
    assert table(3, 1, 0).best_move("t1", 3) is None
    assert table(3, 1, 0).best_move("t9") is None


def test_a_tap_chooses_the_base_only_as_a_last_resort():
    assert str(position("chessboard", "t10", t1="KD 5H", t2="6H").best_move("t1")) == "t1-t2"
    assert str(pk.load("duchess").deal(1).best_move("r1")) == "r1-f1"


def test_a_tap_on_the_stock_deals():
    assert str(pk.load("klondike").deal(1).best_move("s1")) == "deal"


@pytest.mark.parametrize("name", ["klondike", "spider", "scorpion"])
def test_hidden_cards_have_no_part_in_a_tap(name):
    def taps(game):
        return [game.best_move(pile, n) for pile in game.variant.piles for n in (None, 1, 2, 3)]

    game = played(name, 4, 12)
    assert any(taps(game))
    assert all(taps(pk.sample(game, seed)) == taps(game) for seed in range(3))


def test_under_any_rules_an_expansion_moves_just_the_run():
    expanded = 0
    for seed in range(40):
        rules = rule_set(seed, 20) | {"cell": {"count": 2}}
        try:
            variant = pk.load(rules)
        except pk.RuleError:  # The rules counted on the cells that they had.
            continue
        columns = [pile for pile in variant.piles if pile[0] == "t"]
        for game in wander(variant.deal(seed), 10):
            for source, target, count in product(columns, columns, (2, 3)):
                try:
                    moves = game.expand(pk.Move(source, target, count))
                except pk.IllegalMove as error:
                    assert str(error)
                    continue
                before, after = game.view(), game.copy()
                for move in moves:
                    after.play(move)
                run = before[source].cards[-count:]
                assert after.view()[target].cards == before[target].cards + run or len(moves) == 1
                expanded += len(moves) > 1
    assert expanded > 10
