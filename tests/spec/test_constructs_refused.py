"""What steps, selectors, conditions, actions and triggers cannot mean, and where the error is."""

import pytest

import patiencekit as pk
from positions import problems

FOR_EVER = "could run for ever"
CASES = [
    ("after:\n  - {always: true, steps: [{rotate: tableau}]}", "3: after.1", FOR_EVER),
    ("after:\n  - {always: true, steps: [{gather: stock}]}", "3: after.1", FOR_EVER),
    (
        "after:\n  - {always: true, steps: [{move: t1, to: t2}]}\n"
        "  - {always: true, steps: [{move: t2, to: t1}]}",
        "4: after.2",
        FOR_EVER,
    ),
    (
        "waste: {refill: stock}\nafter: [{always: true, steps: [{move: waste, to: stock}]}]",
        "3: after.1",
        FOR_EVER,
    ),
    ("tableau:\n  refill-steps: [{move: left, to: this}, {move: right, to: this}]", "3", FOR_EVER),
    (
        "actions:\n  spin:\n    steps: [{repeat: until-done, steps: [{rotate: t1}]}]",
        "4: actions.spin.steps.1",
        FOR_EVER,
    ),
    (
        "actions:\n  spin:\n    steps:\n      - repeat: 400\n        steps:\n"
        "          - {repeat: 400, steps: [{repeat: 400, steps: [{rotate: t1}]}]}",
        "3: actions.spin",
        "more than 1000000 steps",
    ),
    ("after: [{turned: tableau, steps: [{to: waste}]}]", "2: after.1", "only counters may change"),
    ("after: [{draw: true, redeal: true, steps: [{to: waste}]}]", "2: after.1", "one event"),
    ("after: [{draw: true}]", "2: after.1", "does nothing"),
    ("after: [{draw: true, add: {score: 1}}]", "2: after.1.add", 'no counter "score"'),
    ("after: [{action: cut, steps: [{to: waste}]}]", "2: after.1", 'no action "cut"'),
    ("after:\n  - draw: true\n    steps:\n      - shufle", "5: after.1.steps.1", '"shuffle"?'),
    ("after: [{draw: true, steps: [shuffle]}]", "2: after.1.steps.1", "no cards in hand"),
    ("after: [{draw: true, steps: [{to: wast}]}]", "2: after.1.steps.1", 'Did you mean "waste"?'),
    ("after: [{draw: true, steps: [{to: t9}]}]", "2: after.1.steps.1", 'no "t9"'),
    ("after: [{draw: true, steps: [{to: t1, card: 2}]}]", "2: after.1.steps.1.card", '"cards"?'),
    ("after: [{draw: true, steps: [{take: ace, to: f1}]}]", "2: after.1.steps.1", "start of the"),
    ("deal: [{take: ace, to: f1}]\nfoundation: {base: chosen}", "2: deal.1", "cannot choose"),
    ("after: [{always: true, steps: [{turn: t2}]}]", "2: after.1", "must move one and turn none"),
    ("actions: {x: {steps: [{swap: {among: tableau, with: filled}}]}}", "2: actions.x", "depend"),
    ("actions: {x: {pick: 1, steps: [{swap: this}]}}", "2: actions.x", "name two piles"),
    ("actions: {x: {from: waste, steps: [{to: waste}]}}", "2: actions.x", "how many piles are"),
    ("actions: {x: {pick: 1, to: f1}}\nfoundation: {base: chosen}", "2: actions.x", "choose a"),
    (
        "counters: {n: 0}\nafter: [{draw: true, steps: [{add: {n: 1}, per-card: true}]}]",
        "3: after.1.steps.1",
        "per-card counts",
    ),
    ("redeal: {shuffle: true, steps: [{gather: waste}]}", "2: redeal.shuffle", "is a step"),
    ("redeal:\n  steps:\n    - gather: waste\n    - to: left", "5: redeal.steps.2", "such as this"),
    (
        "tableau: {count: 26, deal: 1}\nactions:\n  x:\n    pick: 3\n    to: f1\n"
        "    when: {every: tableau, is: {every: tableau, is: filled}}",
        "4: actions.x",
        "shorter loops",
    ),
    ("deal: [{repeat: 2, steps: [{take: ace, to: t1}]}]", "2: deal.1.steps.1", "or loop"),
    ("win: {size: 3}", "2: win", "needs a pile to start from"),
    ("win: {every: tableau}", "2: win.every", "say what each pile must be"),
    ("win: {is: empty}", "2: win", "must stand beside"),
    ("win: {every: tableau, is: {size: {least: 3, most: 2}}}", "2: win.every", "no number is"),
    ("lose: {empty: source}", "2: lose", "there is no move here"),
    ("actions: {mix: {}}", "2: actions.mix", "does nothing"),
    ("actions: {mix: {sum: 3, to: f1}}", "2: actions.mix", "how many piles are picked"),
    ("actions: {deal: {steps: [{to: waste}]}}", "2: actions.deal", "needs draw: none"),
    ("tableau: {count: 52, deal: 1}\nactions: {x: {pick: 5, to: f1}}", "3", "ways to pick"),
    ("counters: {score: lots}", "2: counters.score", "not a whole number"),
    ("counters: {score: {start: -1, least: 0}}", "2: counters.score", "starts at -1"),
    ("wild: joker", "2: wild", 'the deck has no "joker"'),
    (
        "tableau: {refill: {among: waste, with: filled}}",
        "2: tableau.refill",
        "the same all through",
    ),
    ("tableau: {build: {direction: [ace, ace]}}", "2: tableau.build.direction", "listed twice"),
    ("deal: [{to: tableau, cards: 9}, {to: t1}]\nreserve: {deal: 2}", "2: deal", "too few cards"),
    (
        "reserve: {deal: 1, covered-by: [[t1]]}\n"
        "tableau: {covered-by: [r1, [], [], [], [], [], []]}",
        "2",
        "cover one another",
    ),
]


@pytest.mark.parametrize(("text", "place", "cause"), CASES, ids=[case[2] for case in CASES])
def test_the_error_names_the_line_and_the_cause(text, place, cause):
    found = problems(f"extends: klondike\n{text}")
    assert [line for line in found if line.startswith(f"mine.yaml:{place}") and cause in line], (
        found
    )


@pytest.mark.parametrize(
    "rules",
    [
        {"actions": {}},
        {"actions": {"cut": "none"}},
        {"after": []},
        {"after": "none"},
        {"counters": {}},
        {"lose": "none"},
        {"wild": []},
        {"deal": []},
        {"deck": {"jokers": 0}},
        {"redeal": {"steps": [], "when": "none"}},
        {"tableau": {"grid": "none", "move-when": {}, "refill-steps": []}},
        {"stock": {"draw-steps": "none"}},
    ],
    ids=str,
)
def test_a_new_key_at_its_default_changes_no_fingerprint(rules):
    klondike = pk.load("klondike")
    assert klondike.with_rules(rules).fingerprint == klondike.fingerprint


def test_a_group_keeps_a_name_that_is_also_a_selector():
    named = pk.load("fortress").with_rules(reserve={"name": "left"}, tableau={"refill": "left"})
    assert "filled at once from the left." in named.rules_text()
    assert named._rules.piles[0].refill == (named.piles.index("r1"),)
