"""An error points at the user's own line, in the user's own words. ` / ` is a line break."""

import pytest

import patiencekit as pk
from positions import problems

TABLEAU = "extends: freecell / tableau: / "


def errors(text):
    return problems(text.replace(" / ", "\n"))


def loaded(text):
    return pk.default_catalog().from_text(text.replace(" / ", "\n"))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (TABLEAU + "  count: 8 /   spaces king /  / # Cells. / cell: {count: 2}", 4),
        (TABLEAU + "  count: 8 /   spaces king /  /   # Runs. /   move: runs", 4),
        (TABLEAU + "  count: 8 /   spaces king", 4),
        (TABLEAU + "  spaces king /  /   count: 8", 3),
        (TABLEAU + "  spaces king / # Cells. /   count: 8", 3),
        (TABLEAU + "  spaces king / cell: {count: 2}", 3),
        ("extends: freecell / tableau /   spaces: king", 2),
        ("extends freecell /  / cell: {count: 2}", 1),
    ],
)
def test_a_missing_colon_is_reported_at_its_own_line(text, line):
    (error,) = errors(text)
    assert error.startswith(f"mine.yaml:{line}: ")
    assert "add a colon" in error


@pytest.mark.parametrize(
    "rest", ["", " /  / # Cells. / cell: {count: 2}", ' / cell: {count: 2} / source: "A book"']
)
def test_an_unclosed_quote_is_reported_where_it_opens(rest):
    (error,) = errors('extends: freecell / name: "Mine' + rest)
    assert error == 'mine.yaml:2: a quote opened here is not closed. Add the ".'


def test_a_mapping_that_replaces_a_list_of_groups_is_blamed():
    (error,) = errors("extends: bisley / foundation: {build: {suit: any}}")
    assert error.startswith("mine.yaml:2: foundation: this mapping replaces the inherited list")


def test_a_change_that_breaks_an_inherited_rule_is_blamed():
    (error,) = errors("extends: klondike / redeal: {times: 1} / deck: {suits: 2}")
    assert error.startswith("mine.yaml:3: deck.suits: this does not suit the inherited tableau.")


def test_a_change_that_leaves_an_inherited_deal_short_is_blamed():
    (error,) = errors("extends: bisley / foundation: none / win: {empty: tableau} / name: Mine")
    assert error.startswith("mine.yaml:2: foundation: ")
    (error,) = errors("extends: golf / foundation: /   spaces: none")
    assert error.startswith("mine.yaml:3: foundation.spaces: this does not suit the inherited")


def test_a_misspelt_suit_is_not_taken_for_a_number():
    (error,) = errors("extends: freecell / deck: {suits: spdes}")
    assert error.endswith('Did you mean "spades"?')


def test_a_list_of_conditions_is_told_both_ways_to_write_it():
    (error,) = errors("extends: golf / win: [{empty: tableau}, {empty: stock}]")
    assert error.startswith("mine.yaml:2: win: a list does not say")
    assert "any-of" in error


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("extends: spider-1-suit / deck: {suits: spades}", "deck: {suits: [spades]}"),
        ("extends: spider-2-suits / deck: {suits: red}", "deck: {suits: [hearts, diamonds]}"),
        ("extends: citadel / deal: {founding: {cards: ace}}", "deal: {founding: {cards: aces}}"),
        (
            "extends: freecell / tableau: {build: {direction: up/down}}",
            "tableau: {build: {direction: up-or-down}}",
        ),
        ("extends: canfield / tableau: {spaces: reserve}", "tableau: {spaces: {from: reserve}}"),
        ("extends: freecell / foundation: {takes: cells}", "foundation: {takes: {from: cells}}"),
    ],
)
def test_what_has_one_meaning_is_read_as_meant(typed, meant):
    parent = typed.partition(" / ")[0]
    assert loaded(typed).fingerprint == loaded(f"{parent} / {meant}").fingerprint


def test_a_group_named_as_a_gate_is_not_taken_for_a_misspelt_rank():
    (error,) = errors("extends: canfield / reserve: {name: heel} / tableau: {spaces: heel}")
    assert error.endswith('"heel" names piles. For cards from there, write {from: heel}.')


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("extends: pyramid / pairs: {sum: [10, 20]}", "pairs.sum"),
        ("extends: pyramid / pairs: {sum: {total: x}}", "pairs.sum.total"),
        ("extends: freecell / tableau: {build: {not-onto: blue}}", "tableau.build.not-onto"),
        ("extends: freecell / tableau: {grid: wide}", "tableau.grid"),
        ("extends: golf / win: {empty: [tableau, 7]}", "win.empty.2"),
    ],
)
def test_an_error_names_only_keys_that_are_in_the_file(text, key):
    (error,) = errors(text)
    assert error.startswith(f"mine.yaml:2: {key}: ")


def test_a_catalog_loads_data_as_load_does():
    data = {"extends": "freecell", "cell": {"count": 2}}
    assert pk.Catalog().load(data).fingerprint == pk.load(data).fingerprint
