from patience_lighthouse import patiencekit_abilities

import patiencekit as pk
from patiencekit.testing import check_variant, example_games


def test_the_games_and_the_examples_keep_the_invariants():
    examples = [game for ability in patiencekit_abilities() for game in example_games(ability)]
    for game in (pk.load("lighthouse"), pk.load("little-lighthouse"), *examples):
        check_variant(game)
