"""What may leave a tableau pile, and what may fill an empty one."""

from collections.abc import Iterable
from typing import Any

import patiencekit as pk
from patiencekit.frontends.service.workshop.form.controls.control import (
    Control,
    one_of,
    takes_whole_runs,
)
from patiencekit.frontends.service.workshop.form.rules import Rules, Unfit, words_in

_WAYS = ("one", "runs", "longest-run", "pile", "one-or-pile", "any")


class Spaces(Control):
    key = "tableau.spaces"
    topic = "the spaces"
    label = "Spaces take"
    help = "What you may move to an empty tableau pile."

    def read(self, rules: Rules) -> Any:
        spaces = rules.tableau.data["spaces"]
        named = (name for name, gates in _fillings(rules).items() if gates == spaces)
        return next(named, "custom")

    def check(self, rules: Rules) -> None:
        data = rules.tableau.data
        if data["takes"] == "none":
            raise Unfit("No card may be moved to the tableau in this game.")
        if "peaks" in data or "covered-by" in data:
            raise Unfit("The piles overlap, so an empty one leaves no space.")

    def candidates(self, rules: Rules) -> Iterable[object]:
        ranks, foundations = rules.deck.ranks, rules.groups(pk.Kind.FOUNDATION)
        bases = {str(group.data["base"]) for group in foundations}
        ends = pk.rank_name(ranks[-1]), pk.rank_name(ranks[0])
        yield from ("any", *ends)
        if len(bases) == 1 and not bases & {"lowest", "any", *ends}:
            yield "below-base"
        yield from (name for name in _fillings(rules) if name.startswith("from-"))
        yield "none"

    def put(self, rules: Rules, value: str) -> None:
        data, fillings = rules.tableau.data, _fillings(rules)
        data["spaces"] = fillings[one_of(value, fillings)]
        needs_spaces = data["build"] == "none" and data["takes"] != "any"
        is_filled_by_hand = not any(rules.tableau.shares) and not rules.deals_by_steps
        if value == "none" and (needs_spaces or is_filled_by_hand):
            raise Unfit("No card could then be moved to the tableau.")


class Runs(Control):
    key = "tableau.move"
    topic = "the runs"
    label = "Cards moved"
    help = "What moves at once from a tableau pile: one card, a run, the pile or any group."

    def read(self, rules: Rules) -> Any:
        move = rules.tableau.data["move"]
        return "-or-".join(move) if isinstance(move, list) else move

    def check(self, rules: Rules) -> None:
        tableau = rules.tableau
        data, targets = tableau.data, set(words_in(tableau.data.get("to", "tableau")))
        if data["move"] == "none":
            raise Unfit("No card is moved off the tableau by hand in this game.")
        is_closed = data["takes"] == "none" or data["build"] == data["run"] == "none"
        if is_closed or targets <= {"foundation", "cell"}:
            raise Unfit("Nothing is built on the tableau in this game, so it has no runs.")
        if "one-way" in data:
            raise Unfit("Each pile builds one way, and a run could go the other.")
        if data.get("capacity") == 1 or data["receive"] == "one":
            raise Unfit("A tableau pile takes only one card at a time.")

    def candidates(self, rules: Rules) -> Iterable[object]:
        return _WAYS

    def put(self, rules: Rules, value: str) -> None:
        data, ways = rules.tableau.data, one_of(value, _WAYS).split("-or-")
        if value == "one" and takes_whole_runs(rules):
            raise Unfit("The foundations take only whole runs, so runs must move.")
        data["move"] = ways if len(ways) > 1 else value
        if value in ("one", "any"):
            data["run"] = "none"


def _fillings(rules: Rules) -> dict[str, Any]:
    """The values of `spaces` that have a word."""
    cards = (*map(pk.rank_name, rules.deck.ranks), "below-base")
    sources = (
        group.key
        for group in rules.groups()
        if group.kind not in (pk.Kind.TABLEAU, pk.Kind.FOUNDATION)
        and group.data["move"] != "none"
        and "tableau" in words_in(group.data.get("to", "tableau"))
    )
    return {
        "any": "any",
        "none": "none",
        **{card: [{"cards": [card]}] for card in cards},
        **{f"from-{source}": [{"from": [source]}] for source in sources},
    }
