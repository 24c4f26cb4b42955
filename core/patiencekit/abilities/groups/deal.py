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
from patiencekit.spec.words import amounts, in_turn, number, so_many, span


class Share(Setting, GroupAbility):
    """How many cards each pile is dealt.

    - A number, or a list with a number for each pile.
    - `rising`: one card to the first pile, two to the second, and so on.
    - `rest`: the cards that the other groups leave over, shared out among the piles.

    A foundation is dealt only cards that fit it.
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
            yield f"make room for {piles}{share}{faces.removeprefix(', face up')}"
        elif group.shares_vary and group.kind == Kind.STOCK:
            yield f"the cards that are left over form {piles}{faces}"
        elif group.shares_vary and not total:
            yield f"make room for {piles}{faces.removeprefix(', face up')}"
        elif group.shares_vary and group.kind != Kind.FOUNDATION:
            yield f"deal {piles} with at most {amounts(group.shares)}{faces}"
        elif started := _started(group):
            yield f"take out {started} {piles}"
            return
        elif not total and group.kind == Kind.FOUNDATION and rules.plan.deals_lone_base:
            yield f"leave room for {piles}"
        elif not total:
            yield f"{piles} start{'s' * (count == 1)} empty"
        elif stepped is not None and group.takes_rest:
            yield f"the cards that are left over form {piles}{faces}"
        elif count > 1:
            yield f"deal {piles} with {amounts(group.shares)}{faces}"
        elif total == len(rules.plan.deck) and group.kind == Kind.STOCK:
            yield f"all the cards form {piles}{faces}"
        elif group.takes_rest and group.kind == Kind.STOCK:
            yield f"the remaining {so_many(total)} form{'s' * (total == 1)} {piles}{faces}"
        else:
            yield f"deal {so_many(total)} to {piles}{faces}"
        chosen_by_fit = total > len(group[Start].value) and set(group.bases) != {"any"}
        if group.kind == Kind.FOUNDATION and chosen_by_fit:
            yield "a foundation is dealt cards that fit it, which are taken out first"


def _started(group: PileGroup) -> str | None:
    """`four aces to start`, where the first foundations are each dealt their base card."""
    total, bases = sum(group.shares), set(group.bases)
    if group.kind != Kind.FOUNDATION or group[Start].value or "any" in bases:
        return None
    if not total or set(group.shares[:total]) != {1}:
        return None
    first = [base.replace("dealt", "base") for base in group.bases[:total]]
    cards = in_turn(first) if len(set(first)) <= 2 else "the cards that are needed"
    return f"{cards} to start" + f" the first {f'{number(total)} ' * (total > 1)}of" * (
        total < len(group.piles)
    )


def _piles(group: PileGroup, plan: Plan) -> str:
    count, noun = len(group.piles), group.type.key.replace("-", " ")
    if not group.is_alone and group.kind not in (Kind.FOUNDATION, Kind.CELL):
        noun += " pile"
    piles = so_many(count, noun) if not group.is_alone else f"the {noun}"
    return f"{piles} ({span(group)})" if len(plan.piles(group.kind)) > count else piles
