"""Drawing from the stock, and redealing."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import patiencekit as pk
from patiencekit.frontends.service.workshop.form.controls.control import Control, number
from patiencekit.frontends.service.workshop.form.rules import (
    Group,
    Rules,
    Unfit,
    copied,
    defaults,
    words_in,
)

_MOST = 1_000_000
_OF_PASSES = {"redeal", "pass", "by-pass", "by-redeal"}
"""The words of rules that would be left without a meaning if there were no redeal."""


class Draw(Control):
    key = "stock.draw"
    topic = "the draw"
    label = "Cards drawn"
    help = "How many cards the stock gives at a time, to each pile that it deals to."

    def read(self, rules: Rules) -> Any:
        return _stock(rules).data["draw"] or None

    def check(self, rules: Rules) -> None:
        stock = _stock(rules)
        if "draw-steps" in stock.data or "deal" in rules.data.get("actions", ()):
            raise Unfit("The stock is dealt by steps of its own.")
        if isinstance(stock.data["draw"], list):
            raise Unfit("The draw differs from pass to pass: change it in the text.")
        if not stock.data["draw"]:
            raise Unfit("You do not draw from the stock in this game.")
        if any(group.data.get("capacity") == 1 for group in _drawn_to(rules)):
            raise Unfit("The stock deals to piles that hold one card.")

    def candidates(self, rules: Rules) -> Iterable[object]:
        return range(1, 6)

    def put(self, rules: Rules, value: str) -> None:
        _stock(rules).data["draw"] = number(value, 1, _MOST)


class Redeals(Control):
    key = "redeal.times"
    topic = "the redeal"
    label = "Redeals"
    help = "How often the cards may be gathered and dealt again."

    def read(self, rules: Rules) -> Any:
        return rules.data.get("redeal", {"times": 0})["times"]

    def check(self, rules: Rules) -> None:
        if not _says_how(rules):
            _usual_redeal(rules)

    def candidates(self, rules: Rules) -> Iterable[object]:
        return (0, 1, 2, 3, "unlimited")

    def put(self, rules: Rules, value: str) -> None:
        times = value if value == "unlimited" else number(value, 0, _MOST)
        if not _says_how(rules):
            rules.data["redeal"] = _usual_redeal(rules)
        redeal = rules.data["redeal"]
        redeal["times"] = times
        if times:
            return
        if _OF_PASSES & rules.words(outside="redeal"):
            raise Unfit("Other rules depend on a redeal, so there must be one.")
        # Steps and conditions that someone wrote are kept for when redeals come back.
        is_plain = not {"steps", "when"} & set(redeal)
        with suppress(Unfit):
            is_plain |= redeal == _usual_redeal(rules)
        if is_plain:
            del rules.data["redeal"]


def _stock(rules: Rules) -> Group:
    if stocks := rules.groups(pk.Kind.STOCK):
        return stocks[0]
    raise Unfit("This game has no stock.")


def _drawn_to(rules: Rules) -> list[Group]:
    stock = _stock(rules).data
    named = set(words_in(stock.get("draw-steps") or stock.get("draw-to", "waste")))
    return [group for group in rules.groups() if group.names & named]


def _says_how(rules: Rules) -> bool:
    """A redeal that is never used may have nothing to gather."""
    redeal = rules.data.get("redeal")
    return bool(redeal and (redeal["times"] or redeal != defaults()["redeal"] | {"times": 0}))


def _usual_redeal(rules: Rules) -> dict[str, Any]:
    """For a game that has none: the cards go back to where they were dealt from."""
    redeal: dict[str, Any] = {"times": 0} | copied(defaults()["redeal"])
    if "deal" in rules.data.get("actions", ()):
        raise Unfit("The game has a move of its own for dealing, which leaves none for a redeal.")
    if not rules.groups(pk.Kind.STOCK):
        if not any(any(group.shares) for group in rules.groups(pk.Kind.TABLEAU)):
            raise Unfit("There is no stock to turn over, and no tableau that could be dealt again.")
        return redeal | {"shuffle": True, "gather": ["tableau"]}
    stock = _stock(rules).data
    if not stock["draw"] and "draw-steps" not in stock:
        raise Unfit("You do not draw from the stock, so there is nothing to turn over.")
    if rules.groups(pk.Kind.WASTE):
        return redeal
    kinds = {group.kind for group in _drawn_to(rules)} - {pk.Kind.FOUNDATION, pk.Kind.STOCK}
    if not kinds:
        raise Unfit("The stock is drawn straight to a foundation, which cannot be gathered.")
    if pk.Kind.TABLEAU not in kinds:
        return redeal | {"gather": sorted(kind.value for kind in kinds)}
    again = {"to": ["tableau"], "cards": "share"}
    return redeal | {"steps": [{"gather": ["tableau"]}, "shuffle", again]}
