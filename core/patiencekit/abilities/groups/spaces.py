"""`spaces`: what may go to an empty pile."""

from collections.abc import Iterator
from typing import Any

from patiencekit.abilities.gates.gates import Gates, either_gate, gates_data, is_open, lower_gates
from patiencekit.abilities.groups.move import Moving
from patiencekit.abilities.groups.refill import Refill
from patiencekit.model.moves import Kind
from patiencekit.spec.ability import GroupAbility, Setting, Topic
from patiencekit.spec.applying import barred_from, is_gated, is_taker
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import name_piles
from patiencekit.spec.words import a_pile, a_space


class Spaces(Setting, GroupAbility):
    """Which cards may be put on an empty pile.

    Write `any`, `none`, a gate, or a list of gates of which a move must pass one.
    """

    key = "spaces"
    topic = Topic.SPACES
    value: Gates = ()
    examples = (
        "tableau: {spaces: king}",
        "foundation: {spaces: {when: {filled: left}}}",
        "tableau: {move: runs, spaces: [{cards: king}, {from: waste, single: true}]}",
    )

    def to_data(self) -> Any:
        return gates_data(self.value)

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        test = lower_gates(self.value, group, rules, "a space")
        rules.trace_move(group, test)
        for pile in rules.of(group):
            pile.filling = test

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        space, gates = a_space(group), self.value
        after = "when no card is left for that, " if group[Refill].value else ""
        if group.kind == Kind.FOUNDATION:
            if not gates and is_taker(group, rules) and not all(group.shares):
                yield f"no card can be played to {space}"
            elif gates and not is_open(gates) and is_taker(group, rules):
                yield f"{a_pile(group)} may be started only {_ways(gates)}"
        elif not gates or not is_taker(group, rules):
            if group.kind in (Kind.TABLEAU, Kind.CELL) and not gates:
                stays = after or rules.dealt_to.isdisjoint(group.piles)
                yield f"{after}{space} stays empty" if stays else f"you may not fill {space}"
        elif not is_open(gates):
            ways = _ways(gates)
            carries = max(group.most) > 1 and set(group[Moving].value) - {"one"}
            if carries and all(gate.cards and not gate.single for gate in gates):
                ways += ", and whatever moves with it"
            yield f"{after}{space} may be filled only {ways}"
        elif is_gated(group, rules):
            if group.kind != Kind.CELL or after:
                yield f"{after}{space} may be filled by any move that the other rules allow"
        elif barred := [other.title for other in barred_from(group, rules)]:
            sources = name_piles(dict.fromkeys(barred), "or")
            yield f"{after}{space} may be filled with any card, except from {sources}"
        elif group.kind != Kind.CELL or after:
            yield f"{after}{space} may be filled with any card"


def _ways(gates: Gates) -> str:
    ways = either_gate(gates, "the space", "; or with ")
    if ways.startswith("a card when "):
        return ways.removeprefix("a card ").replace("when the space ", "when it ", 1)
    return f"with {ways}"
