import pytest

import patiencekit as pk
import shipped
from positions import cards_of, played, position, refusal


def test_undo_and_redo_do_nothing_at_either_end():
    game = pk.load("chessboard").deal(1)
    start = game.layout()
    assert (game.undo(), game.redo(), game.layout()) == (None, [], start)


def test_a_new_move_forgets_what_was_undone_and_a_refused_one_does_not():
    game = pk.load("duchess").deal(1)
    game.play("r1-f1")
    game.undo()
    refusal(game, "deal")
    assert list(map(str, game.undone)) == ["r1-f1"]
    game.play("r2-f1")
    assert game.undone == []


def test_a_copy_goes_its_own_way():
    game = played("duchess", 1, 5)
    before = game.layout(), game.history
    copy = game.copy()
    copy.play("deal")
    copy.restart()
    assert (game.layout(), game.history) == before


def test_a_move_and_what_follows_from_it_undo_as_one():
    game = position("canfield", "s1", f1="7C", t1="8C", t2="2C", t3="3C", t4="4C", r1="<2H> 3H")
    before = game.layout()
    _, refill, flip = game.play("t1-f1")
    assert (refill.automatic, flip.pile, cards_of(game, "t1")) == (True, "r1", "3H")
    game.undo()
    assert game.layout() == before


def shuffling_games():
    redeals = ((name, pk.load(name).to_dict().get("redeal", {})) for name in shipped.games())
    return [name for name, redeal in redeals if redeal.get("shuffle") and redeal.get("times") != 0]


@pytest.mark.every_game
def test_the_same_redeal_comes_back_after_undo_redo_and_a_save():
    checked = []
    for name in shuffling_games():
        game = pk.load(name).deal(1)
        while not game.view().redeals_used and game.legal_moves() and len(game.history) < 150:
            game.play(min(game.legal_moves(), key=lambda move: not move.is_deal))
        if game.view().redeals_used:
            redealt = game.layout()
            game.undo()
            loaded = pk.Game.loads(game.dumps())
            loaded.redo()
            game.play("deal")
            assert loaded.layout() == game.layout() == redealt, name
            checked.append(name)
    assert {"duchess", "la-belle-lucie"} <= set(checked)


def test_the_order_of_play_cannot_reroll_a_redeal():
    def redealt(waste, seed):
        game = position("duchess", "w1", f1="7C", w1=waste, redeal_seed=seed)
        game.play("deal")
        return game.layout()["stock"]

    assert redealt("2H 3H", 5) == redealt("3H 2H", 5) != redealt("2H 3H", 6)


@pytest.mark.parametrize("name", ["duchess", "canfield", "klondike", "spider"])
def test_a_view_names_no_hidden_card(name):
    game = pk.load(name).deal(1)
    shown = [card for pile in game.view().to_dict()["piles"] for card in pile["cards"]]
    laid = [card for kind in pk.Kind for pile in game.layout().get(kind, ()) for card in pile]
    assert shown == [None if card.startswith("<") else card for card in laid]
    assert None in shown
