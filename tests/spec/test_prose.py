import re

import pytest

import patiencekit as pk
import shipped
from examples import abilities
from patiencekit.spec.spec import ABOUT_KEYS
from plugging import game_with, part
from vocabulary import VOCABULARY

BUILDS = {
    "direction": ["down", "up", "up-or-down", "same-rank", "any", "lower", [1, 3], [3, 1]],
    "suit": ["same", "alternate", "same-colour", "different", "any"],
    "wrap": [True, False, "from-base"],
    "step": [1, 2, 3],
    "sum": ["none", 13, 14],
    "not-onto": ["none", "king", ["king", "red"]],
}
WHENS = {
    "empty": ["none", "stock", ["stock", "waste"]],
    "filled": ["none", "tableau", "foundation"],
    "at-most": ["none", *({"cards": n, "in": at} for n in (1, 2) for at in ("stock", "waste"))],
}
GATES = {
    "from": ["default", "waste", ["waste", "tableau"]],
    "cards": ["default", "king", ["king", "AS"], "below-base"],
    "single": [False, True],
    "when": ["none", {"empty": "stock"}, {"empty": "waste"}],
}
COVERS = [[[n], [], [], [], [], [], []] for n in (2, 3)]

# A section of the vocabulary, the game and the place where it is tried, and values for its keys.
CHANGES = [
    (
        "deck",
        "klondike",
        "deck",
        {"copies": [1, 2], "suits": [4, 3, ["clubs", "hearts", "spades"]]},
    ),
    ("deck", "fortress", "deck", {"ranks": [13, 12, [*range(2, 14), 1]]}),
    ("top", "klondike", "", {"deal": ["by-rows", "by-piles"], "redeal": ["none", {"times": 1}]}),
    ("top", "klondike", "", {"first-move": ["none", {"to": "foundation"}]}),
    ("top", "klondike", "", {"deck": [{"copies": 1}, {"copies": 2}]}),
    ("top", "klondike", "", {"win": ["all-founded", {"empty": "stock"}]}),
    ("top", "pyramid", "", {"pairs": ["none", {"sum": 12}]}),
    ("top", "klondike", "", {kind: ["none", {"count": 2}] for kind in ("cell", "reserve")}),
    ("top", "klondike", "", {kind: [{"count": 4}, {"count": 5}] for kind in ("tableau", "waste")}),
    ("top", "duchess", "", {"foundation": [{"count": 4}, {"count": 5}]}),
    ("top", "klondike", "", {"stock": [{"draw": 1}, {"draw": 2}]}),
    ("deal", "klondike", "deal", {"by-piles": ["none", True]}),
    ("win", "klondike", "win", WHENS),
    ("win", "golf", "win", {"all-founded": ["none", True]}),
    ("first-move", "duchess", "first-move", {"from": ["reserve", "tableau", "default"]}),
    ("first-move", "duchess", "first-move", {"to": ["foundation", "tableau", "default"]}),
    ("first-move", "duchess", "first-move", {"then-deal": ["default", "tableau", "waste"]}),
    ("redeal", "duchess", "redeal", {"times": [0, 1, 2, 3, "unlimited"], "shuffle": [True, False]}),
    ("redeal", "duchess", "redeal", {"gather": ["waste", ["waste", "reserve"], "tableau"]}),
    ("redeal", "cruel", "redeal", {"when": ["none", {"pass": 1}, {"pass": 2}]}),
    ("redeal", "cruel", "redeal", {"steps": ["none", [{"rotate": "t1"}], [{"rotate": "t2"}]]}),
    ("deck", "golf", "deck", {"jokers": [0, 1, 2]}),
    ("redeal", "cruel", "redeal", {"shuffle": [True, False]}),
    ("build", "duchess", "tableau.build", BUILDS),
    ("build", "duchess", "foundation.build", BUILDS),
    # From the ace, a foundation is full before it could wrap.
    ("build", "klondike", "foundation.build", {k: v for k, v in BUILDS.items() if k != "wrap"}),
    ("build", "spider", "tableau.run", BUILDS),
    ("build", "pyramid", "pairs", {key: BUILDS[key] for key in ("direction", "suit", "not-onto")}),
    ("gate", "klondike-by-threes", "tableau.takes", GATES),
    ("gate", "canfield", "tableau.spaces", GATES),
    ("when", "klondike", "stock.draw-when", WHENS),
    ("when", "canfield", "tableau.spaces.when", WHENS),
    (
        "group",
        "klondike",
        "tableau",
        {
            "name": ["default", "field"],
            "count": [7, 6],
            "deal": [
                "rising",
                3,
                4,
                [1, 1, 1, 2, 2, 2, 2],
                [1, 1, 2, 2, 2, 2, 2],
                [3, 1] * 3 + [3],
            ],
            "start": ["none", "ace", "king", ["ace", "ace"], ["ace", "KS"]],
            "sink": ["none", "king", ["king", "hearts"]],
            "face-up": ["all", "top", "none", "alternate", "last"],
            "face-down": [0, 1, [0, 0, 0, 0, 0, 1, 1]],
            "capacity": ["unlimited", 9, 10, [9] * 6 + [10]],
            "build": ["none", {}, [{"suit": "same"}, {"direction": "up"}]],
            "move": ["none", "one", "runs", "longest-run", "pile", "any", ["one", "pile"]],
            "run": ["none", {"suit": "same"}],
            "to": ["default", "none", "foundation", "tableau"],
            "takes": ["any", "none", "red"],
            "spaces": ["any", "none", "king"],
            "receive": ["one", "many"],
            "refill": ["none", "waste", "stock", ["waste", "stock"], ["stock", "waste"]],
            "covered-by": ["default", *COVERS],
        },
    ),
    ("group", "three-peaks", "tableau", {"peaks": ["default", 1, 3]}),
    (
        "group",
        "klondike",
        "foundation",
        {
            "base": ["ace", "two", "any", "dealt", "chosen", [1, 2, 3, 4]],
            "slots": ["in-order", "by-suit", "any", ["spades", "hearts", "clubs", "diamonds"]],
            "deal": [0, 1, 2],
            "capacity": [13, 14, "unlimited"],
            "move": ["none", "one", "runs"],
            "receive": ["one", "many", "complete"],
            "spaces": ["any", "none", "red"],
        },
    ),
    (
        "group",
        "klondike",
        "stock",
        {
            "draw": [1, 3, [3, 2], [3, 2, 1]],
            "draw-to": ["waste", "tableau", ["tableau", "waste"]],
            "draw-when": ["none", {"filled": "tableau"}],
            "skip-spaces": [False, True],
            "face-up": ["none", "top", "all"],
        },
    ),
]
CASES = [(game, at, key, values) for _, game, at, keys in CHANGES for key, values in keys.items()]


def test_every_key_of_the_vocabulary_is_tried_here_or_by_its_own_examples():
    tried = {(section, key) for section, _, _, keys in CHANGES for key in keys}
    playing = {(section, key) for section, key in VOCABULARY if section != "display"}
    silent = {("top", key) for key in (*ABOUT_KEYS, "extends")} | {("deal", "by-rows")}
    by_example = {ability.key for ability in abilities() if ability.examples}
    assert {key for _, key in playing - silent - tried} - by_example == set()


@pytest.mark.parametrize(
    ("game", "at", "key", "values"), CASES, ids=[f"{c[0]}:{c[1]}.{c[2]}" for c in CASES]
)
def test_changing_any_key_changes_the_text(game, at, key, values):
    variants = [pk.load(game).with_rules({f"{at}.{key}".lstrip("."): value}) for value in values]
    texts = [str(variant.explain()) for variant in variants]
    assert len(set(texts)) == len(values) > 1


@pytest.mark.every_game
def test_games_that_play_differently_read_differently():
    by_text = {}
    for variant in map(pk.load, shipped.games()):
        by_text.setdefault(str(variant.explain()), {})[variant.fingerprint] = variant.id
    assert [ids for ids in by_text.values() if len(ids) > 1] == []


@pytest.mark.every_game
def test_every_game_is_told_in_whole_sentences():
    for variant in map(pk.load, shipped.games()):
        headings = [heading for heading, _ in variant.explain()]
        assert len(set(headings)) == len(headings), variant.id
        for _, text in variant.explain():
            assert re.fullmatch(r"[A-Z][^{}\[\]_\n]*\.", text), text
            assert not re.search(r"  | [.,;]|\.\.|None\b|\b(\w+) \1\b|\ba [aeiu]", text), text


@pytest.mark.every_game
def test_the_text_promises_a_redeal_only_where_there_is_one():
    for variant in map(pk.load, shipped.games()):
        promised = "may redeal" in dict(variant.explain()).get("Redeal", "").lower()
        assert promised == (variant.deal(1).view().redeals_left != 0), variant.id


def test_duchess_reads_as_its_rules():
    told = dict(pk.load("duchess").explain())
    assert told["Tableau"] == (
        "Build down in alternating colours, wrapping round so that a king goes on an ace. "
        "From a pile you may move the top card, or any run that ends in it. "
        "A space may be filled only with a card from the reserve or the tableau; "
        "or with a card from the stock or the waste when no card is left in the reserve."
    )
    assert told["Redeal"] == (
        "When the stock is empty you may redeal once. Shuffle the waste to make the new stock."
    )
    assert all(text in pk.load("duchess").rules_text() for text in told.values())


@pytest.mark.parametrize(
    ("base", "rules"),
    [
        (pk.PairPredicate, {"tableau": {"build": {"mine": True}}}),
        (pk.PairPredicate, {"tableau": {"move": "runs", "run": {"mine": True}}}),
        (pk.CardPredicate, {"tableau": {"spaces": {"mine": True}}}),
        (pk.MovePredicate, {"foundation": {"takes": {"mine": True}}}),
        (pk.Condition, {"tableau": {"takes": {"when": {"mine": True}}}}),
        (pk.Condition, {"win": "mine"}),
        (pk.Deal, {"deal": "mine"}),
    ],
)
def test_a_plugins_part_brings_its_own_words(base, rules):
    methods = dict.fromkeys(("allows", "holds", "deal"), lambda *arguments: True)
    assert "it must be so" in game_with(part(base, **methods), **rules).rules_text().lower()


def test_an_action_whose_card_must_fit_leaves_the_foundations_as_they_are_told():
    def foundations(action):
        return dict(pk.load("fortress").with_rules(actions={"dig": action}).explain())[
            "Foundations"
        ]

    plain = dict(pk.load("fortress").explain())["Foundations"]
    assert foundations({"pick": 1, "buried": True, "play-to": "foundation"}) == plain
    assert foundations({"pick": 1, "play-to": "foundation", "times": 2}) == plain
    assert "wrapping round" in foundations({"pick": 1, "to": "foundation"})


def test_an_action_tells_its_piles_by_the_order_of_picking():
    slip = {"pick": 2, "steps": [{"move": "source", "to": "target"}]}
    text = pk.load("fortress").with_rules(actions={"slip": slip}).rules_text()
    assert "from the pile picked first to the pile picked last" in " ".join(text.split())
