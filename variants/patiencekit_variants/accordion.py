"""Accordion: a line of piles folds up to the left. Gaps are passed over, so no pile is renamed."""

import patiencekit as pk
from patiencekit import primitives as p
from patiencekit_variants.released import first_revision

REACHES = (1, 3)


def alike(card: pk.Card, onto: pk.Card, ranks: pk.Ranks) -> bool:
    return card.suit == onto.suit or card.rank == onto.rank


class Folds(pk.GateAbility):
    """A pile may go on the first or the third pile to its left, not counting empty piles.

    The two top cards must have the same suit or the same rank.
    """

    key = "folds"
    revision = first_revision(__name__)
    examples = (
        "tableau: {count: 6, deal: 1, build: {direction: any}, move: pile, takes: {folds: true}}",
    )

    def lower(self, group: pk.PileGroup, rules: pk.Rulebook) -> p.Test:
        line = rules.plan.piles("tableau")
        leftward = rules.related(
            p.SOURCE, lambda pile: line[: line.index(pile)][::-1] if pile in line else ()
        )
        filled = p.Where(leftward, p.is_filled(p.HERE))
        reaches = p.Among(p.TARGET, p.Join(tuple(p.Nth(filled, reach - 1) for reach in REACHES)))
        matches = p.Follows(p.CardAt(p.SOURCE), p.CardAt(p.TARGET), p.Pairs((alike,), rules.wild))
        too_far = "a pile goes only on the first or the third pile to its left, gaps not counted"
        unlike = "the two top cards must share their suit or their rank"
        return p.AllOf((matches.because("build", unlike), reaches.because("destination", too_far)))

    def describe(self) -> str:
        return (
            "a pile goes on the first or the third pile to its left, gaps not counted, "
            "and the two top cards must share their suit or their rank"
        )


class OnePile(pk.ConditionAbility):
    """Exactly one tableau pile still holds cards."""

    key = "one-pile"
    wins_only = True
    revision = first_revision(__name__)
    examples = ("win: one-pile",)

    def lower(self, rules: pk.Rulebook) -> p.Test:
        return p.Tally(p.Fixed(rules.plan.piles("tableau")), p.is_filled(p.HERE), 1, 1)

    def describe(self) -> str:
        return "the tableau is down to one pile"
