"""Rules that load, but that their author cannot have meant. ` / ` is a line break."""

import pickle

import pytest

import patiencekit as pk
import shipped
from oracles import generated
from plugging import catalog_of, plugin

OPEN = "tableau: {count: 8, deal: rest} / "
PAIRS = (
    "tableau: {count: 13, deal: 4, build: none, spaces: none} / pairs: {direction: same-rank} / "
)
SCORED = " / counters: {score: 0} / after: /   - {%s, add: {score: 1}}"

DOUBTFUL = [
    (
        "extends: freecell / actions: /   slip: /     pick: 1 / "
        "    steps: [{move: source, to: target}]",
        4,
        "actions.slip.pick",
        "write pick: 2",
    ),
    # Entries that add nothing.
    (
        "extends: freecell / tableau: /   build: /     - direction: down /     - suit: alternate",
        5,
        "tableau.build.2",
        "adds nothing to entry 1",
    ),
    (
        "extends: freecell / tableau: /   build: /     - suit: alternate /     - direction: down",
        4,
        "tableau.build.1",
        "put their keys in one entry",
    ),
    ("extends: freecell / tableau: {build: [{}, {}]}", 2, "tableau.build.2", "adds nothing"),
    ("extends: spider / tableau: {run: [{suit: any}, {suit: same}]}", 2, "tableau.run.2", "adds"),
    ("extends: freecell / tableau: {spaces: [any, king]}", 2, "tableau.spaces.2", "adds nothing"),
    (
        "extends: freecell / tableau: {takes: [{from: cell, cards: AS}, {cards: ace}]}",
        2,
        "tableau.takes.1",
        "entry 2",
    ),
    # Builds and pairs that do not match.
    (
        "tableau: {count: 8, deal: rest, build: {sum: 14}} / foundation:",
        1,
        "tableau.build",
        '"direction: down" is the default, and must hold too. Add direction: any.',
    ),
    (
        "tableau: {count: 8, deal: rest, build: {sum: 13}} / foundation:",
        1,
        "tableau.build",
        "only a six with a seven",
    ),
    ("extends: pyramid / pairs: {direction: same-rank}", 2, "pairs", "Add sum: none."),
    (
        "extends: freecell / tableau: {build: {direction: same-rank, suit: same}}",
        2,
        "tableau.build",
        "no two cards match",
    ),
    (
        "extends: spider-1-suit / tableau: {build: {suit: alternate}}",
        2,
        "tableau.build",
        "suit: any",
    ),
    # Games that cannot be won.
    (OPEN + "foundation: {base: AS}", 2, "foundation", "38 other cards can never leave play"),
    (OPEN + "foundation: {spaces: king}", 2, "foundation", "cannot be won"),
    (OPEN + "foundation: {takes: red}", 2, "foundation", "cannot be won"),
    (OPEN + "foundation: {base: five, build: {wrap: false}}", 2, "foundation", "ace of clubs"),
    (OPEN + "foundation: {count: 3, capacity: unlimited}", 2, "foundation", "at most 39"),
    (
        OPEN + "foundation: {count: 1, capacity: unlimited, build: {suit: any, wrap: false}}",
        2,
        "foundation",
        "at most 13",
    ),
    (
        OPEN + "deck: {copies: 2} / foundation: {base: [AS, AS, AS, AH, AH, AD, AD, AC]}",
        3,
        "foundation",
        "26 cards must end on f8",
    ),
    (OPEN + "foundation: {count: 3} / win: {empty: tableau}", 2, "foundation", "at most 39"),
    (OPEN + "foundation: {count: 5} / win: {full: foundation}", 3, "win.full", "lower capacity"),
    ("extends: pyramid / foundation: {takes: none}", 2, "foundation.takes", "king of clubs"),
    ("extends: golf / win: {filled: tableau}", 2, "win", "both empty and filled"),
    (
        "extends: canfield / reserve: {move: none} / tableau: {refill: none}",
        2,
        "reserve.move",
        "r1",
    ),
    # Overrides that change nothing.
    (
        "extends: golf / win: {at-most: {cards: 5, in: tableau}}",
        2,
        "win.at-most",
        "Add empty: none.",
    ),
    (
        "extends: klondike / redeal: /   gather: tableau /   steps: [{gather: waste}]",
        3,
        "redeal.gather",
        "first step",
    ),
    ("extends: fortress / tableau: {run: {suit: same}}", 2, "tableau.run", "Add move: runs"),
    (
        "extends: klondike / stock: {draw: 3, draw-steps: [{to: waste}]}",
        2,
        "stock.draw",
        "draw-steps",
    ),
    (
        "extends: freecell / tableau: {build: {direction: lower, step: 2}}",
        2,
        "tableau.build.step",
        "has no step",
    ),
    ("extends: golf / tableau: {takes: king}", 2, "tableau.takes", "only limits"),
    ("extends: golf / foundation: {to: tableau}", 2, "foundation.to", "Add move: one"),
    # Defaults that surprise.
    (
        "tableau: {count: 4, deal: rest, spaces: [ace, two, three, four]} / foundation:",
        1,
        "tableau.spaces",
        "not by pile",
    ),
    (PAIRS + "foundation: {count: 1, capacity: unlimited}", 3, "foundation", "Add takes: none"),
    (PAIRS + "foundation: {count: 1, capacity: unlimited, build: none}", 3, "foundation", "alone"),
    (
        "extends: montana / deck: {copies: 2} / tableau: {count: 104}",
        2,
        "deck.copies",
        "capacity: 8",
    ),
    (
        OPEN + "foundation: {spaces: {when: {not: {some: right}}}}",
        2,
        "foundation.slots",
        "slots: any",
    ),
    # Triggers.
    ("extends: freecell" + SCORED % "pair: true", 4, "after.1.pair", "no pairs"),
    ("extends: freecell" + SCORED % "draw: true", 4, "after.1.draw", "nothing is drawn"),
    ("extends: golf" + SCORED % "redeal: true", 4, "after.1.redeal", "no redeal"),
    ("extends: golf" + SCORED % "turned: tableau", 4, "after.1.turned", "face-up: top"),
    ("extends: golf" + SCORED % "emptied: foundation", 4, "after.1.emptied", "ever leaves"),
    ("extends: golf" + SCORED % "move: {to: tableau}", 4, "after.1.move", "no card to"),
    ("extends: golf" + SCORED % "move: {from: stock}", 4, "after.1.move", "no card from"),
    # Selectors.
    ("extends: freecell / tableau: {to: [above, foundation]}", 2, "tableau.to.1", "grid"),
    ("extends: klondike / waste: {to: [left, foundation]}", 2, "waste.to.1", "names no pile"),
    (
        "extends: freecell / tableau: {takes: {when: {filled: below}}}",
        2,
        "tableau.takes.when.filled",
        '"below" names no pile',
    ),
    # Rules that cannot be dealt.
    ("extends: elevens / foundation: {base: dealt}", 2, "foundation.base", "be dealt"),
]

SOUND = [
    "extends: freecell / tableau: {build: [{direction: up}, {direction: down, not-onto: ace}]}",
    "tableau: {count: 8, deal: rest, build: {sum: 14, direction: any}} / foundation:",
    "tableau: {count: 8, deal: rest, build: {sum: 13, direction: down}} / foundation:",
    "extends: pyramid / pairs: {direction: same-rank, sum: none}",
    "extends: forty-thieves / tableau: {build: {direction: same-rank, suit: same}}",
    "extends: golf / win: {empty: none, at-most: {cards: 5, in: tableau}}",
    "extends: golf / win: {at-most: {cards: 5, in: [tableau, stock]}}",
    "extends: golf / win: {all-founded: true}",
    "extends: klondike / stock: {draw: 1}",
    "extends: klondike / tableau: {spaces: [king, {from: waste}]}",
    "extends: la-belle-lucie / redeal: {shuffle: false, steps: [{rotate: tableau}]}",
    "extends: spider / tableau: {move: one}",
    "extends: montana / deck: {copies: 2} / tableau: {count: 104} / foundation: {capacity: 8}",
    OPEN + "foundation: {spaces: {when: {filled: left}}}",
    OPEN + "foundation: {slots: any, spaces: {when: {not: {some: right}}}}",
    "extends: freecell / tableau: {grid: {columns: 4}, to: [above, foundation]}",
    "extends: klondike" + SCORED % "turned: tableau",
    "extends: klondike" + SCORED % "emptied: stock",
    "tableau: {count: 4, deal: rest, spaces: {cards: [ace, two, three, four]}} / foundation:",
    PAIRS + "foundation: {count: 1, capacity: unlimited, takes: none}",
    OPEN + "foundation: {base: [AS, AH, AD, AC]}",
    OPEN + "foundation: {base: AS} / win: {some: foundation, is: full}",
    OPEN + "foundation: {base: AS} / actions: {drop: {pick: 1, to: foundation}}",
    OPEN + "foundation: {count: 1, capacity: unlimited, build: {suit: any}}",
    OPEN + "foundation: {base: chosen, build: {wrap: false}}",
]


def loaded(text, catalog=None):
    return (catalog or pk.default_catalog()).from_text(text.replace(" / ", "\n"), "mine")


@pytest.mark.parametrize(("text", "line", "key", "words"), DOUBTFUL)
def test_what_cannot_be_meant_is_warned_of_at_its_line(text, line, key, words):
    found = loaded(text).warnings
    assert {warning.source for warning in found} == {"mine.yaml"}
    assert any((w.line, w.key) == (line, key) and words in w.message for w in found), found


@pytest.mark.parametrize("text", SOUND)
def test_what_can_be_meant_has_no_warning(text):
    assert loaded(text).warnings == ()


@pytest.mark.slow
def test_no_game_that_is_said_to_be_lost_by_counting_is_won():
    games = [
        game
        for game in generated(range(150))
        if any("cannot be won" in warning.message for warning in game.warnings)
    ]
    assert games
    for game in games:
        verdicts = {pk.solve(game.deal(number), max_states=2000).verdict for number in range(1, 6)}
        assert pk.Verdict.WINNABLE not in verdicts, game.to_yaml()


@pytest.mark.every_game
def test_no_shipped_game_has_a_warning():
    assert [str(warning) for id in shipped.games() for warning in pk.load(id).warnings] == []


def test_warnings_are_worked_out_only_when_asked_for_and_change_nothing():
    variant = loaded("extends: pyramid / pairs: {direction: same-rank}")
    before = variant.fingerprint, variant.deal(1).legal_moves()
    assert "warnings" not in vars(variant)
    assert variant.warnings == pickle.loads(pickle.dumps(variant)).warnings != ()
    assert (variant.fingerprint, variant.deal(1).legal_moves()) == before


def test_rules_from_python_have_warnings_without_a_line():
    (warning,) = pk.load("golf").with_rules(win={"at-most": {"cards": 5, "in": "tableau"}}).warnings
    assert (warning.line, warning.key) == (None, "win.at-most")


def test_a_fault_of_the_parent_stays_at_the_parents_line(tmp_path):
    (tmp_path / "parent.yaml").write_text("extends: freecell\nfoundation: {base: AS}")
    (tmp_path / "child.yaml").write_text("extends: parent.yaml\ncell: {count: 2}")
    (warning,) = pk.load(tmp_path / "child.yaml").warnings
    assert (warning.source, warning.line) == (str(tmp_path / "parent.yaml"), 2)


class OwnSuit(pk.MovePredicate):
    """Each foundation takes one suit."""

    key = "own-suit"

    def allows(self, move, position):
        suit = position.top(move.source).suit
        return position.ids("foundation").index(move.target) == list(pk.Suit).index(suit)

    def describe(self):
        return "each foundation takes one suit"


def test_a_plugins_gate_that_slots_overlooks_is_warned_of():
    catalog, text = (
        catalog_of(plugin(predicates=[OwnSuit])),
        OPEN + "foundation: {%sspaces: {own-suit: }}",
    )
    (warning,) = loaded(text % "", catalog).warnings
    assert (warning.line, warning.key) == (2, "foundation.slots")
    assert loaded(text % "slots: any, ", catalog).warnings == ()


class Lucky(pk.GroupAbility):
    """A lucky pile."""

    key = "lucky"
    value: int

    def describe(self):
        return "one pile is lucky"

    def warn(self, group, rules):
        if 1 / self.value and self.value > len(group.piles):
            yield "there is no such pile. Give a lower number."


def test_a_plugins_ability_can_warn():
    catalog, text = (
        catalog_of(plugin(abilities=[Lucky])),
        "extends: freecell / tableau: /   lucky: %d",
    )
    assert list(map(str, loaded(text % 9, catalog).warnings)) == [
        "mine.yaml:3: tableau.lucky: there is no such pile. Give a lower number."
    ]
    assert loaded(text % 8, catalog).warnings == ()
    with pytest.raises(pk.PluginError, match="lucky"):
        _ = loaded(text % 0, catalog).warnings
