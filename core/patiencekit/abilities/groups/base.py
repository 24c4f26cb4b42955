"""`base`: the card that a foundation starts with."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

from pydantic import PlainValidator

from patiencekit.abilities.groups.build import Building
from patiencekit.abilities.groups.refill import Refill
from patiencekit.abilities.groups.start import Start
from patiencekit.model.cards import Card, rank_name
from patiencekit.model.moves import Kind, Move
from patiencekit.model.text import listing
from patiencekit.parts.context import Position, Ranks, describe_pattern
from patiencekit.parts.fields import PATTERN, one_or_list, per_pile, read_pattern, spread
from patiencekit.primitives.cards import Cards
from patiencekit.primitives.selectors import MOVING
from patiencekit.primitives.tests import CardIn
from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.applying import cards_must_fit
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import each_pile, in_turn, rank_in_suits

_MODES = ("chosen", "dealt")


def _read(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return per_pile(read_pattern)(value)
    return read_pattern(value, *_MODES, "lowest")


def _of_base_rank(card: Card, ranks: Ranks) -> bool:
    return ranks.base in (None, card.rank)


class Base(Setting, GroupAbility):
    """The card that starts each foundation. Only foundations have this key.

    - A rank or a card, such as `ace` or `AS`. A list gives one for each pile.
    - `lowest`: the lowest rank in the deck. This is the default.
    - `any`: any card.
    - `dealt`: the first card of the shuffled deck sets the base rank.
    - `chosen`: the first card that the player puts on a foundation sets the base rank.
    """

    key = "base"
    kinds = (Kind.FOUNDATION,)
    topic = Topic.STARTING
    value: Annotated[
        str | tuple[str, ...] | None, PlainValidator(_read), one_or_list(PATTERN, *_MODES, "lowest")
    ] = None
    examples = ("foundation: {base: chosen}", "foundation: {base: dealt}")

    def per_pile(self) -> tuple[object, ...] | None:
        return self.value if isinstance(self.value, tuple) else None

    def shape(self, group: PileGroup, plan: Plan) -> None:
        base = rank_name(plan.deck.ranks[0]) if self.value == "lowest" else self.value
        group.bases = spread(base or "any", len(group.piles))
        if self.value == "chosen":
            group.shares = (0,) * len(group.piles)

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        if self.value == "chosen" and (group[Start].value or group[Refill].value):
            yield "the player cannot choose a base if the rules place the first card."
        foundations = plan.of_kind(Kind.FOUNDATION)
        if group is foundations[-1] and set(_MODES) <= {other.bases[0] for other in foundations}:
            yield "a game has one base rank: dealt or chosen, not both."
        yield from plan.lacking(base for base in group.bases if base not in _MODES)

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        for pile, base in zip(rules.of(group), group.bases, strict=True):
            cards = Cards(where=_of_base_rank) if base in _MODES else Cards((base,))
            pile.starts += (CardIn(MOVING, cards).because("base", partial(_refusal, base)),)
            pile.chooses_base = base == "chosen"

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        if self.value == "chosen":
            yield "the first card that you play to a foundation sets the base rank"
        elif self.value == "dealt":
            yield "the first card of the shuffle sets the base rank"
        bases = group.bases
        if not cards_must_fit(group, rules):
            return
        in_suit = all(build.suit == "same" for build in group[Building].value)
        if in_suit and (named := rank_in_suits(bases)):
            yield f"from left to right, they are for {listing(named[1])}"
            yield _starting(group, named[0])
        elif len(set(bases)) > 1:
            verb = "hold just" if max(group.capacities) == 1 else "start with"
            yield f"from left to right, they {verb} {in_turn(bases)}"
        elif bases[0] != "any" and not group[Building].tells_all(group, rules):
            yield _starting(group, "base" if bases[0] in _MODES else bases[0])


def _starting(group: PileGroup, base: str) -> str:
    verb = "holds just one card," if max(group.capacities) == 1 else "starts with"
    return f"{each_pile(group)} {verb} {describe_pattern(base)}"


def _refusal(base: str, move: Move, position: Position) -> str:
    if base in _MODES:
        base = rank_name(position.ranks.base) if position.ranks.base else "base"
    return f"{move.target} must start with {describe_pattern(base)}"
