import pytest

import patiencekit as pk
from positions import problems


def test_an_error_gives_name_line_key_fault_and_nearest_spelling():
    text = "name: Mine\nextends: fortress\ntableau:\n  build: {suit: sme}\n"
    assert problems(text) == [
        'mine.yaml:4: tableau.build.suit: "sme" is not a suit rule. Did you mean "same"?'
    ]


def test_all_errors_come_at_once_in_reading_order():
    text = """\
extends: duchess
tableau:
  count: many
  bild: {}
  spaces:
    - from: reserve
    - when: {emty: reserve}
foundation: {slots: by-siut}
foundation: {}
redael: {}
"""
    with pytest.raises(pk.RuleError) as caught:
        pk.default_catalog().from_text(text, "mine")
    found = caught.value.problems
    assert [(problem.line, problem.key) for problem in found] == [
        (3, "tableau.count"),
        (4, "tableau.bild"),
        (7, "tableau.spaces.2.when.emty"),
        (8, "foundation.slots"),
        (9, "foundation"),
        (10, "redael"),
    ]
    for problem, spelling in zip(found[1:4], ("build", "empty", "by-suit"), strict=True):
        assert problem.message.endswith(f'Did you mean "{spelling}"?')


@pytest.mark.parametrize("value", ["lots", "[1, x]", "{a: 1}", "-1"])
def test_one_bad_value_in_a_union_is_one_error(value):
    (problem,) = problems(f"extends: fortress\ntableau:\n  deal: {value}")
    assert problem.startswith("mine.yaml:3: tableau.deal: ")


@pytest.mark.parametrize(
    ("lines", "start"),
    [
        ("tableau: {deal: 6}", "tableau.deal: 60 cards are dealt, but the deck has only 52."),
        ("tableau: {deal: 5}", "tableau.deal: 2 of the 52 cards are left with nowhere to go."),
        ("redeal: {times: 1}", "redeal: there is nothing to gather"),
        ("foundation: {count: 3, slots: any}", "foundation.count: the foundations hold 39 of"),
        ("tableau: {face-down: [1, 1]}", "tableau.face-down: the list has 2 values for 10 piles."),
        ("tableau: {spaces: {from: cell}}", 'tableau.spaces.from: this game has no "cell".'),
        ("tableau: {refill: tableau}", "tableau.refill: these piles would refill one another"),
        ("tableau: {draw: 3}", "tableau.draw: only a stock has this key."),
        ("tableau: {start: [AS, AS]}", "tableau.start: the deal needs the ace of spades for t2"),
    ],
)
def test_impossible_rules_are_refused_at_their_line(lines, start):
    (problem,) = problems(f"extends: fortress\n{lines}")
    assert problem.startswith(f"mine.yaml:2: {start}")


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("tableau:\ncount: 8", "It belongs under a group of piles such as tableau: indent it."),
        ("tableau:\n  wrap: true", "It belongs under build, as in build: {wrap: ...}."),
    ],
)
def test_a_key_at_the_wrong_depth_is_told_where_it_belongs(lines, advice):
    (problem,) = problems(f"extends: fortress\n{lines}")
    assert problem.startswith("mine.yaml:3: ")
    assert problem.endswith(advice)


def test_a_flood_of_errors_is_cut_short():
    lines = problems("".join(f"key{number}: 1\n" for number in range(150)))
    assert (len(lines), lines[-1]) == (101, "... and 50 more.")


def test_an_error_carries_no_control_code_to_the_terminal():
    (problem,) = problems('extends: fortress\n"\\e[2J": 1')
    assert problem.isprintable()


@pytest.mark.parametrize("times", [True, "yes", 1.5, -1])
def test_python_callers_get_the_same_errors_as_files(times):
    with pytest.raises(pk.RuleError, match=r"^custom: redeal\.times: "):
        pk.load({"extends": "duchess", "redeal": {"times": times}})


def test_python_data_and_a_file_give_the_same_game():
    data = {"extends": "fortress", "tableau": {"build": {"direction": "up_or_down", "wrap": True}}}
    assert pk.load(data | {"foundation": {"base": "chosen"}}).diff(pk.load("chessboard")) == []


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("tableau: {piles: 6}", 'For how many piles, write "count".'),
        ("tableau: {cards: 6}", 'write "deal".'),
        ("stock: {redeals: 2}", "as in redeal: {times: 2}."),
        ("draw: 3", "such as stock: indent it."),
        ("decks: 2", "write deck: {copies: 2}."),
        ("score: 0", "write counters: {score: 0}."),
        ("actions: {cut: {uses: 3, steps: [{rotate: tableau}]}}", 'write "times".'),
        ("actions: {cut: {pick: tableau, to: waste}}", "write pick: 1 and from: tableau."),
        ("actions: {cut: {steps: [{move: {from: t1, to: t2}, to: t2}]}}", "{move: waste, to: t1}."),
        ("actions: {cut: {steps: [{move: source, to: t2}]}}", "as with pick: 2."),
        ("actions: {cut: {times: 1, steps: [{add: {score: 1}}]}}", "write counters: {score: 0}."),
        ("actions: {cut: {steps: [{add: -10}]}}", "as in add: {score: -10}."),
        ("lose: {counter: {score: '>= 10'}}", "write {least: 10}."),
        ("tableau: {follows: left}", "as in takes: {follows: ...}."),
        ("deck: 2", "Write deck: {copies: 2}."),
        ("cells: 4", "Write cell: {count: 4}."),
        ("redeal: unlimited", "Write redeal: {times: unlimited}."),
        ("stock: 24", 'not "24".'),
        ("tableau: {build: down alternate}", "build: {direction: down, suit: alternate}."),
        ("tableau:\n  deal: 1, 2 3", "A list needs brackets: [1, 2, 3]."),
    ],
)
def test_a_natural_guess_is_answered_with_what_to_write(lines, advice):
    (problem,) = problems(f"extends: klondike\n{lines}")
    assert problem.endswith(advice)


def test_a_changed_rule_is_told_its_dotted_key_and_not_to_indent():
    with pytest.raises(pk.RuleError, match=r"write stock\.draw\.$"):
        pk.load("klondike").with_rules(draw=3)


@pytest.mark.parametrize("zero", [0, "0"])
def test_a_count_of_no_cells_is_the_game_without_them(zero):
    freecell = pk.load("freecell")
    bare = freecell.with_rules({"cell.count": zero})
    assert bare.fingerprint == freecell.with_rules(cell="none").fingerprint
    with pytest.raises(pk.RuleError, match='Did you mean "move"'):
        freecell.with_rules(cell={"count": zero, "mvoe": "one"})
