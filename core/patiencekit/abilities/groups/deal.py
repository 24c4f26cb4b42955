"""`deal`: how many cards each pile of a group starts with."""

from collections.abc import Iterator
from typing import Annotated

from patiencekit.abilities.groups.face_up import FaceUp
from patiencekit.abilities.groups.start import Start
from patiencekit.model.moves import Kind
from patiencekit.parts.fields import Numbers, numbers_or, spread
from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import amounts, so_many, span


class Share(Setting, GroupAbility):
    """Cards dealt to each pile: a number, a list, `rising` (1, 2, 3, ...) or `rest`.

    `rest` shares out what the other groups leave. A foundation is dealt cards that fit it.
    """

    key = "deal"
    topic = Topic.DEAL
    value: Annotated[Numbers | str, numbers_or("rest", "rising")] = 0
    examples = ("tableau: {deal: rising}", "foundation: {deal: 1}")

    def per_pile(self) -> tuple[object, ...] | None:
        return self.value if isinstance(self.value, tuple) else None

    def shape(self, group: PileGroup, plan: Plan) -> None:
        group.takes_rest = self.value == "rest"
        if self.value == "rising":
            group.shares = tuple(range(1, len(group.piles) + 1))
        elif not isinstance(self.value, str):
            group.shares = spread(self.value, len(group.piles))

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        for share, capacity in zip(group.shares, group.capacities, strict=True):
            if share > capacity:
                yield f"{share} cards are dealt to a pile that holds {capacity}."
        if group.kind == Kind.FOUNDATION and group.takes_rest:
            yield "a foundation cannot be dealt the rest. Give a number."

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        count, total, piles = len(group.piles), sum(group.shares), _piles(group, rules.plan)
        stepped, faces = rules.setup.stepped(), group[FaceUp].phrase(group)
        if stepped is not None and not stepped.isdisjoint(group.piles):
            by_rows = total and not group.takes_rest and rules.setup.laid.isdisjoint(group.piles)
            dealt = by_rows or not rules.setup.shared.isdisjoint(group.piles)
            share = f", with a share of {amounts(group.shares)}" if dealt else ""
            yield f"make room for {piles}{share}{faces}"
        elif not total and group.kind == Kind.FOUNDATION and rules.plan.deals_lone_base:
            yield f"leave room for {piles}"
        elif not total:
            yield f"{piles} start{'s' * (count == 1)} empty"
        elif stepped is not None and group.takes_rest:
            yield f"the cards that are left over form {piles}{faces}"
        elif count > 1:
            yield f"deal {piles} with {amounts(group.shares)}{faces}"
        elif group.takes_rest:
            yield f"the remaining {so_many(total)} form{'s' * (total == 1)} {piles}{faces}"
        else:
            yield f"deal {so_many(total)} to {piles}{faces}"
        chosen_by_fit = total > len(group[Start].value) and set(group.bases) != {"any"}
        if group.kind == Kind.FOUNDATION and chosen_by_fit:
            yield "a foundation is dealt cards that fit it, which are taken out first"


def _piles(group: PileGroup, plan: Plan) -> str:
    count, noun = len(group.piles), group.type.key.replace("-", " ")
    if count > 1 and group.kind not in (Kind.FOUNDATION, Kind.CELL):
        noun += " pile"
    piles = so_many(count, noun) if count > 1 else f"the {noun}"
    return f"{piles} ({span(group)})" if plan.of_kind(group.kind)[1:] else piles
