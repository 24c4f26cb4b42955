"""Montana: the tableau is a grid, with a row for each suit and a column for each rank."""

from collections.abc import Sequence

import patiencekit as pk


def _rows(piles: tuple[str, ...], ranks: pk.Ranks) -> list[tuple[str, ...]]:
    width = len(ranks.order)
    return [piles[start : start + width] for start in range(0, len(piles), width)]


def _in_place(row: Sequence[Sequence[pk.Card | None]], ranks: pk.Ranks) -> int:
    """How many cards at the left of a row run up in one suit from the second rank."""
    first = row[0][-1] if row[0] else None
    placed = 0
    for cards, rank in zip(row, ranks.order[1:], strict=False):
        if first is None or not cards or cards[-1] != pk.Card(rank, first.suit):
            break
        placed += 1
    return placed


class Gaps(pk.Deal):
    """The whole deck is laid out, and the lowest cards then leave gaps for the foundation."""

    key = "gaps"

    def deal(self, table: pk.Table) -> None:
        for pile in table.rows():
            card = table.deck.pop(0)
            leaves = card.rank == table.ranks.order[0]
            table.piles[(leaves and table.foundation_for(card)) or pile].append(card)

    def redeal(self, table: pk.Table) -> None:
        loose: list[pk.Card] = []
        places: list[str] = []
        for row in _rows(table.ids("tableau"), table.ranks):
            placed = _in_place([table.piles[pile] for pile in row], table.ranks)
            for pile in row[placed:]:
                loose += table.piles[pile]
                table.piles[pile].clear()
            places += row[placed + 1 :]
        for pile, card in zip(places, table.shuffled(loose), strict=True):
            table.piles[pile].append(card)

    def describe(self) -> str:
        return (
            "cards are dealt in rows, and the aces are put aside to leave gaps; a redeal shuffles "
            "the cards that are not yet in place, and leaves each row a gap after those that are"
        )


class FollowsLeft(pk.MovePredicate):
    """A gap takes the card that follows its left neighbour in suit; the first of a row, a two."""

    key = "follows-left"

    def allows(self, move: pk.Move, position: pk.Position) -> bool:
        card, left = position.top(move.source), self._left(move.target, position)
        if left is None:
            return card is not None and card.rank == position.ranks.shift(
                position.ranks.order[0], 1
            )
        return card is not None and card == self._following(left, position)

    def _left(self, pile: str, position: pk.Position) -> str | None:
        piles = position.ids("tableau")
        place = piles.index(pile)
        return piles[place - 1] if place % len(position.ranks.order) else None

    def _following(self, pile: str, position: pk.Position) -> pk.Card | None:
        card = position.top(pile)
        rank = card and position.ranks.shift(card.rank, 1, wrap=False)
        return pk.Card(rank, card.suit) if card and rank else None

    def describe(self) -> str:
        return (
            "the card must be the next higher in suit to the one on its left, "
            "or a two at the start of a row"
        )

    def refusal(self, move: pk.Move, position: pk.Position) -> str:
        left = self._left(move.target, position)
        if left is None:
            second = position.ranks.shift(position.ranks.order[0], 1)
            return f"a row must start with a {pk.rank_name(second or 2)}"
        if wanted := self._following(left, position):
            return f"{move.target} takes only the {wanted.name}"
        card = position.top(left)
        return f"nothing may follow {f'the {card.name}' if card else 'a gap'}"


class SortedRows(pk.WinCondition):
    """Every row runs up in one suit from the two."""

    key = "sorted-rows"

    def holds(self, position: pk.Position) -> bool:
        return all(
            _in_place([position[pile] for pile in row], position.ranks) == len(row) - 1
            for row in _rows(position.ids("tableau"), position.ranks)
        )

    def describe(self) -> str:
        return "every row runs up in one suit from the two"
