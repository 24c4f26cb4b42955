"""The engine against a second statement of the rules, which shares no code with it."""

import random
from itertools import permutations, product
from typing import NamedTuple

import pytest

import patiencekit as pk
from positions import moves_of, wander

SUITS_AGREE = {
    "same": lambda card, onto: card.suit == onto.suit,
    "alternate": lambda card, onto: card.colour != onto.colour,
    "same-colour": lambda card, onto: card.colour == onto.colour,
    "different": lambda card, onto: card.suit != onto.suit,
    "any": lambda card, onto: True,
}
STEPS = {"down": [-1], "up": [1], "up-or-down": [-1, 1]}


class Castle(NamedTuple):
    """Single cards move, spaces take anything, and each foundation has its suit."""

    direction: str
    suit: str
    wrap: bool
    ranks: int = 13
    redeals: int | str = 0

    def builds(self, card, onto):
        reached = [onto.rank + step for step in STEPS[self.direction]]
        reached = [(rank - 1) % self.ranks + 1 for rank in reached] if self.wrap else reached
        return card.rank in reached and SUITS_AGREE[self.suit](card, onto)

    def moves(self, view, base):
        found = set()
        for source, target in permutations(view.piles, 2):
            card, onto = source.top, target.top
            if card is None or source.kind == "foundation":
                continue
            if target.kind == "foundation":
                wanted = onto.rank % self.ranks + 1 if onto else base or card.rank
                fits = card == (wanted, list(pk.Suit)[int(target.id[1]) - 1])
            else:
                fits = target.kind == "tableau" and (not onto or self.builds(card, onto))
            if fits:
                found.add(f"{source.id}-{target.id}")
        held = {pile.kind for pile in view.piles if pile.cards}
        redeals = self.redeals == "unlimited" or view.redeals_used < self.redeals
        return found | ({"deal"} if "stock" in held or ("waste" in held and redeals) else set())


def base_on(view):
    return next((pile.cards[0].rank for pile in view.of_kind("foundation") if pile.cards), None)


@pytest.mark.parametrize("direction", STEPS)
@pytest.mark.parametrize("suit", SUITS_AGREE)
def test_every_combination_of_the_six_main_rules_plays_as_it_reads(direction, suit):
    chance, redealt = random.Random(0), set()
    for count, wrap, base, times in product(
        (2, 7), (False, True), (1, 3, "dealt", "chosen"), (0, 1, "unlimited")
    ):
        build = {"direction": direction, "suit": suit, "wrap": wrap}
        rules = {
            "deck": {"ranks": 4},
            "tableau": {"count": count, "deal": 14 // count, "build": build},
            "foundation": {"base": base, "slots": "by-suit"},
            "stock": {},
            "waste": {},
            "redeal": {"times": times},
        }
        game, oracle = pk.load(rules).deal(chance.randrange(999)), Castle(*build.values(), 4, times)
        assert len(game.view().of_kind("tableau")) == count
        assert (base_on(game.view()) is not None) == (base == "dealt")
        for turn in range(9):
            view = game.view()
            expected = oracle.moves(view, base if isinstance(base, int) else base_on(view))
            assert moves_of(game) == expected, (rules, game.deal, game.history)
            if expected:
                hurry = turn % 3 and "deal" in expected
                game.play("deal" if hurry else chance.choice(sorted(expected)))
        redealt.add((times, min(game.view().redeals_used, 2)))
    assert {(0, 0), (1, 1), ("unlimited", 2)} <= redealt


@pytest.mark.parametrize(
    ("name", "oracle", "base"),
    [
        ("fortress", Castle("down", "same", False), 1),
        ("fortress-classic", Castle("up-or-down", "same", False), 1),
        ("chessboard", Castle("up-or-down", "same", True), None),
        ("selective-castle", Castle("down", "any", True), None),
        ("streets-and-alleys", Castle("down", "any", False), 1),
        ("beleaguered-castle", Castle("down", "any", False), 1),
    ],
)
def test_the_castles_list_exactly_the_moves_of_their_rules(name, oracle, base):
    for number in range(8):
        for game in wander(pk.load(name).deal(number), 25):
            view = game.view()
            assert moves_of(game) == oracle.moves(view, base or base_on(view))


def lines_of_play(game, depth):
    if depth == 1:
        return len(game.legal_moves())
    total = 0
    for move in game.legal_moves():
        game.play(move)
        total += lines_of_play(game, depth - 1)
        game.undo()
    return total


@pytest.mark.parametrize(
    ("name", "number", "counts"),
    [
        ("fortress", 11, [5, 19, 51, 84, 60, 0]),
        ("fortress-classic", 11, [8, 48, 206, 628]),
        ("chessboard", 1, [14, 93, 323, 633]),
        ("selective-castle", 1, [14, 131, 1015]),
        ("streets-and-alleys", 1, [6, 35, 202, 1174]),
        ("beleaguered-castle", 1, [8, 61, 435, 2898]),
        ("duchess", 1, [4, 11, 58, 338, 1909]),
        ("glenwood", 1, [4, 11, 54, 293, 1541]),
        ("canfield", 1, [4, 13, 38, 107, 256, 539]),
    ],
)
def test_move_counts_to_a_depth_are_pinned(name, number, counts):
    game = pk.load(name).deal(number)
    assert [lines_of_play(game, depth) for depth in range(1, len(counts) + 1)] == counts
