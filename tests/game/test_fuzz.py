"""Whatever a reader is given, it ends in a result or in one of our errors.

Set PATIENCEKIT_FUZZ to a number to try that many times as much.
"""

import json
import os
import random

import pytest

import patiencekit as pk
from fuzzing import mutate_data, mutate_text
from patiencekit.testing import check_variant
from positions import wander
from strategies import rule_set

SHIPPED = ("chessboard", "duchess", "canfield", "klondike", "freecell", "spider", "golf")


@pytest.fixture(scope="module")
def games():
    variants = map(pk.load, [*SHIPPED, *map(rule_set, range(20))])
    return [list(wander(variant.deal(1), 8))[-1] for variant in variants]


def read_rules(game, chance, games):
    catalog, variant = pk.default_catalog(), game.variant
    if chance.random() < 0.4:
        read = catalog.from_text(mutate_text(variant.to_yaml(), chance), paths=False)
    else:
        donors = [chance.choice(games).variant.to_dict()]
        read = catalog.from_data(mutate_data(variant.to_dict(), chance, donors), paths=False)
    check_variant(read, deals=1, moves=6)


def read_layout(game, chance, games):
    layout = game.layout()
    piles = [pile for kind in pk.Kind for pile in layout.get(kind, ())]
    if chance.random() < 0.5:
        for _ in range(3):
            card = chance.choice([pile for pile in piles if pile]).pop().strip("<>")
            chance.choice(piles).append(chance.choice((card, f"<{card}>")))
    elif chance.random() < 0.3:
        layout = mutate_data(layout, chance)
    else:
        layout = mutate_text(chance.choice((json.dumps, pk.format_layout))(layout), chance)
    for read in wander(game.variant.from_layout(layout), 3):
        assert game.variant.from_layout(read.layout()).view() == read.view()


def read_move(game, chance, games):
    text = str(chance.choice([*game.legal_moves(), "t1-t2:2"]))
    game.copy().play(text if chance.random() < 0.1 else mutate_text(text, chance))


def read_save(game, chance, games):
    text = game.dumps()
    changed = mutate_text(text, chance), json.dumps(mutate_data(json.loads(text), chance))
    pk.Game.loads(chance.choice(changed)).view()


@pytest.mark.slow
@pytest.mark.parametrize("read", [read_rules, read_layout, read_move, read_save])
def test_a_reader_ends_in_a_result_or_a_printable_error_of_ours(games, read):
    tries, refused = 400 * int(os.environ.get("PATIENCEKIT_FUZZ", "1")), 0
    for seed in range(tries):
        chance = random.Random(seed)
        try:
            read(chance.choice(games), chance, games)
        except pk.PatienceError as error:
            assert str(error).replace("\n", "").isprintable(), seed
            refused += 1
        except Exception as error:
            error.add_note(f"The seed was {seed}.")
            raise
    assert 0 < refused < tries
