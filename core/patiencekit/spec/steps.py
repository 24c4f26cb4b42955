"""Steps: what a deal, a draw, a refill, a redeal, an action or a trigger does."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from patiencekit.parts.base import described
from patiencekit.parts.fields import Off, ReadsWith
from patiencekit.parts.registry import Registry
from patiencekit.parts.section import read_entries
from patiencekit.primitives.base import Effects
from patiencekit.spec.ability import Inline, read_inline
from patiencekit.spec.clauses import When

if TYPE_CHECKING:
    from patiencekit.spec.rulebook import Rulebook


class StepAbility(Inline):
    """An entry of a list of steps. It describes itself as an order: "shuffle the cards"."""

    when: Annotated[When | None, Off] = Field(
        None, description="Conditions under which the step is taken."
    )

    @abstractmethod
    def lower(self, rules: "Rulebook") -> Effects: ...


def read_steps(value: Any, registry: Registry) -> tuple[StepAbility, ...]:
    known = registry.of(StepAbility)
    return read_entries(lambda entry: read_inline(known, "a step", entry, registry), value)


Steps = Annotated[tuple[Any, ...], ReadsWith(read_steps, "steps")]
"""A field that holds steps. `Rulebook.effects` lowers it, and `tell_steps` puts it in words."""


def tell_steps(steps: Iterable[StepAbility]) -> str:
    """`gather the tableau; then shuffle the cards in hand`."""
    told = (
        f"if {step.when.describe()}, {described(step)}"
        if step.when and step.when.parts
        else described(step)
        for step in steps
    )
    return "; then ".join(told) or "do nothing"
