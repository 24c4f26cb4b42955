"""Steps: what a deal, a draw, a refill, a redeal, an action or a trigger does."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from patiencekit.parts.base import described
from patiencekit.parts.fields import Off, ReadsWith
from patiencekit.parts.registry import Registry
from patiencekit.parts.section import read_entries
from patiencekit.primitives.base import Effects
from patiencekit.spec.ability import Inline, read_inline
from patiencekit.spec.clauses import When
from patiencekit.spec.words import times_over

if TYPE_CHECKING:
    from patiencekit.spec.rulebook import Rulebook


class StepAbility(Inline):
    """An entry of a list of steps. It describes itself as an order: "shuffle the cards"."""

    when: Annotated[When | None, Off] = Field(
        None,
        description="Conditions that must hold for the step to run. Every step can have this key.",
    )

    @abstractmethod
    def lower(self, rules: "Rulebook") -> Effects: ...


def read_steps(value: Any, registry: Registry) -> tuple[StepAbility, ...]:
    known = registry.of(StepAbility)
    return read_entries(lambda entry: read_inline(known, "a step", entry, registry), value)


Steps = Annotated[tuple[Any, ...], ReadsWith(read_steps, "steps")]
"""A field that holds steps. `Rulebook.effects` lowers it, and `tell_steps` puts it in words."""


def tell_steps(steps: Iterable[StepAbility]) -> str:
    """`pick up the tableau; then shuffle those cards`.

    A loop or a condition reaches to the end of its sentence, so the next step starts another.
    """
    text, joint = "", ""
    for step, order in _orders(steps):
        text += joint + (f"if {step.when.describe()}, {order}" if _has_when(step) else order)
        joint = ". Then " if _has_when(step) or hasattr(step, "steps") else "; then "
    return text or "do nothing"


def tell_inner_steps(steps: Iterable[StepAbility]) -> str:
    """The steps of a loop, within one sentence."""
    text, joint = "", ""
    for step, order in _orders(steps):
        is_loop = hasattr(step, "steps")
        if _has_when(step) and (is_loop or " if " in order):
            order = f"if {step.when.describe()}, {order}"
        elif _has_when(step):
            order = f"{order} if {step.when.describe()}"
        text += joint + order
        joint = "; and when that is done, " if is_loop else ", and then "
    return text or "do nothing"


def _has_when(step: StepAbility) -> bool:
    return bool(step.when and step.when.parts)


def _orders(steps: Iterable[Any]) -> Iterator[tuple[Any, str]]:
    """Each step with its words. One that is repeated is told once."""
    for step, alike in groupby(steps):
        times = len(list(alike))
        yield step, described(step) + f", {times_over(times)} over" * (times > 1)
