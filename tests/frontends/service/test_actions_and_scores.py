import json

import pytest
from pydantic import TypeAdapter

import examples
import patiencekit as pk
import shipped
from patiencekit.frontends.service import Refusal
from patiencekit.frontends.service.browsing.messages import Description
from patiencekit.frontends.service.playing.messages import Position
from positions import position, wander

LOSES = "extends: golf\nlose: {some: stock, is: {size: {most: 15}}}\n"


def followed(view, account):
    """What a client makes of a view with nothing but the account."""
    view = json.loads(json.dumps(view))
    piles = {pile["id"]: pile for pile in view["piles"]}
    for event in account:
        if event["type"] == "moved":
            del piles[event["source"]]["cards"][-len(event["cards"]) :]
            piles[event["target"]]["cards"] += event["cards"]
        elif event["type"] == "flipped":
            piles[event["pile"]]["cards"][-1] = event["card"]
        elif event["type"] in ("relaid", "redealt"):
            for pile, cards in zip(event["piles"], event["laid"], strict=True):
                piles[pile]["cards"] = list(cards)
        elif event["type"] == "counted":
            view["counters"][event["counter"]] = event["value"]
        elif event["type"] == "updated":
            view |= {key: event[key] for key in event.keys() - {"type", "piles"}}
            for marks in event["piles"]:
                piles[marks["id"]] |= marks
    return view | {"score": view["counters"].get("score")}


def test_a_description_lists_the_actions(ask):
    (action,) = ask("describe", variant="three-shuffles-and-a-draw")["actions"]
    assert (action["name"], action["buried"], len(action["picks"])) == ("draw-out", True, 2)
    assert ask("describe", variant="monte-carlo")["actions"] == []


@pytest.mark.parametrize("expand", [False, True])
@pytest.mark.parametrize("move", ["trio(t1,t4,t9)", "trio t9 t1 t4"])
def test_an_action_is_played_in_either_form(ask, move, expand):
    game = position("elevens", "s1", t1="JC", t4="KD", t9="QS").dumps()
    assert ask("play", game=game, move=move, expand=expand)["played"] == ["trio(t1,t4,t9)"]


def test_the_score_is_in_the_view_and_its_change_in_the_events(ask):
    played = ask("play", game=position("vegas-klondike", "s1", t1="AC").dumps(), move="t1-f1")
    assert (played["view"]["score"], played["view"]["counters"]) == (-47, {"score": -47})
    assert {"type": "counted", "counter": "score", "value": -47} in played["events"]
    assert ask("deal", variant="klondike")["view"]["score"] is None


@pytest.mark.parametrize(
    "name", ["scored-klondike", "monte-carlo", "three-shuffles-and-a-draw", "blue-moon", "duchess"]
)
def test_the_account_leads_from_each_view_to_the_next(ask, name):
    *_, game = wander(pk.load(name).deal(1), 12)
    requests = [("play", {"move": str(move)}) for move in game.history]
    requests += [("undo", {}), ("undo", {"moves": 5}), ("redo", {"moves": 3}), ("restart", {})]
    before = ask("deal", variant=name, deal=1)
    for request, fields in requests:
        after = ask(request, game=before["game"], **fields)
        assert followed(before["view"], after["account"]) == after["view"]
        assert TypeAdapter(Position).validate_python(after) == after
        assert bool(after["events"]) == (request in ("play", "redo"))
        before = after


def test_a_long_undo_is_told_as_one_jump(ask):
    game = position("scored-klondike", "s1", t1="AC")
    for move in ["t1-f1", *["deal"] * 130]:
        game.play(move)
    before = ask("view", game=game.dumps())
    for request in ("undo", "redo"):
        after = ask(request, game=before["game"], moves=500)
        assert followed(before["view"], after["account"]) == after["view"]
        assert len(after["account"]) <= 3
        before = after


@pytest.mark.parametrize(
    ("request_", "fields", "reason"),
    [
        ("play", {"move": "deal"}, "no-draw"),
        ("play", {"move": "trio(t1,t2)"}, "picks"),
        ("play", {"move": "cut()", "expand": True}, "no-such-action"),
        ("play", {"move": "what"}, "not-a-move"),
        ("tap", {"pile": "t99"}, "no-such-pile"),
        ("destinations", {"pile": "t99"}, "no-such-pile"),
    ],
)
def test_an_illegal_move_has_a_reason_beside_its_code(ask, request_, fields, reason):
    with pytest.raises(Refusal) as caught:
        ask(request_, game=ask("deal", variant="elevens", deal=1)["game"], **fields)
    assert caught.value.to_dict().items() >= {"code": "illegal-move", "reason": reason}.items()


def test_destinations_come_the_likeliest_first(ask):
    game = position("freecell", "t8", t1="AH", t2="2S").dumps()
    moves = ask("destinations", game=game, pile="t1")["moves"]
    assert (moves[0][:4], moves[1], moves[-1][:4]) in (("t1-f", "t1-t2", f"t1-{k}") for k in "tc")
    assert ask("destinations", game=game, pile="t1", count=2) == {"moves": []}


def test_the_data_of_a_save_comes_back_with_every_reply(ask):
    game = pk.load("golf").deal(1)
    game.data["clock"] = {"seconds": 12.5, "player": "Zoë"}
    reply = ask("play", game=game.dumps(), move="deal")
    for request in ("undo", "redo", "restart", "view"):
        reply = ask(request, game=reply["game"])
        assert pk.Game.loads(reply["game"]).data == game.data


def test_a_loss_says_whether_a_rule_brought_it(ask):
    dealt = ask("deal", rules=LOSES, deal=1)
    assert dealt["lost_by"] is None
    assert ask("play", game=dealt["game"], move="deal")["lost_by"] == "rule"
    *_, stuck = wander(pk.load("golf").deal(1), 99)
    assert ask("view", game=stuck.dumps())["lost_by"] == "no-moves"


def test_the_version_is_the_packages(ask):
    assert ask("about")["version"] == pk.__version__


@pytest.mark.every_game
def test_every_construct_is_described_and_gets_the_workshops_form(ask):
    for name in filter(shipped.is_tried, examples.games()):
        rules = examples.games()[name].to_yaml()
        TypeAdapter(Description).validate_python(ask("describe", rules=rules))
        checked = ask("check", rules=rules)
        assert (checked["problems"], len(checked["settings"])) == ([], 11)
