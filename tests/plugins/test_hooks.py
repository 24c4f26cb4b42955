import pickle
import sys
from pathlib import Path

import pytest
from pydantic import Field, field_validator

import patiencekit as pk
from patiencekit import primitives
from patiencekit.plugins import host
from plugging import by_rows, catalog_of, crash, game_with, part, plugin
from positions import cards_of, moves_of, position, problems, refusal

FROZEN = Path(__file__).parent / "frozen"
SOUND = plugin("sound", variants={"sound": {"extends": "fortress"}})


def leave(*arguments):
    sys.exit(0)


class TwoSorts(part(pk.GroupAbility), pk.GameAbility):
    pass


@pytest.fixture(scope="module")
def catalog():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(FROZEN)
        import lighthouse_1

        yield catalog_of(lighthouse_1)


@pytest.fixture
def lighthouse(catalog):
    return catalog.load("lighthouse")


def test_a_plugin_adds_games_as_files_and_as_data_to_its_catalog_alone(catalog):
    assert set(catalog.ids()) - set(catalog_of().ids()) == {"lighthouse", "little-lighthouse"}
    assert len(catalog.load("little-lighthouse").deck) == 26
    assert catalog.errors == ()


def test_a_pile_type_is_a_key_with_defaults_and_a_card_predicate_limits_it(lighthouse):
    game = position(lighthouse, "t3", t1="JH", t2="9H")
    assert "t1-c2" in moves_of(game)
    assert refusal(game, "t2-c1").endswith("the card must be a jack, a queen or a king")
    assert game.view()["c2"].label == "lamp 2"


def test_a_pair_predicate_builds_with_its_setting_and_its_own_reason(lighthouse):
    game = position(lighthouse, "t4", t1="9H", t2="7H", t3="6H")
    assert "t2-t1" in moves_of(game)
    assert refusal(game, "t3-t1").endswith("a card must be lower by at most 2 ranks")


def test_each_setting_of_a_predicate_has_its_own_table_whatever_its_repr():
    class Gap(pk.PairPredicate):
        key = "gap"
        ranks: int = Field(repr=False)

        def allows(self, card, onto, ranks):
            return onto.rank - card.rank == self.ranks

        def describe(self):
            return "it must be so"

    for gap in (1, 2):
        variant = game_with(Gap, tableau={"build": {"direction": "any", "gap": gap}})
        assert ("t2-t1" in moves_of(position(variant, "t3", t1="9H", t2="7H"))) == (gap == 2)


def test_a_move_predicate_sees_the_position(lighthouse):
    game = position(lighthouse, "t2", t1="9H")
    assert "t2-t3" in moves_of(game)
    assert refusal(game, "t1-t3") == "the card must come from the tallest pile"


def test_a_deal_lays_the_common_shuffle_out(lighthouse):
    plain = lighthouse.with_rules(deal="none").deal(1)
    assert cards_of(lighthouse.deal(1), "t1")[3:5] == cards_of(plain, "t8")[3:5]


def test_a_win_condition_ends_the_game(lighthouse):
    clubs, diamonds = (" ".join(rank + suit for rank in "A23456789TJQK") for suit in "CD")
    game = position(lighthouse, "t2", f1=clubs, f2=diamonds.removesuffix(" KD"), t1="KD")
    assert game.status == "playing"
    game.play("t1-f2")
    assert game.status == "won"


def test_parts_reach_the_rules_text(lighthouse):
    text = lighthouse.rules_text().lower()
    for words in ("at most 2 ranks", "tallest pile", "right to left", "2 foundations are complete"):
        assert words in text


def test_a_parts_settings_are_validated_like_any_key(catalog):
    text = "extends: lighthouse\ntableau: {build: {down-by-up-to: 13}}\nwin: {suit-done: 1}"
    too_large, misspelt = problems(text, catalog)
    assert too_large.startswith("mine.yaml:2: tableau.build.down-by-up-to")
    assert misspelt.endswith('Did you mean "suits-done"?')


def test_a_plugins_game_travels_to_another_process_with_its_plugin(lighthouse):
    assert pickle.loads(pickle.dumps(lighthouse)).fingerprint == lighthouse.fingerprint


def test_a_save_that_needs_a_missing_plugin_names_the_part(lighthouse):
    with pytest.raises(pk.SaveError, match="zigzag"):
        pk.Game.loads(lighthouse.deal(1).dumps(), catalog_of())


def test_players_are_registered_by_key():
    player = type("Lazy", (), {"key": "lazy"})
    assert catalog_of(plugin(players=[player])).players["lazy"] is player


def test_no_hook_is_called_during_play():
    calls = []
    catalog = catalog_of(plugin(variants=lambda: calls.append(1)))
    catalog.load("duchess").deal(1).play("r1-f1")
    assert calls == [1]


@pytest.mark.parametrize(
    ("hooks", "fault"),
    [
        ({}, "it implements no hook"),
        ({"deals": crash}, "KeyError: 'oops'"),
        ({"deals": lambda: sys.exit(3)}, "SystemExit: 3"),
        ({"deals": lambda extra: []}, "PluginValidationError"),
        ({"predicate": []}, 'is not a hook. Did you mean "patiencekit_predicates"?'),
        ({"predicates": [int]}, "is not a subclass of CardPredicate"),
        ({"predicates": [part(pk.CardPredicate)]}, "Mine must define allows"),
        ({"predicates": [part(pk.Condition, "My_Key", holds=crash)]}, 'such as "my-key"'),
        ({"predicates": [part(pk.Condition, "wrap", holds=crash)]}, "already a key of rule files"),
        ({"pile_types": ["lamp"]}, "is not a PileType"),
        ({"pile_types": [pk.PileType("lamp", "cell", {"cont": 2})]}, 'Did you mean "count"?'),
        ({"abilities": crash}, "KeyError: 'oops'"),
        ({"abilities": [int]}, "is not a subclass of GroupAbility"),
        ({"abilities": [part(pk.GroupAbility)()]}, "is not a subclass of GroupAbility"),
        ({"abilities": [part(pk.Condition, holds=crash)]}, "Return it from patiencekit_predicates"),
        ({"abilities": [part(pk.ConditionAbility)]}, "Mine must define lower"),
        ({"abilities": [part(pk.GameAbility, None)]}, "Mine needs a key"),
        ({"abilities": [part(pk.GameAbility, "redeal")]}, "already a key of rule files"),
        ({"abilities": [part(pk.GameAbility, "shipped-keys")]}, "already a key of rule files"),
        ({"abilities": [part(pk.GroupAbility, "count")]}, "already a key of rule files"),
        ({"abilities": [part(pk.GateAbility, "from", lower=crash)]}, "already a key of rule files"),
        ({"abilities": [part(pk.SelectorAbility, "cells", lower=crash)]}, "already a key"),
        ({"abilities": [part(pk.SelectorAbility, "t1", lower=crash)]}, "is a pile's id"),
        ({"abilities": [TwoSorts]}, "is both a group key and a top-level key"),
        ({"rule_folders": "/no/such/folder"}, "folder does not exist"),
    ],
)
def test_a_broken_plugin_is_reported_by_name_and_left_out_whole(hooks, fault):
    offered = {"variants": {"half": {"extends": "fortress"}}} if hooks else {}
    catalog = catalog_of(plugin("broken", **offered, **hooks), SOUND)
    (error,) = map(str, catalog.errors)
    assert error.startswith('the plugin "broken" was left out: ')
    assert fault in error
    assert set(catalog.ids()) - set(catalog_of().ids()) == {"sound"}


def also(module, hook, result, **options):
    """The plugin with one more function for a hook."""
    marked = pk.hookimpl(specname=f"patiencekit_{hook}", **options)(lambda: result)
    setattr(module, f"more_{hook}", marked)
    return module


def test_every_function_of_a_plugin_for_one_hook_counts():
    first, second = (part(pk.Deal, key, deal=by_rows) for key in ("first", "second"))
    twice = also(plugin(deals=first, variants={"a": {"extends": "golf"}}), "deals", [second])
    catalog = catalog_of(also(twice, "variants", {"b": {"extends": "golf"}}))
    assert catalog.errors == () and {"a", "b"} <= set(catalog.ids())
    assert {"first", "second"} <= set(catalog.registry.parts)


def test_two_functions_of_a_plugin_cannot_give_two_games_one_id():
    twice = also(plugin(variants={"a": {"extends": "golf"}}), "variants", {"a": {"name": "A"}})
    assert 'two games the id "a"' in str(catalog_of(twice).errors[0])


def test_an_optional_hook_may_be_unknown_but_only_to_the_plugin_that_says_so():
    ahead = also(plugin("ahead", variants={"a": {"extends": "golf"}}), "new", 1, optionalhook=True)
    catalog = catalog_of(ahead, plugin("mistaken", new=1), SOUND)
    (error,) = map(str, catalog.errors)
    assert '"mistaken" was left out' in error and {"a", "sound"} <= set(catalog.ids())


def test_one_entry_point_that_cannot_be_imported_does_not_stop_the_others(monkeypatch):
    from importlib.metadata import EntryPoint

    monkeypatch.setitem(sys.modules, "sound", SOUND)
    points = [EntryPoint(name, name, "patiencekit") for name in ("a_missing_module", "sound")]
    monkeypatch.setattr(host, "entry_points", lambda group: points)
    catalog = pk.Catalog()
    (error,) = map(str, catalog.errors)
    assert '"a_missing_module" was left out: ModuleNotFoundError' in error
    assert catalog.load("sound").id == "sound"


@pytest.mark.parametrize("names", [("one", "two"), ("two", "one"), ("one", "one")])
def test_a_duplicate_names_both_plugins_and_order_decides_nothing(names):
    def rival(name):
        return plugin(name, deals=[part(pk.Deal, deal=by_rows)], variants={"twin": {"name": name}})

    catalog = catalog_of(*map(rival, names))
    (error,) = map(str, catalog.errors)
    with pytest.raises(pk.UnknownVariant, match="claimed by both") as caught:
        catalog.load("twin")
    assert all(f'"{name}"' in message for name in names for message in (error, str(caught.value)))
    assert "mine" not in catalog.registry.parts


def test_a_plugin_cannot_replace_a_built_in_part():
    catalog = catalog_of(plugin(deals=[part(pk.Deal, "by-piles", deal=crash)]))
    assert 'both "patiencekit" and "mine"' in str(catalog.errors[0])
    assert catalog.from_data({"extends": "fortress", "deal": "by-piles"}).deal(1).deal == 1


def test_a_failing_predicate_is_named_and_leaves_the_game_as_it_was():
    def allows(self, move, position):
        return crash() if move.target == "t3" else True

    variant = game_with(part(pk.MovePredicate, allows=allows), tableau={"spaces": {"mine": True}})
    game = position(variant, "t1", t2="5H")
    game.play("t1-t4")
    before = game.layout()
    with pytest.raises(pk.PluginError, match=r"\"mine\" \(plugging.Mine\) failed: KeyError"):
        game.play("t2-t3")
    assert game.layout() == before
    assert str(game.undo()) == "t1-t4"


@pytest.mark.parametrize("then", [crash, lambda: None])
def test_a_redeal_that_fails_half_way_leaves_the_game_as_it_was(then):
    def redeal(self, table):
        table.piles["t1"].clear()
        then()

    dealer = part(pk.Deal, deal=by_rows, redeal=redeal)
    game = game_with(dealer, deal="mine", redeal={"gather": "by-deal"}).deal(1)
    before = game.layout()
    with pytest.raises(pk.PluginError, match='"mine"'):
        game.play("deal")
    assert (game.layout(), game.history) == (before, [])


def test_a_part_sees_no_face_down_card():
    seen = set()

    def holds(self, position):
        seen.update(card for pile in position.ids() for card in position[pile])
        return False

    game = game_with(part(pk.Condition, holds=holds), extends="klondike", win="mine").deal(1)
    shown = {card for pile in game.view().piles for card in pile.cards}
    assert seen == shown
    assert len(seen) == 8


def test_a_part_that_fails_while_its_settings_are_read_is_named():
    class Fragile(part(pk.Condition, holds=crash)):
        size: int

        @field_validator("size")
        @classmethod
        def _check(cls, size):
            return crash()

    with pytest.raises(pk.PluginError, match='"mine"'):
        game_with(Fragile, win={"mine": 1})


def test_a_setting_may_be_called_color():
    class Coloured(part(pk.Condition, holds=crash)):
        color: str

    variant = game_with(Coloured, win={"mine": {"color": "red"}})
    assert variant.to_dict()["win"] == {"mine": {"colour": "red"}}


def test_a_condition_that_fails_to_describe_itself_is_named():
    broken = part(pk.Condition, holds=lambda self, position: False, describe=crash)
    variant = game_with(broken, tableau={"spaces": {"when": {"mine": True}}})
    with pytest.raises(pk.PluginError, match='"mine"'):
        position(variant, "t1").play("t1-t2")
    with pytest.raises(pk.PluginError, match='"mine"'):
        variant.rules_text()


USES = {
    pk.GroupAbility: {"cell": {"mine": True}},
    pk.GameAbility: {"mine": True},
    pk.ConditionAbility: {"win": "mine"},
    pk.GateAbility: {"tableau": {"spaces": {"mine": True}}},
    pk.StepAbility: {"redeal": {"steps": ["mine"]}},
    pk.SelectorAbility: {"tableau": {"to": "mine"}},
    pk.DealAbility: {"deal": "mine", "redeal": {"gather": "by-deal"}},
}
SOUND_METHODS = {
    pk.ConditionAbility: {"lower": lambda self, rules: rules.test(None)},
    pk.GateAbility: {"lower": lambda self, group, rules: rules.test(None)},
    pk.StepAbility: {"lower": lambda self, rules: ()},
    pk.SelectorAbility: {"lower": lambda self, rules: rules.select(["t1"])},
    pk.DealAbility: {"lower": lambda self, rules: (), "deal": by_rows},
}


def game_using(sort, **methods):
    ability = part(sort, **SOUND_METHODS.get(sort, {}) | methods)
    return catalog_of(plugin(abilities=[ability])).from_data({"extends": "fortress"} | USES[sort])


@pytest.mark.parametrize("sort", USES)
def test_each_sort_of_ability_is_read_lowered_and_explained(sort):
    assert "it must be so" in game_using(sort).rules_text().lower()


@pytest.mark.parametrize(
    ("sort", "method"),
    [
        *((pk.GroupAbility, name) for name in ("per_pile", "piles_needed", "shape", "check")),
        *((pk.GameAbility, name) for name in ("prepare", "check")),
        *((sort, "explain") for sort in (pk.GroupAbility, pk.GameAbility)),
        *((sort, name) for sort in USES for name in ("lower", "describe", "model_post_init")),
    ],
)
@pytest.mark.parametrize(("fault", "named"), [(crash, "KeyError"), (leave, "SystemExit")])
def test_an_ability_that_raises_or_exits_is_named(sort, method, fault, named):
    with pytest.raises(pk.PluginError, match=rf"\"mine\" \(plugging.Mine\) failed: {named}"):
        game_using(sort, **{method: fault}).rules_text()


@pytest.mark.parametrize(
    ("sort", "method"),
    [
        *((sort, "allows") for sort in (pk.CardPredicate, pk.PairPredicate, pk.MovePredicate)),
        *((pk.PairPredicate, name) for name in ("refusal", "model_post_init", "to_data")),
    ],
)
def test_a_predicate_that_exits_is_named(sort, method):
    made = part(sort, **{"allows": lambda *_: False, method: leave})
    with pytest.raises(pk.PluginError, match=r"plugging.Mine.* failed: SystemExit: 0"):
        key = "takes" if sort is pk.MovePredicate else "build"
        variant = game_with(made, tableau={key: {"mine": True}})
        variant.to_yaml()
        position(variant, "t3", t1="5H", t2="6H").play("t1-t2")


def test_a_plugins_own_primitive_that_exits_is_named():
    class Leaves(pk.primitives.Test):
        holds = leave

    with pytest.raises(pk.PluginError, match=r"Leaves.holds failed: SystemExit: 0"):
        position(game_using(pk.GateAbility, lower=lambda *_: Leaves()), "t1").play("t1-t2")


@pytest.mark.parametrize("sort", SOUND_METHODS)
@pytest.mark.parametrize("result", [None, "text"])
def test_an_ability_that_lowers_to_the_wrong_thing_is_named(sort, result):
    with pytest.raises(pk.PluginError, match='"mine"'):
        game_using(sort, lower=lambda *_: result)


@pytest.mark.parametrize("sort", USES)
def test_an_ability_that_two_plugins_claim_goes_to_neither(sort):
    rivals = (plugin(name, abilities=[part(sort, **SOUND_METHODS.get(sort, {}))]) for name in "ab")
    catalog = catalog_of(*rivals)
    assert '"mine" is registered by both "a" and "b"' in str(catalog.errors[0])
    assert catalog.registry == catalog_of().registry


def test_a_pile_type_may_have_its_plugins_group_key_among_its_defaults():
    lamp = pk.PileType("lamp", pk.Kind.CELL, {"mine": True})
    catalog = catalog_of(plugin(abilities=[part(pk.GroupAbility)], pile_types=[lamp]))
    variant = catalog.from_data({"extends": "fortress", "lamp": {}})
    assert "it must be so" in variant.rules_text().lower()
    plain = variant.with_rules({"lamp.mine": "none"})
    assert catalog.from_data(plain.to_dict()).rules_text() == plain.rules_text()


def test_a_part_that_fails_is_told_the_line_in_its_own_module():
    class Fails(pk.GameAbility):
        key = "fails"

        def describe(self):
            return "it fails"

        def lower(self, rules):
            primitives.Value(0, most=0)

    line = Fails.lower.__code__.co_firstlineno + 1
    with pytest.raises(pk.PatienceError, match=rf"It takes .*low, high \(line {line}\)"):
        catalog_of(plugin(abilities=[Fails])).from_text("extends: golf\nfails: true")
