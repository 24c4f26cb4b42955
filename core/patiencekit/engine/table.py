"""The Table that a Deal works on, and the check that it gives every card back."""

from collections.abc import Iterable, Sequence

from patiencekit.engine.rules import Rules
from patiencekit.model.cards import CARDS, CODES, DOWN, Card
from patiencekit.model.errors import PluginError
from patiencekit.model.moves import Kind
from patiencekit.model.shuffle import reshuffled
from patiencekit.parts.base import Part, blaming
from patiencekit.parts.context import Table


class DealingTable(Table):
    def __init__(
        self, rules: Rules, base: int, seed: int, redeal: int, piles: Sequence[bytes], deck: bytes
    ) -> None:
        self._rules, self._base, self._seed, self._redeal = rules, base, seed, redeal
        self._groups = [
            group for group in rules.plan.groups if group.kind not in (Kind.FOUNDATION, Kind.STOCK)
        ]
        self.ranks = rules.ranks(base)
        self.deck = [CARDS[code] for code in deck]
        self.piles = {
            pile: [CARDS[code % DOWN] for code in cards]
            for pile, cards in zip(rules.ids, piles, strict=True)
        }
        self.shares = {
            pile: share for g in self._groups for pile, share in zip(g.ids, g.shares, strict=True)
        }

    def ids(self, *names: str) -> tuple[str, ...]:
        return self._rules.plan.named_ids(names)

    def groups(self) -> list[tuple[str, ...]]:
        return [group.ids for group in self._groups]

    def fits(self, card: Card, pile: int) -> bool:
        tables, cards = self._rules.tables(self._base), self.piles[self._rules.ids[pile]]
        wanted = tables.onto[pile][CODES[cards[-1]]] if cards else tables.starts[pile]
        return len(cards) < self._rules.piles[pile].capacity and bool(wanted >> CODES[card] & 1)

    def foundation_for(self, card: Card) -> str | None:
        rules = self._rules
        open_to_deal = (p for p in rules.foundations if self._base or p not in rules.chooses_base)
        return next((rules.ids[pile] for pile in open_to_deal if self.fits(card, pile)), None)

    def shuffled(self, cards: Iterable[Card]) -> list[Card]:
        codes = bytes(CODES[card] for card in cards)
        return [
            CARDS[code] for code in reshuffled(codes, self._rules.deck, self._seed, self._redeal)
        ]

    def finished(self, dealer: Part) -> list[bytes]:
        """The piles, all face up, with the cards still in hand on the stock."""
        rules = self._rules
        with blaming(dealer):
            piles = [bytes([CODES[card] for card in self.piles[pile]]) for pile in rules.ids]
            if rules.stock:
                piles[rules.stock.pile] += bytes([CODES[card] for card in reversed(self.deck)])
        if sorted(b"".join(piles)) != sorted(rules.deck.codes):
            raise PluginError(f'the deal "{dealer.key}" did not lay out each card exactly once')
        for pile, cards in zip(rules.piles, piles, strict=True):
            if len(cards) > pile.capacity:
                raise PluginError(f'the deal "{dealer.key}" put more on {pile.id} than it holds')
        return piles
