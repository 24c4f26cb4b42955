"""Montana: the tableau is a grid, with a row for each suit and a column for each rank."""

from collections.abc import Iterator

import patiencekit as pk
from patiencekit import primitives as p
from patiencekit_variants.moved_card import top_moved
from patiencekit_variants.released import first_revision

_SMALL_MONTANA = """\
tableau: {count: 12, deal: 1, capacity: 1, build: none, spaces: {follows-left: true}}
foundation: {count: 1, capacity: 2, build: {direction: same-rank, suit: any}, takes: none}
stock: none
waste: none
deal: gaps
redeal: {gather: by-deal}
win: sorted-rows"""


def _is_second(card: pk.Card, ranks: pk.Ranks) -> bool:
    return card.rank == ranks.shift(ranks.order[0], 1)


def _following(card: pk.Card, ranks: pk.Ranks) -> pk.Card | None:
    rank = None if card.is_joker else ranks.shift(card.rank, 1, wrap=False)
    return pk.Card(rank, card.suit) if rank else None


def follows(card: pk.Card, onto: pk.Card, ranks: pk.Ranks) -> bool:
    return card == _following(onto, ranks)


class _Rows:
    def __init__(self, rules: pk.Rulebook) -> None:
        self.piles, width = rules.plan.piles("tableau"), len(rules.plan.deck.ranks)
        self.firsts = self.piles[::width]
        self.followers = tuple(pile for pile in self.piles if pile not in self.firsts)
        self.left = rules.related(p.HERE, lambda pile: [pile - 1] * (pile in self.followers))

    def fits(self, card: p.CardAt) -> p.Test:
        """The test that a card belongs at `HERE`, going by what lies to the left."""
        starts = p.AllOf(
            (p.Among(p.HERE, p.Fixed(self.firsts)), p.CardIn(card, p.Cards(where=_is_second)))
        )
        return p.AnyOf((p.Follows(card, p.CardAt(self.left), p.Pairs((follows,))), starts))


class Gaps(pk.DealAbility):
    """Deals the whole deck, and moves the cards of the lowest rank to the foundation to leave gaps.

    Its redeal shuffles the cards that are not yet in place. It deals them again with a gap after
    the sorted part of each row.
    """

    key = "gaps"
    revision = first_revision(__name__)
    examples = (_SMALL_MONTANA,)

    def deal(self, table: pk.Table) -> None:
        for pile in table.rows():
            card = table.deck.pop(0)
            leaves = card.rank == table.ranks.order[0]
            table.piles[(leaves and table.foundation_for(card)) or pile].append(card)

    def lower(self, rules: pk.Rulebook) -> tuple[p.Effect, ...]:
        rows = _Rows(rules)
        # From the left, so that all which follow a card that is picked up are out of place too.
        pick_up = p.If(p.Not(rows.fits(p.CardAt(p.HERE))), (p.gather(p.HERE),))
        after_a_gap = p.Where(p.Fixed(rows.followers), p.is_empty(rows.left))
        return (
            p.ForEach(p.Fixed(rows.piles), (pick_up,)),
            p.Shuffle(),
            p.ForEach(after_a_gap, (p.Shift(p.HAND, p.HERE),)),
        )

    def warn(self, rules: pk.Rulebook) -> Iterator[tuple[tuple[str | int, ...], str]]:
        deck, groups = rules.plan.deck, rules.plan.of_kind(pk.Kind.FOUNDATION)
        lowest = deck.copies * len(deck.suits)
        room = sum(sum(group.capacities) for group in groups)
        if groups and room < lowest:
            yield (
                (*groups[0].path, "capacity"),
                f"the foundation holds {room} of the {lowest} {pk.rank_name(deck.ranks[0])}s, so "
                f"the others stay in the rows and leave no gap. Give it capacity: {lowest}.",
            )

    def describe(self) -> str:
        return (
            "cards are dealt in rows, and the aces are put aside to leave gaps; a redeal shuffles "
            "the cards that are not yet in place, and leaves each row a gap after those that are"
        )


class FollowsLeft(pk.GateAbility):
    """A gap accepts only the next higher card in suit to the card on its left.

    A gap at the start of a row accepts a two. Each row of the tableau has one pile for each rank.
    """

    key = "follows-left"
    revision = first_revision(__name__)
    examples = (_SMALL_MONTANA,)

    def lower(self, group: pk.PileGroup, rules: pk.Rulebook) -> p.Test:
        if group.kind != pk.Kind.TABLEAU:
            rules.refuse("only the piles of the tableau stand in rows.")
        return _Rows(rules).fits(top_moved(group)).because("card", _refusal)

    def describe(self) -> str:
        return (
            "the card must be the next higher in suit to the one on its left, "
            "or a two at the start of a row"
        )


def _refusal(move: pk.Move, position: pk.Position) -> str:
    piles, ranks = position.ids("tableau"), position.ranks
    place = piles.index(move.target)
    if not place % len(ranks.order):
        return f"a row must start with a {pk.rank_name(ranks.shift(ranks.order[0], 1) or 2)}"
    card = position.top(piles[place - 1])
    if wanted := card and _following(card, ranks):
        return f"{move.target} takes only the {wanted.name}"
    return f"nothing may follow {f'the {card.name}' if card else 'a gap'}"


class SortedRows(pk.ConditionAbility):
    """Every row of the tableau runs up in one suit, starting from the two."""

    key = "sorted-rows"
    wins_only = True
    revision = first_revision(__name__)
    examples = (_SMALL_MONTANA,)

    def lower(self, rules: pk.Rulebook) -> p.Test:
        rows = _Rows(rules)
        all_but_the_last = tuple(pile - 1 for pile in rows.followers)
        return p.Every(p.Fixed(all_but_the_last), rows.fits(p.CardAt(p.HERE)))

    def describe(self) -> str:
        return "every row runs up in one suit from the two"
