"""`to`: dealing cards to piles."""

from typing import Annotated

from pydantic import Field

from patiencekit.model.text import listing
from patiencekit.parts.fields import Numbers, Off, Patterns, choice, numbers_or
from patiencekit.primitives.base import Effects, Selector
from patiencekit.primitives.effects import ALL, Face, ForEach, If, Repeat, Shift
from patiencekit.primitives.selectors import HAND, HERE, CardAt, Fixed, Join, Nth, Place, Where
from patiencekit.primitives.tests import CardIn, Follows, first_filled, is_empty, is_filled
from patiencekit.spec.build_words import relation
from patiencekit.spec.clauses import Match
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import Piles, name_piles
from patiencekit.spec.steps import StepAbility
from patiencekit.spec.words import any_of, each_of, so_many


class DealTo(StepAbility):
    """Deals cards to the piles that you name.

    The cards come from the hand during the deal, and after a `gather` step. Otherwise they come
    from the stock.
    """

    key = "to"
    value: Piles
    cards: Annotated[Numbers | str, numbers_or("rest", "share")] = Field(
        1,
        description="How many cards each pile gets: a number, or a list with one for each pile. "
        "`rest` deals all the cards that are left. `share` deals the number that the pile's group "
        "has under `deal`.",
    )
    from_: Piles = Field(
        (),
        description="Piles to deal from, instead of the hand or the stock. Each is used up before "
        "the next.",
    )
    by: Annotated[str, choice("a way to deal", ("rows", "piles"))] = Field(
        "rows",
        description="`rows` deals one card to each pile in turn. `piles` deals all the cards of "
        "one pile before the next.",
    )
    face: Annotated[str, choice("a way to lay a card", ("up", "down"))] = Field(
        "up", description="Whether the cards are dealt face `up` or face `down`."
    )
    next_pile_at: Patterns = Field(
        (),
        description="Cards that start the next empty pile. Every other card goes on the pile that "
        "was started last. With this key, `cards` is the total for all the piles.",
    )
    avoid: Annotated[Match | None, Off] = Field(
        None,
        description="A build that says which cards must not share a pile. A card that matches any "
        "card in its pile goes to the bottom of the hand, and the next is dealt instead.",
    )
    examples = (
        "deal: [{to: tableau, face: down, cards: 1}, {to: tableau, cards: [1, 2, 1], by: piles}]",
        "deal: [{to: tableau, cards: share, avoid: {direction: same-rank}}]",
        "stock: {draw-steps: [{to: tableau, next-pile-at: king}]}\ntableau: {deal: 0}\nwaste: none",
        "reserve: {deal: 3}\ntableau: {refill-steps: [{to: this, from: reserve, cards: 2}]}",
    )

    def describe(self) -> str:
        cards = self._amount() + (f" from {name_piles(self.from_, 'or')}" if self.from_ else "")
        how = ", pile by pile" * (self.by == "piles") + ", face down" * (self.face == "down")
        if self.next_pile_at:
            start = f"starting the next pile with {any_of(self.next_pile_at)}"
            return f"deal {cards} onto the newest pile of {name_piles(self.value)}, {start}{how}"
        if self.avoid:
            clash = f"a card that is {relation(self.avoid, 'one in its pile')}"
            how += f", putting {clash} under the rest"
        alike = isinstance(self.cards, int) or self.cards == "share"
        return f"deal {cards} to {each_of(self.value) if alike else name_piles(self.value)}{how}"

    def _amount(self) -> str:
        if isinstance(self.cards, tuple):
            return f"{listing(map(str, self.cards))} cards in turn"
        if isinstance(self.cards, str):
            return "its share" if self.cards == "share" else "all the cards that are left"
        return so_many(self.cards)

    def lower(self, rules: Rulebook) -> Effects:
        piles, source = rules.select(self.value), self._source(rules)
        if self.avoid and source != HAND:
            rules.refuse("avoid is for cards that are dealt from the hand.")
        if self.next_pile_at:
            return self._newest_pile(source, piles, rules)
        if self.cards == "rest":
            return self._rounds(piles, self._one(source, rules), None, rules)
        counts = self._counts(piles, rules)
        if self.by == "piles":
            each = [(some, self._times(self._one(source, rules), n)) for some, n in counts]
            return tuple(ForEach(some, effects) for some, effects in each)
        if len(counts) == 1:
            return self._rounds(piles, self._one(source, rules), counts[0][1], rules)
        rows = range(max(count for _, count in counts))
        return tuple(
            ForEach(Join(tuple(pile for pile, n in counts if n > row)), self._one(source, rules))
            for row in rows
        )

    def _source(self, rules: Rulebook) -> Selector:
        if self.from_:
            return first_filled(rules.select(self.from_, "from"))
        if not rules.holding and rules.stock is None:
            rules.refuse("there are no cards to deal. Gather some first, or name piles under from.")
        return HAND if rules.holding else Fixed((rules.stock or 0,))

    def _counts(self, piles: Selector, rules: Rulebook) -> list[tuple[Selector, int]]:
        """Piles with their number of cards: one entry where all get the same."""
        known, cards = piles.resolve(), self.cards
        if cards == "share":
            cards = tuple(map(rules._share_left, known or ()))
        if not isinstance(cards, tuple):
            return [(piles, cards if isinstance(cards, int) else 1)]
        if not known or len(known) != len(cards):
            rules.refuse("share or a list needs named piles, and a list a number for each.")
            return [(piles, 1)]
        if len(set(cards)) == 1:
            return [(piles, cards[0])]
        return [(Fixed((pile,)), count) for pile, count in zip(known, cards, strict=True)]

    def _shift(self, source: Selector, target: Selector) -> Effects:
        return (Shift(source, target, face=Face(self.face)),)

    def _one(self, source: Selector, rules: Rulebook) -> Effects:
        """One card to `HERE`."""
        if not self.avoid:
            return self._shift(source, HERE)
        clashes = Follows(CardAt(HAND), CardAt(HERE, Place.ANY, peek=True), rules.pairs(self.avoid))
        turn_over = Shift(HAND, HAND, ALL, turned=True)
        put_under = (turn_over, Shift(HAND, HAND, place=Place.BOTTOM), turn_over)
        return (Repeat((If(clashes, put_under),), len(rules.plan.deck)), *self._shift(source, HERE))

    def _rounds(self, piles: Selector, one: Effects, times: int | None, rules: Rulebook) -> Effects:
        most = len(rules.plan.deck) if times is None else times
        known = piles.resolve() or ()
        if (
            times is None
            and self.by == "rows"
            and known
            and all(rules.piles[p].capacity >= most for p in known)
        ):
            most = -(-most // len(known))
        if self.by == "piles":
            return (ForEach(piles, self._times(one, most)),)
        return self._times((ForEach(piles, one),), most)

    @staticmethod
    def _times(effects: Effects, times: int) -> Effects:
        return effects * times if times <= 1 else (Repeat(effects, times),)

    def _newest_pile(self, source: Selector, piles: Selector, rules: Rulebook) -> Effects:
        if isinstance(self.cards, tuple) or self.cards == "share" or self.avoid:
            rules.refuse("next-pile-at goes with one number of cards, and without avoid.")
        starts = CardIn(CardAt(source, peek=True), rules.cards(self.next_pile_at, "next-pile-at"))
        empty, newest = Where(piles, is_empty(HERE)), Nth(Where(piles, is_filled(HERE)), -1)
        one = If(
            starts,
            self._shift(source, Join((empty, newest))),
            self._shift(source, Join((newest, empty))),
        )
        times = len(rules.plan.deck) if self.cards == "rest" else self.cards
        return self._times((one,), times if isinstance(times, int) else 1)
