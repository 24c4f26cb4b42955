"""Some out of several piles."""

from typing import ClassVar

from pydantic import Field

from patiencekit.primitives.base import Selector
from patiencekit.primitives.selectors import Fixed, Join, Nth, Where
from patiencekit.primitives.tests import REDEALS, Value
from patiencekit.spec.ability import SelectorAbility
from patiencekit.spec.clauses import Alternatives
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles, name_piles
from patiencekit.spec.words import pile_among, said_first_of_it, that


class AmongPiles(SelectorAbility):
    """Only those of the named piles that meet the conditions under `with`."""

    key = "among"
    value: Piles
    with_: Alternatives = Field(
        description="The conditions to test, in which `this` is each pile in turn. If you give a "
        "list, a pile needs to meet only one entry."
    )
    examples = ("stock: {draw-to: {among: tableau, with: {size: {most: 2}}}}\nwaste: none",)

    def describe(self) -> str:
        if (predicate := said_first_of_it(self.with_)) is not None:
            return f"each {that(pile_among(self.value), predicate)}"
        conditions = ", or else ".join(when.describe() for when in self.with_)
        return f"each {pile_among(self.value)} for which {conditions}"

    def lower(self, rules: Rulebook) -> Selector:
        return Where(rules.select(self.value), rules.either(self.with_, "with"))


class _End(SelectorAbility):
    place: ClassVar[int]
    value: Piles

    def describe(self) -> str:
        return f"the {self.key} {pile_among(self.value)}"

    def lower(self, rules: Rulebook) -> Selector:
        return Nth(rules.select(self.value), self.place)


class First(_End):
    """The first of the piles that you name."""

    key, place = "first", 0
    examples = ("waste: {to: [{first: {among: tableau, with: filled}}, foundation]}",)


class Last(_End):
    """The last of the piles that you name."""

    key, place = "last", -1
    examples = ("waste: {to: [{last: tableau}, foundation]}",)


class Reversed(SelectorAbility):
    """The piles that you name, in reverse order."""

    key = "reversed"
    value: Piles
    examples = ("redeal: {gather: [{reversed: tableau}, waste]}",)

    def describe(self) -> str:
        return f"{name_piles(self.value)} from last to first"

    def lower(self, rules: Rulebook) -> Selector:
        return Fixed(rules.fixed(self.value)[::-1])


class _ByRedeals(SelectorAbility):
    first: ClassVar[int]
    """How many redeals have been made when it means its first pile."""
    value: Piles

    def lower(self, rules: Rulebook) -> Selector:
        piles = enumerate(rules.fixed(self.value), self.first)
        return Join(tuple(Where(Fixed((pile,)), Value(REDEALS, n, n)) for n, pile in piles))


class ByPass(_ByRedeals):
    """A different pile on each pass through the stock.

    It is the first of the named piles until the first redeal, then the second, and so on. The steps
    of a redeal count as part of the new pass, so use `by-redeal` in those.
    """

    key, first = "by-pass", 0
    examples = ("redeal: {times: 2}\nwaste: {to: [{by-pass: tableau}, foundation]}",)

    def describe(self) -> str:
        return f"the {pile_among(self.value)} that has the number of the pass"


class ByRedeal(_ByRedeals):
    """A different pile for each redeal.

    It is the first of the named piles from the first redeal on, the second from the second redeal
    on, and so on.
    """

    key, first = "by-redeal", 1
    examples = ("redeal: {times: 2, steps: [{gather: [waste, {by-redeal: tableau}]}]}",)

    def describe(self) -> str:
        backwards = len(self.value) == 1 and isinstance(self.value[0], Reversed)
        noun = pile_among(self.value[0].value if backwards else self.value)
        first, second = ("last", "last but one") if backwards else ("first", "second")
        return f"the {first} {noun} at the first redeal, the {second} at the next and so on"
