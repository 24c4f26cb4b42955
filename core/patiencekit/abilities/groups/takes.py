"""`takes`: limits on every card that arrives."""

from collections.abc import Iterator
from typing import Any

from patiencekit.abilities.gates.gates import (
    Gates,
    either_gate,
    gate_terms,
    gates_data,
    is_open,
    lower_gates,
)
from patiencekit.abilities.groups.build import Building
from patiencekit.abilities.groups.spaces import Spaces
from patiencekit.model.moves import Kind
from patiencekit.parts.base import all_described
from patiencekit.spec.ability import GroupAbility, Setting, Topic
from patiencekit.spec.clauses import Gate
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import a_pile, a_pile_of


class Takes(Setting, GroupAbility):
    """Limits every move to a pile of the group, whether the pile is empty or not.

    Write `any`, `none`, a gate, or a list of gates of which a move must pass one. The card must
    still fit `build`, or `spaces` if the pile is empty.
    """

    key = "takes"
    topic = Topic.ARRIVING
    value: Gates = (Gate.model_construct(),)
    examples = ("tableau: {takes: {from: waste}}", "foundation: {takes: {when: {empty: stock}}}")

    def to_data(self) -> Any:
        return gates_data(self.value)

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        rules.require(group, lower_gates(self.value, group, rules, a_pile_of(group.title)))

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        pile, gates, builds = a_pile(group), self.value, group[Building].value
        if rules.pairing and group is rules.plan.of_kind(Kind.FOUNDATION)[0]:
            pile = f"apart from pairs, {pile}"
        if not gates:
            if pile == a_pile(group):
                yield f"you may never move a card to {pile}"
        elif not builds and not group[Spaces].value:
            if group.kind in (Kind.TABLEAU, Kind.CELL):
                yield "there is no building"
            return
        elif not builds and max(group.capacities) > 1:
            yield f"{pile} takes cards only while it is empty"
        if not gates or is_open(gates):
            return
        if gates[1:] or gates[0].cards is not None or gates[0].single:
            yield f"{pile} takes only {either_gate(gates, 'the pile')}"
            return
        if terms := gate_terms(gates[0]):
            yield f"{pile} takes cards only{terms}"
        if gates[0].parts:
            yield f"for any move to {a_pile(group)}, {all_described(gates[0].parts)}"
