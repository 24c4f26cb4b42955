import csv
import pickle
from typing import ClassVar

import pytest

import patiencekit as pk
from patiencekit import study
from patiencekit.players.referee import play, turn_in
from patiencekit.players.sampler import SamplingPlayer
from patiencekit.players.simple import GreedyPlayer, RandomPlayer
from study.small_games import STATES, Resigner, blind, compare, loose, tight

KEYS = ["random", "greedy", "sampler"]


def rows_of(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def test_a_turn_is_the_same_wherever_the_hidden_cards_lie():
    game = blind(**{"redeal.shuffle": True}).deal(3)
    twin = pk.sample(game, 99)
    assert twin.layout() != game.layout()
    ours, theirs = turn_in(game), turn_in(twin)
    assert pickle.dumps(ours._stand_in._states) == pickle.dumps(theirs._stand_in._states)
    assert (ours.view, ours.moves, ours.sample(1).deal) == (theirs.view, theirs.moves, None)


@pytest.mark.parametrize("kind", [RandomPlayer, GreedyPlayer, SamplingPlayer])
def test_a_player_moves_alike_in_two_deals_until_they_look_different(kind):
    for deal in range(1, 6):
        games = [blind().deal(deal), pk.sample(blind().deal(deal), 5)]
        replays = [game.copy() for game in games]
        for game in games:
            play(kind, game)
        for moves in zip(games[0].history, games[1].history, strict=False):
            if replays[0].view() != replays[1].view():
                break
            assert moves[0] == moves[1]
            for replay in replays:
                replay.play(moves[0])


@pytest.mark.slow
def test_no_player_wins_a_deal_that_cannot_be_won_and_search_beats_chance(tmp_path):
    found = compare([blind()], players=KEYS, deals=40, csv=tmp_path / "deals.csv")
    lost = [row for row in rows_of(tmp_path / "deals.csv") if row["blind verdict"] == "unwinnable"]
    assert lost and all(row[f"blind player {key}"] == "lost" for row in lost for key in KEYS)
    random, greedy, sampler = found["blind"].players
    assert random.won < greedy.won <= sampler.won
    assert random.gain is None
    assert sampler.gain.bounds[0] == pytest.approx((sampler.won - random.won) / 40)


def test_with_nothing_hidden_the_sampler_wins_every_winnable_deal():
    found = compare([tight()], players="sampler", deals=30)["tight"]
    assert found.players[0].won == found.winnable > 0


@pytest.mark.parametrize("shuffle", [False, True])
def test_a_turn_remembers_a_stock_that_was_turned_over_but_not_a_shuffled_one(shuffle):
    game = blind(**{"redeal.shuffle": shuffle}).deal(1)
    while not game.view().redeals_used:
        game.play("deal")
    guess = turn_in(game).sample(1)
    assert guess.view() == game.view() and game.variant.from_layout(guess.layout())
    assert (guess.layout()["stock"] == game.layout()["stock"]) != shuffle


class Offers:
    @pk.hookimpl
    def patiencekit_players(self):
        return [Resigner]


def test_a_plugin_adds_a_player():
    variant = pk.Catalog([Offers()], discover=False).from_data(tight().to_dict(), "mine")
    (result,) = compare([variant], players=["resigner"], deals=5)["mine"].players
    assert (result.player, result.won) == ("resigner", 0)


@pytest.mark.parametrize(
    ("answer", "why"), [(lambda: 1 / 0, "ZeroDivision"), (lambda: "t9-t9", "t9")]
)
def test_a_failing_player_is_named_with_the_deal(answer, why):
    class Broken(study.Player):
        key = "broken"

        def choose(self, turn):
            return answer()

    with pytest.raises(pk.PluginError, match=f'"broken" failed on deal 1 of blind: .*{why}'):
        compare([blind()], players=[Broken])


def test_a_player_that_goes_round_in_circles_loses():
    class Dealer(study.Player):
        key = "dealer"
        turns: ClassVar = []

        def choose(self, turn):
            self.turns.append(None)
            return pk.Move.parse("deal")

    assert not play(Dealer, blind(**{"redeal.times": "unlimited"}).deal(1))
    assert len(Dealer.turns) == 1000


def test_the_choice_decides_where_a_base_on_offer_loses_a_winnable_deal():
    variant = loose().with_rules({"tableau.count": 4, "tableau.build.direction": "down"})
    found = compare([variant, tight()], openings=True)
    decides = 0
    for deal in range(1, 61):
        game = variant.deal(deal)
        bases = pk.openings(game, max_states=STATES)
        offered = {pile.top.rank for pile in game.view().of_kind("tableau")}
        winners = {rank for rank, result in bases.items() if result.verdict == "winnable"}
        decides += bool(winners and offered - winners)
    made = found["loose"].openings
    assert made.decides == decides > 0
    assert made.all_lose == found["loose"].unwinnable
    assert made.decides + made.all_win == found["loose"].winnable
    assert made.all_win / 60 < made.blind[0] < found["loose"].winnable / 60
    assert found["tight"].openings is None
