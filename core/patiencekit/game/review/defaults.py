"""Rules that read as one thing and, by a default or a short form, play as another."""

from patiencekit.game.review.subject import Subject, Warnings
from patiencekit.model.moves import Kind
from patiencekit.parts.fields import is_none, keyword

_FEWEST_BY_PILE = 3
"""Two cards for two piles are as likely to be meant as alternatives."""


def lone_discards(subject: Subject) -> Warnings:
    """The pile that pairs go to still takes single cards, as a foundation does by default."""
    if subject.rules.pairing is None:
        return
    pile = subject.rules.piles[subject.rules.pairing.discard]
    path = subject.plan.group_of(pile.index).path
    if subject.plan.group_of(pile.index).type.key != Kind.FOUNDATION or not pile.is_taker:
        return
    written = (subject.document.value((*path, key)) for key in ("base", "build", "spaces", "takes"))
    if all(value is None or is_none(value) for value in written):
        fault = f"pairs go to {pile.id}, but by a foundation's defaults it also takes a card alone"
        yield path, f"{fault}. Add takes: none, or name such cards, as in takes: king."


def lists_by_pile(subject: Subject) -> Warnings:
    """A list of as many cards as there are piles, under a key whose list is of alternatives."""
    for group in subject.plan.groups:
        for key in ("spaces", "takes"):
            given = subject.document.value((*group.path, key))
            if not isinstance(given, list) or not _FEWEST_BY_PILE <= len(given) == len(group.piles):
                continue
            if all(isinstance(entry, str | int) for entry in given) and not any(
                keyword(entry).removesuffix("s") in tuple(Kind) for entry in given
            ):
                by_pile = "use base" if group.kind == Kind.FOUNDATION else "make each a group"
                yield (
                    (*group.path, key),
                    "this list is not by pile: any of its cards may go to any of the piles. "
                    f"For one card to each pile, {by_pile}. If it is meant, use {{cards: [...]}}.",
                )
