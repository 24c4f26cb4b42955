"""Accordion: a line of piles folds up to the left. Gaps are passed over, so no pile is renamed."""

import patiencekit as pk

REACHES = (1, 3)


def _line(position: pk.Position) -> list[str]:
    return [pile for pile in position.ids("tableau") if position[pile]]


class Folds(pk.MovePredicate):
    """A pile goes on the first or third pile to its left, if their top cards match."""

    key = "folds"

    def allows(self, move: pk.Move, position: pk.Position) -> bool:
        return self._matches(move, position) and self._reaches(move, position)

    def _matches(self, move: pk.Move, position: pk.Position) -> bool:
        card, onto = position.top(move.source), position.top(move.target)
        return bool(card and onto and (card.suit == onto.suit or card.rank == onto.rank))

    def _reaches(self, move: pk.Move, position: pk.Position) -> bool:
        piles = position.ids("tableau")
        if move.source not in piles or move.target not in piles:
            return False
        passed = piles[piles.index(move.target) : piles.index(move.source)]
        return sum(bool(position[pile]) for pile in passed) in REACHES

    def describe(self) -> str:
        return (
            "a pile goes on the first or the third pile to its left, gaps not counted, "
            "and the two top cards must share their suit or their rank"
        )

    def refusal(self, move: pk.Move, position: pk.Position) -> str:
        if self._reaches(move, position):
            return "the two top cards must share their suit or their rank"
        return "a pile goes only on the first or the third pile to its left, gaps not counted"


class OnePile(pk.WinCondition):
    """The tableau is down to one pile."""

    key = "one-pile"

    def holds(self, position: pk.Position) -> bool:
        return len(_line(position)) == 1

    def describe(self) -> str:
        return "the tableau is down to one pile"
