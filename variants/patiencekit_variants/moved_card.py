"""The card that these games' gates ask about."""

import patiencekit as pk
from patiencekit import primitives as p


def top_moved(group: pk.PileGroup) -> p.CardAt:
    """The top card of the pile that a move to the group is from."""
    return p.MOVING if max(group.most) == 1 else p.CardAt(p.SOURCE)
