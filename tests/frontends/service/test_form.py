"""The workshop's form: the `settings` that `check` lists, and `edit`."""

import re
import zlib

import pytest

import patiencekit as pk
import shipped
from patiencekit.frontends.service import Refusal
from patiencekit.frontends.service.workshop.form.controls import CONTROLS
from patiencekit.frontends.service.workshop.form.draft import Draft

PILES, DIRECTION, SUIT, WRAP, BASE, REDEALS, CELLS, DRAW, SPACES, RUNS, DECKS = KEYS = (
    *("tableau.count", "tableau.build.direction", "tableau.build.suit", "tableau.build.wrap"),
    *("foundation.base", "redeal.times", "cell.count", "stock.draw", "tableau.spaces"),
    *("tableau.move", "deck.copies"),
)
BEST_KNOWN = (
    *("chessboard", "duchess", "fortress", "selective-castle"),
    *("freecell", "yukon", "bakers-dozen", "la-belle-lucie"),
)
FORTRESS = "extends: fortress\n"


def template(id):
    return f"extends: {id}\n"


def in_full(id):
    return pk.load(id).to_yaml()


either_file = pytest.mark.parametrize("file", [template, in_full])


def load(rules):
    return pk.default_catalog().from_text(rules)


def sizes(rules, letter="t"):
    piles = load(rules).deal(1).view().piles
    return [len(pile.cards) for pile in piles if pile.id[0] == letter]


@pytest.fixture
def form(ask):
    return lambda rules: {each["key"]: each for each in ask("check", rules=rules)["settings"]}


@pytest.fixture
def edit(ask):
    def edit(rules, *keys_and_values):
        for key, value in zip(keys_and_values[::2], keys_and_values[1::2], strict=True):
            rules = ask("edit", rules=rules, key=key, value=str(value))["rules"]
        return rules

    return edit


def test_the_released_controls_keep_their_places_and_values(form):
    settings = form(template("duchess"))
    assert tuple(settings) == KEYS
    assert [setting["value"] for setting in settings.values()] == [
        *("4", "down", "alternate", "true", "chosen", "1", "0", "1", "custom", "runs", "1")
    ]
    assert all(each["off"] is None and each["help"].endswith(".") for each in settings.values())


@pytest.mark.slow
def test_a_choice_reads_back_and_draws_no_warning(ask, form, edit):
    rules = template("duchess")
    for place, (key, setting) in enumerate(form(rules).items()):
        assert len(setting["choices"]) > 2
        for choice in setting["choices"][:: 1 + len(setting["choices"]) // 6]:
            checked = ask("check", rules=edit(rules, key, choice))
            assert (checked["problems"], checked["warnings"]) == ([], [])
            assert checked["settings"][place]["value"] == choice


def test_the_build_offers_every_word_that_the_schema_lists(form):
    def words(schema):
        return {word for form in schema.get("anyOf", [schema]) for word in form.get("enum", ())}

    defined = (each.get("properties", {}) for each in pk.schema()["definitions"].values())
    build = next(keys for keys in defined if {"direction", "suit"} <= set(keys))
    settings = form(template("forty-thieves"))
    assert set(settings[DIRECTION]["choices"]) == words(build["direction"])
    assert set(settings[SUIT]["choices"]) == words(build["suit"])


def must_be_on(rules):
    """The controls that a game's rules leave no excuse for."""
    tableau, stock, foundation = (rules.get(key) for key in ("tableau", "stock", "foundation"))
    common = {"name", "aliases", "family", "description", "source", "display", "deck", "redeal"}
    of_tableau = {"count", "deal", "face-up", "face-down", "build", "move", "run", "spaces"}
    is_plain = (
        set(rules) <= {*common, "tableau", "foundation", "stock", "waste", "cell", "reserve"}
        and isinstance(tableau, dict)
        and isinstance(foundation, dict)
        and set(tableau) <= of_tableau
        and set(foundation) <= {"base", "slots", "deal", "move"}
        and not re.search(r"partner|'[tcf]\d|steps", str({**rules, "display": ""}))
    )
    if not is_plain:
        return set()
    keys = {PILES, SPACES, DECKS}
    keys |= {CELLS} if "cell" not in rules or list(rules["cell"]) == ["count"] else set()
    keys |= {DIRECTION, SUIT, RUNS} if isinstance(tableau.get("build", {}), dict) else set()
    keys |= {BASE} if foundation.get("base", "ace") in ("ace", "chosen", "dealt") else set()
    keys |= {REDEALS} if stock is None else set()
    keys |= {REDEALS, DRAW} if stock in ({}, {"draw": 3}, {"draw-to": "tableau"}) else set()
    return keys


@pytest.mark.every_game
def test_each_control_gives_a_game_that_deals_or_is_off_and_says_why():
    """It goes below `edit`, which would load each file three times over."""
    games, on = shipped.games(), dict.fromkeys(KEYS, 0)
    for id in games:
        luck = zlib.crc32(id.encode()) >> 4
        text = template(id) if luck % 3 else in_full(id)
        draft = Draft.of(text, load(text))
        needed = must_be_on(draft.variant.to_dict())
        for key, control in CONTROLS.items():
            setting = draft.setting(control)
            if setting["off"]:
                assert key not in needed, (id, setting)
                assert re.fullmatch(r"[A-Z].{15,}\.", setting["off"]), (id, setting)
                continue
            others = [choice for choice in setting["choices"] if choice != setting["value"]]
            value = others[luck % len(others)]
            changed = draft.changed(control, value)
            assert control.value(changed.rules) == value, (id, key)
            assert changed.variant.deal(2).view().piles
            on[key] += 1
    assert min(on.values()) > 0.4 * len(games), on


@either_file
@pytest.mark.parametrize("id", BEST_KNOWN)
def test_piles_and_redeals_work_on_the_best_known_games_and_can_be_set_back(form, edit, id, file):
    rules = file(id)
    settings = form(rules)
    assert settings[REDEALS]["choices"] == ["0", "1", "2", "3", "unlimited"]
    assert set(map(str, range(2, 19))) <= set(settings[PILES]["choices"])
    fewer, more = edit(rules, PILES, 3), edit(rules, PILES, 3, PILES, 17, REDEALS, 3)
    assert (len(sizes(fewer)), len(sizes(more))) == (3, 17)
    assert load(more).deal(1).view().redeals_left == 3
    assert not load(more).warnings
    back = edit(more, REDEALS, 0, *(x for k in (PILES, REDEALS) for x in (k, settings[k]["value"])))
    assert load(back).fingerprint == pk.load(id).fingerprint
    assert "#" not in back
    assert file is in_full or back == rules


@either_file
@pytest.mark.parametrize("id", ["spider", "eight-off", "curds-and-whey"])
def test_controls_can_be_set_back_in_the_order_that_they_were_set(form, edit, id, file):
    rules = changed = file(id)
    settings = [setting for setting in form(rules).values() if not setting["off"]]
    order = sorted(settings, key=lambda setting: setting["key"] != DECKS)
    for key in (setting["key"] for setting in order):
        now = form(changed)[key]
        others = [choice for choice in now["choices"] if choice != now["value"]]
        changed = edit(changed, key, others[1 % len(others)]) if others else changed
    assert load(changed).fingerprint != pk.load(id).fingerprint
    for setting in order:
        changed = edit(changed, setting["key"], setting["value"])
    assert load(changed).to_dict() == load(rules).to_dict()
    assert file is in_full or changed == rules


def test_a_redeal_without_a_stock_gathers_the_tableau(ask):
    edited = ask("edit", rules=template("chessboard"), key=REDEALS, value="2")
    assert edited == {
        "rules": "extends: chessboard\nredeal:\n  times: 2\n  shuffle: true\n  gather: tableau\n",
        "note": "A redeal gathers the tableau, shuffles it and deals it again, face up.",
    }
    game = load(edited["rules"]).deal(1)
    before = game.layout()["tableau"]
    game.play("deal")
    assert game.layout()["tableau"] != before
    assert list(map(len, game.layout()["tableau"])) == list(map(len, before))


def test_a_redeal_with_a_stock_but_no_waste_deals_the_tableau_again(edit):
    game = load(edit(template("spider"), REDEALS, 1)).deal(1)
    for _ in range(6):
        game.play("deal")
    assert list(map(len, game.layout()["tableau"])) == [6] * 4 + [5] * 6
    assert game.view().redeals_left == 0


def test_no_redeals_keeps_the_steps_that_someone_wrote(edit):
    rules = FORTRESS + "redeal:\n  times: 2\n  steps: [{rotate: tableau}]\n"
    assert edit(rules, REDEALS, 0) == rules.replace("2", "0")


def test_an_unused_redeal_with_nothing_to_gather_gets_something(edit):
    rules = edit(FORTRESS + "redeal: {times: 0}\n", REDEALS, 1)
    assert rules.startswith(FORTRESS + "redeal: {times: 1, shuffle: true, gather: tableau}\n")


@pytest.mark.parametrize(
    ("id", "count", "dealt"),
    [
        ("freecell", 6, [9, 9, 9, 9, 8, 8]),
        ("bakers-dozen", 10, [6, 6, 5, 5, 5, 5, 5, 5, 5, 5]),
        ("la-belle-lucie", 13, [4] * 13),
        ("klondike", 9, [1, 2, 3, 4, 5, 6, 7, 8, 9]),
        ("small-harp", 5, [5, 4, 3, 2, 1]),
        ("yukon", 8, [1, 4, 5, 6, 7, 8, 10, 11]),
        ("spider", 5, [6, 6, 5, 5, 5]),
        ("scorpion", 8, [6] * 8),
        ("pyramid", 21, [1] * 21),
        ("club", 10, [3] * 10),
    ],
)
def test_the_deal_keeps_its_shape_with_another_number_of_piles(edit, id, count, dealt):
    assert sizes(edit(template(id), PILES, count)) == dealt


def test_face_down_cards_follow_the_piles_and_leave_each_top_showing(ask, edit):
    assert ask("edit", rules=template("yukon"), key=PILES, value="8")["note"] == (
        "The deal now gives 8 piles 1, 4, 5, 6, 7, 8, 10 and 11 cards. "
        "Face down are 0, 1, 2, 3, 4, 5, 6 and 7 cards."
    )
    tableau = load(edit(template("yukon"), PILES, 12)).to_dict()["tableau"]
    assert all(map(int.__lt__, tableau["face-down"], tableau["deal"]))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"columns": 5}, {"columns": 4}),
        ({"plan": ["f1-f4", "t1-t10"]}, {"plan": ["f1-f4", "tableau"]}),
        ({"plan": ["t1-t5 f1-f4 t6-t10"], "squared": ["t1", "t9"]}, {"squared": ["t1"]}),
        ({"plan": ["t1-t5 f1-f4 t6-t10"]}, {}),
    ],
)
def test_hints_on_drawing_follow_the_piles(edit, before, after):
    rules = pk.load("fortress").with_rules(display=before).to_yaml()
    display = load(edit(rules, PILES, 8)).to_dict().get("display", {})
    assert {key: value for key, value in display.items() if value} == after
    assert load(edit(rules, PILES, 8, PILES, 10)).to_dict() == load(rules).to_dict()


@pytest.mark.parametrize(
    ("id", "decks", "foundations", "dealt"),
    [
        ("bakers-dozen", 2, 8, 104),
        ("klondike", 3, 12, 28),
        ("spider", 1, 4, 27),
        ("golf", 2, 1, 35),
    ],
)
def test_foundations_and_the_deal_follow_the_decks(edit, id, decks, foundations, dealt):
    rules = edit(template(id), DECKS, decks)
    assert (len(sizes(rules, "f")), sum(sizes(rules))) == (foundations, dealt)
    assert not load(rules).warnings


def test_cells_that_are_dealt_cards_give_them_back_to_the_tableau(edit):
    rules = edit(template("eight-off"), CELLS, 0)
    assert (sizes(rules, "c"), sum(sizes(rules))) == ([], 52)


def test_a_card_in_a_new_cell_does_not_count_as_played(ask):
    edited = ask("edit", rules=template("golf"), key=CELLS, value="1")
    assert load(edited["rules"]).to_dict()["win"] == {"empty": ["tableau", "cell"]}
    assert edited["note"] == "To win, the cells must be empty too."


@pytest.mark.parametrize(
    ("id", "key", "choices"),
    [
        ("klondike", PILES, "1 2 3 4 5 6 7 8 9"),
        ("pyramid", PILES, "3 6 10 15 21 28 36 45"),
        ("spider", SUIT, "same same-colour any"),
        ("spider", RUNS, "runs longest-run pile one-or-pile any"),
    ],
)
def test_values_that_cannot_work_are_not_offered(form, id, key, choices):
    assert form(template(id))[key]["choices"] == choices.split()


@pytest.mark.parametrize(
    ("rules", "key", "value", "why"),
    [
        (FORTRESS, DRAW, "3", "This game has no stock."),
        (template("golf"), REDEALS, "1", "straight to a foundation"),
        (template("antares"), PILES, "9", "none is the main one"),
        (FORTRESS + "tableau: {build: [{direction: up}, {direction: down}]}", SUIT, "any", "more"),
    ],
)
def test_a_control_that_is_off_says_why_and_so_does_its_refusal(form, edit, rules, key, value, why):
    assert why in form(rules)[key]["off"]
    with pytest.raises(Refusal, match=f"{why}.*change it in the text") as refused:
        edit(rules, key, value)
    assert refused.value.code == "bad-rules"


@pytest.mark.parametrize(
    ("key", "value"), [(PILES, 12), (PILES, 0), (PILES, "9" * 50), (DECKS, 9), (SUIT, "sme")]
)
def test_a_value_that_makes_no_game_is_refused(edit, key, value):
    with pytest.raises(Refusal, match="change it in the text"):
        edit(template("klondike"), key, value)


def test_a_released_key_still_takes_a_value_that_is_not_offered(edit):
    assert len(sizes(edit(FORTRESS, PILES, 30))) == 30
    assert (
        load(edit(template("golf"), SUIT, "same")).to_dict()["tableau"]["build"]["suit"] == "same"
    )


def test_a_broken_or_half_written_file_gets_just_that_key(ask, edit):
    rules = template("klondike") + "tableau: {count: 12}\n"
    assert edit(rules, PILES, 8) == rules.replace("12", "8")
    edited = ask("edit", rules="name: x", key=PILES, value="8")
    assert edited["rules"] == "name: x\ntableau:\n  count: 8\n"
    assert "still has some" in edited["note"]


@pytest.mark.parametrize("rules", ["[", "tableau: &a {build: *a}", "- 1", "", "tableau: [1]"])
def test_text_that_is_no_rule_file_is_refused(edit, rules):
    with pytest.raises(Refusal) as refused:
        edit(rules, SUIT, "any")
    assert refused.value.code == "bad-rules"


BLOCK = "tableau:\n  build:\n    suit: any\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", BLOCK),
        ("tableau: {}\n", BLOCK),
        ("tableau:  # mine\nname: x\n", "tableau:  # mine\n  build:\n    suit: any\nname: x\n"),
        ("tableau: {count: 8,}  # mine", "tableau:  # mine\n  count: 8\n  build:\n    suit: any\n"),
        ("Tableau: {Build: {wrap: yes}}", "Tableau: {Build: {wrap: yes, suit: any}}\n"),
        ("tableaux: {build: {Suit: 'same'}}\n", "tableaux: {build: {Suit: any}}\n"),
        (
            "tableau:\r\n   count: 8  # é\r\n# Next\r\nname: x\r\n",
            "tableau:\n   count: 8  # é\n   build:\n      suit: any\n# Next\nname: x\n",
        ),
        (
            "tableau:\n  build:\n    suit: same  # why\n",
            "tableau:\n  build:\n    suit: any  # why\n",
        ),
        ("source: >\n  a\n  b\n", "source: >\n  a\n  b\n" + BLOCK),
        (
            "tableau:\n  spaces:\n  - king\nname: x\n",
            "tableau:\n  spaces:\n  - king\n  build:\n    suit: any\nname: x\n",
        ),
        ("name: x\n---\n", f"name: x\n{BLOCK}---\n"),
    ],
)
def test_one_value_changes_in_block_style_and_the_rest_stays_as_written(edit, before, after):
    assert edit(FORTRESS + before, SUIT, "any") == FORTRESS + after


@pytest.mark.parametrize(
    "rules",
    [
        "extends: fortress\ntableau:\n\tcount: 8\n",
        "extends: fortress\ntableau:\n\u00a0\u00a0count: 8\n",
        "\ufeffExtends: Fortress\r\nTABLEAU:\r\n  Count: 8\r\n",
        "```yaml\nextends: fortress\ntableaux: {count: 8}\n```",
        "  extends: fortress\n  tableau:\n    count:\n      8\n",
        '{"extends": "fortress", "tableau": {"count": 8}}',
        "extends: fortress\ntableau: {\n  count: 8  # mine\n}\n",
        "tableau:\n  - count: 8\n    deal: rest\nfoundations:\ncells: none\nredeals: none\n",
    ],
)
def test_files_as_people_paste_them_can_be_changed(form, edit, rules):
    wanted = {PILES: "9", WRAP: "true", BASE: "five", REDEALS: "2", CELLS: "2", DECKS: "2"}
    changed = edit(rules, *(part for pair in wanted.items() for part in pair))
    assert {key: form(changed)[key]["value"] for key in wanted} == wanted
    back = edit(changed, *(part for key in wanted for part in (key, form(rules)[key]["value"])))
    assert load(back).fingerprint == load(rules).fingerprint
    assert back.count("#") == rules.count("#")


def test_comments_outlive_the_keys_that_they_stood_by(edit):
    rules = FORTRESS + "cell:  # Spare room\n  # Two are plenty.\n  count: 2\nname: x\n"
    assert edit(rules, CELLS, 0) == FORTRESS + "# Spare room\n# Two are plenty.\nname: x\n"


def test_a_key_with_a_comment_stays_when_it_gets_the_inherited_value(edit):
    rules = FORTRESS + "tableau:\n  count: 8  # Try 9.\n"
    assert edit(rules, PILES, 10) == rules.replace("8", "10")


def test_a_rule_that_the_form_cannot_say_can_be_had_back(form, edit):
    for rules in (template("duchess"), in_full("duchess")):
        changed = edit(rules, SPACES, "king", SPACES, "none")
        assert "custom" in form(changed)[SPACES]["choices"]
        assert load(edit(changed, SPACES, "custom")).fingerprint == load(rules).fingerprint


def test_what_was_typed_since_goes_before_what_the_form_kept(edit):
    rules = edit(in_full("la-belle-lucie"), PILES, 2)
    assert "# Kept so that the form can restore the deal:" in rules
    changed = edit(rules.replace("deal: rest", "deal: [27, 25]"), PILES, 4)
    assert sizes(changed) == [14, 14, 12, 12]


@pytest.mark.parametrize("kept", ["tableau.deal: [", "tableau.9.x: 1", "tableau: &a [*a]", "id: 1"])
def test_a_damaged_comment_of_the_form_is_passed_over(edit, kept):
    rules = f"{FORTRESS}\n# Kept so that the form can restore the deal:\n#   {kept}\n"
    assert edit(rules, PILES, 8) == FORTRESS + "tableau:\n  count: 8\n"
