"""`run`: which cards move together."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from patiencekit.abilities.groups.build import Building
from patiencekit.spec.ability import GroupAbility, Setting
from patiencekit.spec.clauses import Build, Direction, Stride, SuitChoice, Wrap, entries
from patiencekit.spec.open import Clause
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook


class RunRule(Clause):
    """Which cards may move together. A key left out is as in the group's `build`."""

    part_bases = Build.part_bases
    direction: Direction | None = Field(
        None, description="Which way the ranks of a run must go. By default, as in `build`."
    )
    suit: SuitChoice | None = Field(
        None, description="How the suits of a run must compare. By default, as in `build`."
    )
    wrap: Wrap | None = Field(
        None, description="Whether a run may go on between king and ace. By default, as in `build`."
    )
    step: Stride | None = Field(
        None,
        description="How many ranks apart the cards of a run must be. By default, as in `build`.",
    )

    def over(self, build: Build) -> Build:
        given = {name: getattr(self, name) for name in self.own_keys().values()}
        parts = {part.key: part for part in (*build.parts, *self.parts)}
        changes = {name: value for name, value in given.items() if value is not None}
        return build.model_copy(update={**changes, "parts": tuple(parts.values())})


class Runs(Setting, GroupAbility):
    """Which cards count as a run, and so may move together under `move`.

    By default a run follows the group's `build`, so give only the keys that differ. If you give a
    list, a run must follow one entry from end to end.
    """

    key = "run"
    unwraps = True
    value: Annotated[tuple[RunRule, ...], entries(RunRule)] = ()
    examples = ("tableau: {move: runs, run: {suit: same}}",)

    @classmethod
    def expand_bare(cls, key: str) -> bool:
        return True

    def builds(self, group: PileGroup) -> tuple[Build, ...]:
        """The rules of which a run must follow one from end to end."""
        builds = group[Building].value or (Build.model_construct(),)
        return tuple(run.over(builds[0]) for run in self.value) or builds

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterable[str]:
        return ()  # `move` tells of runs, where they matter.
