"""The Table that a Deal works on, and the check that it gives every card back."""

from collections.abc import Iterable

from patiencekit.model.cards import CARDS, CODES, DOWN, Card
from patiencekit.model.errors import PluginError
from patiencekit.model.moves import Kind
from patiencekit.model.shuffle import reshuffled
from patiencekit.parts.base import Deal, blaming
from patiencekit.parts.context import Table
from patiencekit.primitives.footprint import HAND_PILE
from patiencekit.primitives.frame import Frame
from patiencekit.primitives.records import Pile
from patiencekit.spec.plan import Plan


class DealingTable(Table):
    """A frame's cards as lists. The deck is its hand."""

    def __init__(self, plan: Plan, frame: Frame) -> None:
        self._plan, self._frame, self._game = plan, frame, frame.game
        self._groups = [g for g in plan.groups if g.kind not in (Kind.FOUNDATION, Kind.STOCK)]
        self.ranks = frame.evaluated.ranks()
        self.deck = [CARDS[code] for code in reversed(frame.piles[HAND_PILE])]
        self.piles = {
            pile: [CARDS[code % DOWN] for code in cards]
            for pile, cards in zip(plan.ids, frame.piles, strict=False)
        }
        self.shares = {
            pile: share for g in self._groups for pile, share in zip(g.ids, g.shares, strict=True)
        }

    def ids(self, *names: str) -> tuple[str, ...]:
        return self._plan.named_ids(names)

    def groups(self) -> list[tuple[str, ...]]:
        return [group.ids for group in self._groups]

    def foundation_for(self, card: Card) -> str | None:
        base = self._frame.base
        for pile in (self._game.piles[index] for index in self._plan.piles("foundation")):
            cards = bytes(CODES[held] for held in self.piles[pile.id])
            if (base or not pile.chooses_base) and fitting(self._frame, pile, cards) >> CODES[
                card
            ] & 1:
                return pile.id
        return None

    def shuffled(self, cards: Iterable[Card]) -> list[Card]:
        codes, frame = bytes(CODES[card] for card in cards), self._frame
        return [CARDS[c] for c in reshuffled(codes, self._plan.deck, frame.seed, frame.redeals)]

    def finish(self, dealer: Deal) -> None:
        """Give the frame the piles, face up, with the cards still in hand on the stock."""
        stock = self._game.stock
        with blaming(dealer):
            piles = [bytes([CODES[card] for card in self.piles[pile]]) for pile in self._plan.ids]
            if stock is not None:
                piles[stock] += bytes([CODES[card] for card in reversed(self.deck)])
        if sorted(b"".join(piles)) != sorted(self._plan.deck.codes):
            raise PluginError(f'the deal "{dealer.key}" did not lay out each card exactly once')
        for pile, cards in zip(self._game.piles, piles, strict=True):
            if len(cards) > pile.capacity:
                raise PluginError(f'the deal "{dealer.key}" put more on {pile.id} than it holds')
            self._frame.piles[pile.index] = pile.face.turn(cards)
        self._frame.piles[HAND_PILE] = b""


def fitting(frame: Frame, pile: Pile, cards: bytes) -> int:
    """The cards that a deal may add to a pile which holds `cards`, as its build has it."""
    tables = frame.game.tables(frame.base)
    if len(cards) >= pile.capacity:
        return 0
    return tables.onto[pile.index][cards[-1]] if cards else tables.starts[pile.index]
