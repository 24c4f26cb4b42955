"""Osmosis: ranks seep from each foundation to the next."""

import patiencekit as pk


class Seeps(pk.MovePredicate):
    """Each foundation but the first takes only ranks that the one before it holds."""

    key = "seeps"

    def allows(self, move: pk.Move, position: pk.Position) -> bool:
        card, before = position.top(move.source), _before(move.target, position)
        if before is None:
            return True
        return card is not None and any(c and c.rank == card.rank for c in position[before])

    def describe(self) -> str:
        return "a rank must already be on the foundation before this one, if there is one"

    def refusal(self, move: pk.Move, position: pk.Position) -> str:
        card = position.top(move.source)
        rank = pk.rank_name(card.rank) if card else "such card"
        return f"there is no {rank} on {_before(move.target, position)} yet"


def _before(pile: str, position: pk.Position) -> str | None:
    foundations = position.ids("foundation")
    return dict(zip(foundations[1:], foundations, strict=False)).get(pile)
