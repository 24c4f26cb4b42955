"""The sampler, the look-ahead players and fair hints, which share one planner."""

import random
from itertools import pairwise

import pytest

import patiencekit as pk
import shipped
from patiencekit.engine.memory import pools
from patiencekit.model.cards import DOWN
from patiencekit.players import hints
from patiencekit.players.race import Race
from patiencekit.players.referee import play
from patiencekit.players.sampler import SamplingPlayer, lookahead
from patiencekit.solver.machine.limits import COMPILED
from players.test_assist import follow
from plugging import catalog_of, part, plugin
from random_primitives import jumbled_games

needs_speed = pytest.mark.skipif(not COMPILED, reason="there is no C compiler here")


class Hasty(SamplingPlayer):
    guesses, states = 10, 200


def played_by(player, game):
    play(player, game)
    return game


@pytest.mark.parametrize(
    "name", ["duchess", "klondike-by-threes", "canfield", "spiderette", "la-belle-lucie"]
)
def test_following_fair_hints_ends(name):
    game = pk.load(name).deal(2)
    follow(game, 1000, fair=True, max_states=7200)
    assert len(game.history) > 3


def test_fair_hints_draw_and_go_round_the_stock_only_so_often():
    rules = {
        "deck": {"suits": 1, "ranks": 4},
        "tableau": {"count": 1, "deal": 2, "build": "none"},
        "foundation": {},
        "stock": {},
        "waste": {},
        "redeal": {"times": "unlimited", "shuffle": True},
    }
    game = pk.load(rules).from_layout({"tableau": [["AS", "2S"]], "stock": [["3S", "4S"]]})
    assert follow(game, 20, fair=True) == "playing"
    assert set(map(str, game.history)) == {"deal"}


@pytest.mark.parametrize("name", ["duchess", "klondike", "yukon", "three-peaks"])
def test_hidden_cards_change_no_fair_hint_and_no_sample(name):
    game = pk.load(name).deal(5)
    for _ in range(6):
        twins = [pk.sample(game, seed) for seed in (101, 102, 103)]
        assert len({str(twin.layout()) for twin in twins}) == 3
        assert all(twin.view() == game.view() for twin in twins)
        assert len({pk.hint(twin, fair=True, max_states=7200) for twin in twins}) == 1
        assert len({str(pk.sample(twin, 7).layout()) for twin in twins}) == 1
        game.play(game.legal_moves()[-1])


def with_unseen_cards_swapped(game, moves):
    """The same game from the start, but for the places of the cards not seen in so many moves."""
    unseen = [
        code for codes in pools(game._states[moves], game._memory(moves)).values() for code in codes
    ]
    seen = {
        code + DOWN
        for state in game._states[: moves + 1]
        for cards in state.piles
        for code in cards
    }
    unseen = [code for code in unseen if code not in seen]
    swap = bytes.maketrans(bytes(unseen), bytes(unseen[1:] + unseen[:1]))
    start = game._states[0]
    assert len(unseen) > 1
    return pk.Game(
        game.variant, start._replace(piles=tuple(p.translate(swap) for p in start.piles)), None
    )


@pytest.mark.parametrize("name", ["klondike-by-threes", "canfield", "yukon", "golf", "spiderette"])
@pytest.mark.parametrize(
    "playing",
    [
        lambda game: play(Hasty, game),
        lambda game: play(lookahead(50), game),
        lambda game: follow(game, fair=True, max_states=4000),
    ],
    ids=["sampler", "lookahead", "hints"],
)
def test_swapping_unseen_cards_changes_no_choice_until_one_of_them_shows(name, playing):
    game = pk.load(name).deal(5)
    playing(game)
    hiding = [n for n in range(len(game.history)) if sum(map(bool, b"".join(game._memory(n)))) > 2]
    for moves in (0, hiding[len(hiding) // 2], hiding[-1]):
        hints._lines.clear()
        twin = with_unseen_cards_swapped(game, moves)
        playing(twin)
        assert twin.history[: moves + 1] == game.history[: moves + 1]


@pytest.mark.slow
@needs_speed
def test_the_sampler_wins_a_third_of_klondike_even_in_haste():
    games = [played_by(Hasty, pk.load("klondike-by-threes").deal(n)) for n in range(1, 13)]
    assert sum(game.status == "won" for game in games) >= 4


@pytest.mark.slow
@needs_speed
@pytest.mark.parametrize("deal", [5, 55])
def test_fair_hints_are_the_samplers_moves_and_do_not_give_up_while_there_is_a_win(deal):
    game = pk.load("klondike-by-threes").deal(deal)
    assert follow(game, fair=True) == "won" or pk.is_dead(game)
    assert game.history == played_by(SamplingPlayer, game.variant.deal(deal)).history


def test_a_stock_that_cycles_is_looked_through_first_and_only_once():
    game = pk.load("klondike-by-threes").deal(2)
    follow(game, fair=True)
    assert list(map(str, game.history)) == ["deal"] * 8


def test_a_fair_hint_plays_a_card_up_even_in_a_deal_that_cannot_be_won():
    games = [pk.load("fortress").deal(n) for n in range(1, 21)]
    games = [game for game in games if any(m.target.startswith("f") for m in game.legal_moves())]
    assert len(games) > 10 and all(map(pk.is_dead, games))
    assert all(pk.hint(game, fair=True).target.startswith("f") for game in games)


@needs_speed
def test_fair_hints_deal_no_row_past_a_move_that_joins_a_suit():
    def links(game):
        piles = (pile.cards for pile in game.view().of_kind("tableau"))
        pairs = (pair for cards in piles for pair in pairwise(cards))
        return sum(bool(a and a.suit == b.suit and a.rank == b.rank + 1) for a, b in pairs)

    game = pk.load("spider").deal(3)
    while game.history.count(pk.Move.parse("deal")) < 3:
        if (move := pk.hint(game, fair=True)).is_deal:
            for other in (m for m in game.legal_moves() if not m.is_deal):
                (tried := game.copy()).play(other)
                assert links(tried) <= links(game)
        game.play(move)


@pytest.mark.parametrize("name", ["klondike-by-threes", "fortress", "bakers-game"])
def test_fair_hints_end_with_no_memory_of_plans_after_a_player_has_strayed(name):
    game, chance = pk.load(name).deal(7), random.Random(1)
    while len(game.history) < 7 and game.legal_moves():
        game.play(chance.choice(game.legal_moves()))
    while move := pk.hint(game, fair=True, max_states=800):
        hints._lines.clear()
        game.play(move)
        assert len(game.history) < 600


def test_a_fair_hint_asks_often_whether_to_stop_however_wide_the_game():
    tableau = {
        "count": 160,
        "deal": 2,
        "move": "any",
        "face-up": "top",
        "build": {"direction": "any"},
    }
    rules = {"deck": {"copies": 8}, "tableau": tableau, "foundation": {}, "stock": {}, "waste": {}}
    asked = []
    pk.hint(pk.load(rules).deal(1), fair=True, cancel=lambda: asked.append(1) or True)
    assert 0 < len(asked) < 20


def test_looking_further_ahead_wins_more_of_an_open_game():
    def wins(positions):
        return sum(play(lookahead(positions), pk.load("chessboard").deal(n)) for n in range(1, 21))

    assert wins(10) < wins(200) < wins(2000)


@pytest.mark.parametrize("positions", [0, 10**7, 1.5, "9"])
def test_a_look_ahead_out_of_range_is_refused(positions):
    with pytest.raises(pk.LimitError, match="from 1 to 1,000,000 positions"):
        lookahead(positions)


@pytest.mark.slow
def test_a_game_that_runs_python_is_played_through_the_engine():
    always = part(pk.MovePredicate, allows=lambda self, move, position: True)
    rules = {
        "extends": "klondike",
        "deck": {"ranks": 5},
        "tableau": {"count": 3, "deal": [1, 2, 3], "spaces": "any", "takes": {"mine": True}},
    }
    variant = catalog_of(plugin(predicates=[always])).from_data(rules)
    assert pk.solve(variant.deal(1)).backend == "python"
    assert sum(play(lookahead(200), variant.deal(number)) for number in range(1, 4)) >= 2


@pytest.mark.parametrize("name", shipped.games())
def test_fair_hints_are_legal_in_every_game(name):
    game = pk.load(name).deal(1)
    while len(game.history) < 12 and (move := pk.hint(game, fair=True, max_states=400)):
        assert move in game.legal_moves()
        game.play(move)


@pytest.mark.slow
def test_fair_hints_end_under_random_primitives():
    games = [variant.deal(1) for variant in jumbled_games(range(120))]
    assert sum(follow(game, 400, fair=True, max_states=400) == "won" for game in games) > 5


def test_a_race_drops_the_worse_early_and_lets_a_late_entrant_win():
    race, chance = Race(), random.Random(1)
    race.enter(0.2)
    race.enter(0.6)
    for trial in range(200):
        if trial == 40:
            assert race.is_decided() and race.leader() == 0.6
            race.enter(0.9)
        luck = chance.random()
        race.record({share: float(luck < share) for share in race.runners()})
    assert race.runners() == [0.9]
