import json
import random
import re
import time
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

import patiencekit as pk
from patiencekit.frontends.service import Limits, Refusal, Service

EASY = {"variant": "chessboard", "deal": 16}
SMALL = "extends: fortress\ndeck: {ranks: 4}\ntableau: {count: 4}\n"


def refusal(ask, request, **fields):
    with pytest.raises(Refusal) as caught:
        ask(request, **fields)
    return caught.value


def test_a_game_goes_on_in_a_service_that_has_never_seen_it(ask):
    dealt = ask("deal", variant="Duchess", deal=7)
    played = ask("play", game=dealt["game"], move="r1-f1")
    assert [event["type"] for event in played["events"]] == ["moved", "base-chosen"]
    with Service() as restarted:
        undone = restarted.answer("undo", {"game": played["game"]})
        assert (undone["view"], undone["undone"]) == (dealt["view"], 1)
        assert restarted.answer("redo", {"game": undone["game"]}) == played


def test_a_request_sent_twice_has_the_same_reply(ask):
    game = ask("deal", variant="klondike", deal=1)["game"]
    assert ask("play", game=game, move="deal") == ask("play", game=game, move="deal")
    assert ask("view", game=game)["moves"] == 0


def test_a_game_is_a_save_and_a_huge_deal_number_stays_exact(ask):
    position = ask("deal", variant="fortress", deal=str(2**60 + 1))
    assert pk.Game.loads(position["game"]).deal == int(position["deal"]) == 2**60 + 1


def test_an_illegal_move_is_refused_with_its_rule(ask):
    game = ask("deal", variant="duchess", deal=7)["game"]
    refused = refusal(ask, "play", game=game, move="deal")
    assert (refused.code, refused.message) == ("illegal-move", pk.Game.loads(game).why_not("deal"))


def test_a_run_travels_through_free_cells_only_when_asked(ask):
    def supermoves():
        for deal in range(1, 50):
            game = pk.load("freecell").deal(deal)
            for pile in game.variant.piles:
                if move := game.best_move(pile, 2):
                    yield game.dumps(), str(move)

    game, move = next(supermoves())
    assert refusal(ask, "play", game=game, move=move).code == "illegal-move"
    played = ask("play", game=game, move=move, expand=True)
    assert len(played["played"]) == 3
    assert ask("undo", game=played["game"], moves=99)["moves"] == 0


@pytest.mark.parametrize("variant", ["klondike", "spider", "canfield"])
def test_no_reply_holds_a_card_that_is_hidden(ask, variant):
    position, chance = ask("deal", variant=variant, deal=3), random.Random(1)
    for _ in range(25):
        save = position["game"]
        seen = {card for pile in position["view"]["piles"] for card in pile["cards"]}
        told = [refusal(ask, "play", game=save, move=f"t{n}-f1:2").message for n in range(1, 5)]
        position = ask("play", game=save, move=chance.choice(position["legal"]))
        seen |= {card for pile in position["view"]["piles"] for card in pile["cards"]}
        text = json.dumps([position, told])
        for card in pk.load(variant).deck.distinct:
            assert str(card) in seen or not re.search(rf"\b{card}\b|{card.name}", text)


def test_a_solution_wins_and_a_hint_is_legal(ask):
    position = ask("deal", **EASY)
    assert ask("hint", game=position["game"])["move"] in position["legal"]
    assert ask("finish", game=position["game"]) == {"moves": None}
    *moves, last = ask("solve", game=position["game"])["moves"]
    for move in moves:
        position = ask("play", game=position["game"], move=move)
    assert ask("finish", game=position["game"]) == {"moves": [last]}
    assert ask("play", game=position["game"], move=last)["view"]["status"] == "won"


def test_safe_cards_follow_a_move_when_asked(ask):
    game = pk.load("freecell").deal(1)
    for move in pk.solve(game).moves:
        before = game.dumps()
        game.play(move)
        if safe := [str(move) for move in pk.autoplay(game)]:
            break
    assert safe
    assert ask("play", game=before, move=str(move))["played"] == [str(move)]
    assert ask("play", game=before, move=str(move), autoplay=True)["played"] == [str(move), *safe]


def test_a_winnable_deal_is_the_first_that_can_be_won(ask):
    variant = pk.default_catalog().from_text(SMALL)
    lost = next(n for n in range(1, 99) if pk.is_dead(variant.deal(n)))
    found = ask("winnable", rules=SMALL, start=lost)
    assert found == {"deal": str(pk.winnable_deal(variant, lost))}


def test_moves_go_on_during_a_search_and_one_search_too_many_is_refused():
    with Service(limits=Limits(searches=1, search_seconds=60)) as service:
        # With every card needed on a foundation and none allowed there, no deal can be won.
        endless = {"rules": "extends: fortress\nfoundation: {takes: king}"}
        with ThreadPoolExecutor() as threads:
            pair = [threads.submit(service.answer, "winnable", endless) for _ in range(2)]
            (refused,), (running,) = wait(pair, return_when="FIRST_COMPLETED")
            assert refused.exception().code == "busy"
            game = service.answer("deal", {"variant": "klondike"})["game"]
            assert service.answer("play", {"game": game, "move": "deal"})["moves"] == 1
            assert not running.done()
            service.close()
            assert "stopped" in str(running.exception())


@pytest.mark.parametrize(
    ("request_", "fields", "words"),
    [
        ("winnable", {"variant": "fortress", "seconds": 11}, "seconds may be at most 10"),
        ("measure", {"rules": SMALL, "deals": 10_001}, "deals may be at most 10000"),
        ("measure", {"rules": SMALL, "max_states": 10**7}, "max_states may be at most 1000000"),
        ("check", {"rules": "#" * 40_000}, "at most 32768 characters"),
    ],
)
def test_past_a_limit_the_refusal_names_it(ask, request_, fields, words):
    refused = refusal(ask, request_, **fields)
    assert refused.code == "over-limit"
    assert words in refused.message


def test_a_game_at_the_move_limit_can_still_be_undone():
    with Service(limits=Limits(game_moves=2)) as service:
        game = service.answer("deal", {"variant": "klondike"})["game"]
        for _ in range(2):
            game = service.answer("play", {"game": game, "move": "deal"})["game"]
        with pytest.raises(Refusal, match="at most 2 moves"):
            service.answer("play", {"game": game, "move": "deal"})
        assert service.answer("undo", {"game": game})["moves"] == 1


def test_no_request_reads_a_path(ask, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("secret.yaml", "secret"):
        (tmp_path / name).write_text("extends: fortress\n")
    save = json.loads(pk.load("fortress").deal(1).dumps())
    for name in (str(tmp_path / "secret.yaml"), "secret.yaml", "./secret", "secret"):
        assert pk.load(name).family == "Castle"
        assert refusal(ask, "deal", variant=name).code == "unknown-variant"
        for request in ("deal", "describe", "winnable", "measure"):
            assert refusal(ask, request, rules=f"extends: {name}").code == "bad-rules"
        assert ask("check", rules=f"extends: {name}")["problems"]
        game = json.dumps(save | {"rules": {"extends": name}})
        for request in ("view", "solve"):
            assert refusal(ask, request, game=game).code == "bad-game"


def test_own_files_are_offered_and_their_errors_show_no_folder(tmp_path):
    folder = tmp_path / "my games"
    (folder / "more").mkdir(parents=True)
    (folder / "broken.yaml").write_text("extends: fortress\ntableau: {count: many}\n")
    (folder / "orphan.yaml").write_text("extends: gone.yaml\n")
    for twin in (folder / "twin.yaml", folder / "more" / "twin.yaml", tmp_path / "lone.yaml"):
        twin.write_text(SMALL)
    with Service(pk.Catalog(folders=[folder]), files=[tmp_path / "lone.yaml"]) as service:
        listed = {game["id"]: game["error"] for game in service.answer("variants", {})["variants"]}
        checked = service.answer("check", {"rules": "extends: broken"})
        template = service.answer("describe", {"variant": "lone"})["template"]
        assert service.answer("check", {"rules": template})["problems"] == []
    assert listed["lone"] is None
    assert listed["broken"].startswith("broken.yaml:2: tableau.count:")
    assert listed["orphan"] and listed["twin"]
    assert checked["problems"][0]["source"] == "broken.yaml"
    assert not re.search(f"{tmp_path.name}|games/", json.dumps([listed, checked]))


def ended(ask, job):
    while job["state"] == "running":
        time.sleep(0.05)
        job = ask("progress", job=job["job"])
    return job


def test_a_measurement_sets_a_game_beside_the_one_it_extends(ask):
    rules = "extends: fortress\ntableau: {count: 26}"
    job = ended(ask, ask("measure", rules=rules, deals=6, max_states=2000))
    assert job["state"] == "done"
    assert job["done"] == job["total"] > 0
    parent, own = job["result"]["variants"]
    assert (parent["id"], parent["winnable"], own["winnable"] > 0) == ("fortress", 0, True)


def test_a_cancelled_measurement_gives_up_its_place(ask):
    def start():
        return ask("measure", rules="extends: spider", deals=10_000)["job"]

    jobs = [start(), start()]
    assert refusal(ask, "measure", rules=SMALL).code == "busy"
    assert ask("cancel", job=jobs.pop())["state"] == "cancelled"
    for job in (*jobs, start()):
        assert ask("cancel", job=job)["state"] == "cancelled"


def test_an_unknown_field_is_answered_with_those_that_there_are(ask):
    with pytest.raises(
        Refusal, match="dael: no such field; this request takes variant, rules, deal"
    ):
        ask("deal", variant="golf", dael=1)


def test_one_file_may_be_given_without_a_list(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("extends: golf")
    with Service(files=str(path)) as service:
        assert service.answer("deal", {"variant": "mine"})["variant"] == "mine"
