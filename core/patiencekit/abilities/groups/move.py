"""`move`: what may leave a pile."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import PlainValidator

from patiencekit.abilities.groups.face_up import FaceUp
from patiencekit.abilities.groups.run import Runs
from patiencekit.model.moves import Kind
from patiencekit.model.text import listing
from patiencekit.parts.deals import ByPiles, ByRows
from patiencekit.parts.fields import each, one_or_list, read_choice
from patiencekit.primitives.records import Lift
from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.applying import is_built_on
from patiencekit.spec.build_words import either_building, is_free
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import a_pile, an, each_pile

_WAYS = {
    "one": "the top card",
    "runs": "the top card, or any run that ends in it",
    "longest-run": "the run at the top, taken whole",
    "pile": "all the cards together, if they form a run",
    "any": "any face-up card together with all that lies on it, in order or not",
}
_SYNONYMS = {"run": "runs", "single": "one", "top": "one", "whole-pile": "pile"}
_read = each(lambda value: read_choice(value, "a way to move", tuple(_WAYS), _SYNONYMS))


class Moving(Setting, GroupAbility):
    """Which cards the player may pick up from a pile. Give one of these, a list of them, or `none`.

    - `one`: the top card. This is the default, except for foundations and the stock.
    - `runs`: the top card, or any run that ends with it.
    - `longest-run`: the whole run at the top of the pile, but not a part of it.
    - `pile`: the whole pile, if it is a run.
    - `any`: any face-up card with all the cards on top of it, in order or not.

    Unless you write `none`, the top card may always go to a foundation or a cell on its own.
    """

    key = "move"
    topic = Topic.LEAVING
    unwraps = True
    value: Annotated[
        tuple[str, ...], PlainValidator(_read), one_or_list({"enum": list(_WAYS)}, "none")
    ] = ("one",)
    examples = ("tableau: {move: runs}", "foundation: {move: one}")

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        if group.kind == Kind.STOCK and self.value and group[FaceUp].value == "none":
            yield "a face-down card cannot be played. Add face-up: top."

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        lifts = sum(Lift[name.upper().replace("-", "_")] for name in set(self.value))
        in_runs = group[Runs].builds(group) if set(self.value) - {"one", "any"} else ()
        runs = tuple(map(rules.pairs, in_runs))
        for pile in rules.of(group):
            pile.lifts, pile.runs = int(lifts), runs
            pile.takes_top = group.kind in (Kind.FOUNDATION, Kind.CELL)

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        pile = a_pile(group)
        if not self.value:
            if group.kind not in (Kind.FOUNDATION, Kind.STOCK):
                yield f"you may not move a card off {pile}"
        elif set(self.value) != {"one"}:
            yield from self._several(group, rules)
        elif set(group.capacities) == {1}:
            yield f"{each_pile(group)} holds one card, which may be played"
        elif max(group.capacities) == 1 or _never_grows(group, rules):
            yield f"the card in {pile} may be played"
        elif group.kind == Kind.FOUNDATION:
            yield f"the top card of {pile} may be played back"
        else:
            yield f"only the top card of {pile} may be played"

    def _several(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        plan = rules.plan
        runs, ways = group[Runs], "; or ".join(w for key, w in _WAYS.items() if key in self.value)
        free = is_free(runs.builds(group))
        yield f"from {a_pile(group)} you may move {ways.replace(', if they form a run' * free, '')}"
        places = [an(kind) for kind in (Kind.FOUNDATION, Kind.CELL) if plan.of_kind(kind)]
        if places and not {"one", "runs", "any"} & set(self.value):
            yield f"the top card alone may still go to {listing(places, 'or')}"
        if free and {"runs", "longest-run"} & set(self.value):
            yield "any face-up cards make a run"
        elif (
            not free
            and set(self.value) - {"one", "any"}
            and (runs.value or not is_built_on(group, rules))
        ):
            yield f"a run is a sequence built {either_building(plan, runs.builds(group))}"


def _never_grows(group: PileGroup, rules: Rulebook) -> bool:
    """Whether each pile is a single card from start to end, as in a pyramid."""
    return (
        max(group.shares) == 1
        and type(rules.setup.dealer) in (ByRows, ByPiles)
        and rules.dealt_to.isdisjoint(group.piles)
        and not any(p.is_taker for p in rules.of(group))
    )
