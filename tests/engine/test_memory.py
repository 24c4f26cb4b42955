"""What a player remembers: all that was seen, and nothing else."""

import random

import pytest

import patiencekit as pk
import shipped
from patiencekit.engine.memory import pools, until_news
from patiencekit.model.cards import DOWN
from patiencekit.model.state import DEAL_STEP
from random_primitives import jumbled_games


def dealt(game, times):
    for _ in range(times):
        game.play("deal")
    return game


def guesses_of(game, kind):
    return {str(pk.sample(game, seed).layout()[kind]) for seed in range(8)}


def wandering(game, moves):
    """Before each move, the move. Deals are likely, so that redeals are reached."""
    chance = random.Random(1)
    while len(game.history) < moves and (legal := game.legal_moves()):
        deals = [move for move in legal if move.is_deal and chance.random() < 0.8]
        yield (move := chance.choice(deals or legal))
        game.play(move)


def knowledge(game):
    return game._memory(), pools(game._state, game._memory()), pk.sample(game, 5).layout()


def check_that_hidden_cards_have_no_say(game, moves):
    compared = 0
    for move in wandering(game, moves):
        real, twin = game.copy(), pk.sample(game, len(game.history))
        assert twin.view() == game.view()
        real.play(move)
        twin.play(move)
        if real.view() == twin.view():
            assert knowledge(real) == knowledge(twin), (game.variant.to_yaml(), real.history)
            compared += 1
    return compared


def test_a_stock_that_is_turned_over_in_order_is_known():
    game = pk.load("klondike-by-threes").deal(1)
    assert len(guesses_of(game, "stock")) == 8
    dealt(game, 9)
    assert guesses_of(game, "stock") == {str(game.layout()["stock"])}
    assert len(guesses_of(game, "tableau")) == 8


def test_a_shuffled_stock_is_known_as_a_set():
    game = dealt(pk.load("klondike-by-threes").with_rules({"redeal.shuffle": True}).deal(1), 9)
    assert len(guesses_of(game, "stock")) == 8
    for seed in range(8):
        stock = pk.sample(game, seed).layout()["stock"][0]
        assert sorted(stock) == sorted(game.layout()["stock"][0])


def test_a_sample_remembers_too_and_undo_forgets():
    game = dealt(pk.load("klondike-by-threes").deal(1), 9)
    assert guesses_of(pk.sample(game, 3), "stock") == guesses_of(game, "stock")
    for _ in range(9):
        game.undo()
    assert len(guesses_of(game, "stock")) == 8
    assert len(guesses_of(dealt(game, 1), "stock")) == 8


def test_news_is_the_first_card_that_was_not_known():
    game = pk.load("klondike-by-threes").deal(1)
    assert until_news(game._rules, game._state, game._memory(), [DEAL_STEP] * 3) == 1
    dealt(game, 8)
    assert until_news(game._rules, game._state, game._memory(), [DEAL_STEP] * 20) is None


@pytest.mark.parametrize("name", shipped.games())
def test_all_that_was_seen_is_remembered_and_no_hidden_card_has_a_say(name):
    variant = pk.load(name)
    check_that_hidden_cards_have_no_say(variant.deal(1), 70)
    found = variant._rules.footprints
    forgets = found.has("shuffle") or found.has("peek")
    game, seen = variant.deal(2), set()
    for _ in wandering(game, 120):
        seen |= {code for cards in game._state.piles for code in cards if code < DOWN}
        unknown = {code - DOWN for codes in knowledge(game)[1].values() for code in codes}
        assert forgets or len(set(variant.deck.codes)) < len(variant.deck) or not seen & unknown


@pytest.mark.slow
def test_no_hidden_card_has_a_say_under_random_primitives():
    games = (variant.deal(1) for variant in jumbled_games(range(300)))
    assert sum(check_that_hidden_cards_have_no_say(game, 25) for game in games) > 1000
