import itertools
import random
import subprocess
import sys

import pytest

import patiencekit as pk
from patiencekit.game import game as game_module
from patiencekit.testing import CheckFailed, check_variant
from plugging import by_rows, crash, game_with, part

GATED = {"tableau": {"takes": {"mine": True}}}


def always(*arguments):
    return True


def own_shuffle(self, table):
    random.shuffle(table.deck)
    by_rows(self, table)


def drops_a_card(self, table):
    by_rows(self, table)
    table.piles["t1"].pop()


def redeals_at_random(self, table):
    for cards in (table.piles[pile] for pile in table.ids("tableau")):
        random.shuffle(cards)


def fickle():
    answers = itertools.cycle([True, True, False, True, False, False, False])
    return lambda self, move, position: next(answers)


def peeks(self, move, position):
    return position._piles[-2][:1] < b"Z"


@pytest.mark.parametrize(
    ("made", "rules", "fault"),
    [
        (part(pk.Deal, deal=own_shuffle), {"deal": "mine"}, "deal 1: one number gives two deals"),
        (part(pk.Deal, deal=drops_a_card), {"deal": "mine"}, "did not lay out each card"),
        (
            part(pk.Deal, deal=by_rows, redeal=redeals_at_random),
            {"deal": "mine", "redeal": {"gather": "by-deal"}},
            "deal: redo plays out otherwise",
        ),
        (part(pk.MovePredicate, allows=fickle()), GATED, "listed"),
        (part(pk.MovePredicate, allows=crash), GATED, "failed: KeyError"),
        (part(pk.MovePredicate, allows=always, describe=lambda self: ""), GATED, "describe"),
        (part(pk.MovePredicate, allows=always, to_data=lambda self: "none"), GATED, "reads back"),
        (part(pk.MovePredicate, allows=peeks), GATED | {"extends": "klondike"}, "a hidden card"),
    ],
)
def test_a_bad_plugin_is_caught(made, rules, fault):
    with pytest.raises(CheckFailed, match=fault):
        check_variant(game_with(made, **rules))


def test_a_refusal_without_a_reason_is_caught():
    mute = part(pk.MovePredicate, allows=lambda *_: False, refusal=lambda *_: " ")
    with pytest.raises(CheckFailed, match="is refused with no reason"):
        check_variant(game_with(mute, **GATED), exhaustive=True)


@pytest.mark.parametrize(
    ("dropped", "fault"), [(pk.Flipped, "events do not tell"), (pk.BaseChosen, "no event tells")]
)
def test_a_missing_event_is_caught_with_the_moves_that_lead_to_it(monkeypatch, dropped, fault):
    def forgetful(rules, state, step, events=None):
        after = apply(rules, state, step, events)
        events[:] = [event for event in events if not isinstance(event, dropped)]
        return after

    apply = game_module.apply
    monkeypatch.setattr(game_module, "apply", forgetful)
    with pytest.raises(CheckFailed, match=rf"^duchess, deal 7, after r\d-f1.*: .*{fault}"):
        check_variant("duchess", deals=[7])


def test_a_refusal_that_names_a_hidden_card_is_caught(monkeypatch):
    monkeypatch.setattr(
        game_module, "refusal", lambda rules, state, move: pk.Refusal("rule", f"no: {state.piles}")
    )
    with pytest.raises(CheckFailed, match=r"the refusal of .* tells a hidden card"):
        check_variant("klondike")


def test_a_sound_game_passes_with_no_test_runner():
    script = (
        "import sys; sys.modules['pytest'] = sys.modules['hypothesis'] = None\n"
        "from patiencekit.testing import check_variant; print(check_variant('duchess'))"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout == "None\n", run.stderr
