"""`first-move`: the move that must open the game."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from patiencekit.model.moves import Kind
from patiencekit.model.text import listing
from patiencekit.parts.fields import Off
from patiencekit.parts.section import Section
from patiencekit.primitives.effects import ForEach, If, Shift
from patiencekit.primitives.records import On, Opening, Trigger
from patiencekit.primitives.selectors import HERE, Fixed
from patiencekit.primitives.tests import is_empty
from patiencekit.spec.ability import Findings, GameAbility, Setting
from patiencekit.spec.plan import Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import PileLimit, Piles, name_piles, names_in
from patiencekit.spec.words import a_pile_of


class Opener(Section):
    """The move that must open the game."""

    from_: PileLimit = Field(
        None, description="The piles that the first move may take a card from."
    )
    to: PileLimit = Field(None, description="The piles that the first move may put the card on.")
    then_deal: Piles | None = Field(
        None,
        description="After the first move, the stock deals one card to each of these piles that "
        "is empty.",
    )


class FirstMove(Setting, GameAbility):
    """Makes the player open the game with a certain kind of move.

    Until it is made, no other move is legal and no space is refilled.
    """

    key = "first-move"
    heading = "First move"
    value: Annotated[Opener | None, Off] = None
    examples = (
        "foundation: {base: chosen}\nfirst-move: {from: tableau, to: foundation}",
        "tableau: {deal: [2, 2, 0]}\nfirst-move: {from: tableau, to: t1, then-deal: tableau}",
    )

    def check(self, plan: Plan) -> Findings:
        if self.value and () in (self.value.from_, self.value.to):
            yield "no move could be the first. Name piles, or write first-move: none."

    def lower(self, rules: Rulebook) -> None:
        if not (first := self.value):
            return
        sources, targets = (
            frozenset(range(len(rules.piles)) if piles is None else rules.fixed(piles, key))
            for key, piles in (("from", first.from_), ("to", first.to))
        )
        rules.opening = Opening(sources, targets, _rule(first))
        with rules.at("then-deal"):
            if filled := rules.fixed(first.then_deal or ()):
                _then_deal(filled, rules)

    def explain(self, rules: Rulebook) -> Iterator[str]:
        if first := self.value:
            source = f" from {name_piles(first.from_, 'or')}" if first.from_ else ""
            target = f" to {name_piles(first.to, 'or')}" if first.to else ""
            yield f"the first move must take a card{source}{target}"
            yield "nothing else may be done before it"
            if first.then_deal:
                spaces = name_piles(first.then_deal)
                yield f"once it is made, the stock deals a card to each empty pile of {spaces}"


def _then_deal(piles: tuple[int, ...], rules: Rulebook) -> None:
    for pile in (rules.piles[index] for index in piles):
        if pile.kind in (Kind.STOCK, Kind.FOUNDATION) or not pile.capacity:
            rules.refuse(f"the {pile.title} cannot be dealt to here.")
    if rules.stock is None:
        rules.refuse("the game has no stock to deal from.")
        return
    fill = If(is_empty(HERE), (Shift(Fixed((rules.stock,)), HERE),))
    rules.trigger(Trigger(On.FIRST_MOVE, (ForEach(Fixed(piles), (fill,)),)))


def _rule(first: Opener) -> str:
    card = f"{listing(names_in(first.from_), 'or')} card".strip()
    where = listing(map(a_pile_of, names_in(first.to)), "or")
    return f"the first move must take a {card}{where and f' to {where}'}"
