from patiencekit.solver.machine.board import Board
from patiencekit.solver.machine.cards import has, is_down
from patiencekit.solver.machine.limits import MODES, OFFERS, PILES, filled
from patiencekit.solver.machine.moves import FIRST_FREE_KIND, source_of
from patiencekit.solver.machine.offers import Offers

SWAP_AND_PLAY = FIRST_FREE_KIND + 2
"""Move the end of a run, then play the card that it lay on to a foundation."""

# What it would be to move an offer onto a like card.
NO_SWAP = 0
IDLE_SWAP = 1
FREEING_SWAP = 2


class RunSwaps:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.on = filled(MODES)
        self.piles = filled(PILES)
        self.mark = filled(OFFERS)
        """For each offer, what sort of swap it is."""

    def holds(self, dealing: bool) -> bool:
        return not dealing and self.on[self.board.mode] != 0

    def mark_offers(self, offers: Offers, playable: int) -> None:
        board = self.board
        for entry in range(offers.count):
            pile = source_of(offers.move[entry])
            self.mark[entry] = NO_SWAP
            if self.piles[pile] and offers.size[entry] < board.size[pile]:
                under = board.card_at(pile, board.size[pile] - offers.size[entry] - 1)
                if has(board.rules.builds(pile, under), offers.card[entry]):
                    self.mark[entry] = FREEING_SWAP if has(playable, under) else IDLE_SWAP

    def run_start(self, pile: int) -> int:
        """The place of the lowest card of the run at the top of a pile."""
        board = self.board
        place = board.size[pile] - 1
        while place:
            card = board.card_at(pile, place)
            if is_down(card) or not has(
                board.rules.builds(pile, board.card_at(pile, place - 1)), card
            ):
                break
            place -= 1
        return place
