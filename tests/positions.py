"""Short ways to set up a position and to ask about it."""

import random
from collections import Counter

import pytest

import patiencekit as pk


def position(variant, rest, **given):
    """A game with the given piles and facts, and every other card at the bottom of `rest`."""
    variant = variant if isinstance(variant, pk.Variant) else pk.load(variant)
    lines = {rest: ""} | given
    named = " ".join(lines[key] for key in lines if key in variant.piles).split()
    deck = variant.deck
    spare = Counter(deck.suited * deck.copies + (pk.Card.parse("JK"),) * deck.jokers)
    spare -= Counter(pk.Card.parse(card.strip("<>")) for card in named)
    lines[rest] = " ".join([*map(str, spare.elements()), lines[rest]])
    return variant.from_layout("\n".join(f"{key}: {value}" for key, value in lines.items()))


def moves_of(game):
    return {str(move) for move in game.legal_moves()}


def cards_of(game, pile):
    return " ".join(str(card or "??") for card in game.view()[pile].cards)


def refusal(game, move):
    """Why a move is refused, once it is certain that trying it changed nothing."""
    before = game.layout(), game.history, game.undone
    with pytest.raises(pk.IllegalMove) as caught:
        game.play(move)
    assert (game.layout(), game.history, game.undone) == before
    assert move not in moves_of(game)
    return str(caught.value)


def wander(game, moves, seed=0):
    """Play at random, yielding each position from the first to the last."""
    chance = random.Random(seed)
    yield game
    for _ in range(moves):
        if not (legal := game.legal_moves()):
            return
        game.play(chance.choice(legal))
        yield game


def played(name, deal, moves):
    *_, game = wander(pk.load(name).deal(deal), moves)
    return game


def problems(text, catalog=None):
    """The lines of the error that a rule file called mine.yaml gets."""
    with pytest.raises(pk.RuleError) as caught:
        (catalog or pk.default_catalog()).from_text(text, "mine")
    return str(caught.value).split("\n")
