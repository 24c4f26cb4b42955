"""Which moves there are: the twin of `engine.legal`."""

from patiencekit.solver.machine.cards import has
from patiencekit.solver.machine.flat import FOUNDATION, GATED, OPENS_FROM, OPENS_TO, TAKES_TOP
from patiencekit.solver.machine.gates import gates_open
from patiencekit.solver.machine.limits import COMPILED, END, MOVES, OFFERS, filled
from patiencekit.solver.machine.moves import (
    DEAL,
    DEAL_MOVE,
    PLAIN,
    encode,
    kind_of,
    source_of,
    target_of,
    with_target,
)
from patiencekit.solver.machine.offers import Offers
from patiencekit.solver.machine.play import Play


class LegalMoves:
    """Lists the offers, then matches them with each pile that could take them.

    `list_all` goes through all the steps. A user may instead take them one by one, and add offers
    of its own or pass over matches.
    """

    def __init__(self, play: Play) -> None:
        self.play = play
        self.board = self.play.board
        self.shape = self.play.board.shape
        self.offers = Offers(self.play.board)
        self.matches = filled(OFFERS)
        """The offers that the last `match` found."""
        if not COMPILED:
            self.moves = filled(MOVES)
        self.count = 0
        self.past_horizon = False
        """Set when a redeal is left out for lying past the dealer's horizon."""

    def listed(self) -> list[int]:
        return [self.moves[place] for place in range(self.list_all())]

    def list_all(self) -> int:
        """Fill `moves` with every legal move, and return how many there are."""
        self.clear()
        at = self.shape.givers
        while self.shape.lists[at] != END:
            self.offers.add_pile(self.shape.lists[at])
            at += 1
        self.add_deal()
        at = self.shape.takers
        while self.shape.lists[at] != END:
            self.add_matches(self.shape.lists[at])
            at += 1
        self.add_pairs()
        return self.count

    def is_legal(self, move: int) -> bool:
        self.clear()
        source = source_of(move)
        if kind_of(move) == DEAL:
            self.add_deal()
        elif self.shape.lifts[source]:
            self.offers.add_pile(source)
            self.add_matches(target_of(move))
            if self.shape.discard >= 0 and self.board.size[source]:
                self.add_pair(source, target_of(move))
        for place in range(self.count):  # noqa: SIM110 - a generator would not compile to a loop
            if self.moves[place] == move:
                return True
        return False

    def clear(self) -> None:
        self.count = 0
        self.offers.clear()

    def add(self, move: int) -> None:
        self.moves[self.count] = move
        self.count += 1

    def add_matches(self, target: int) -> None:
        for place in range(self.match(target)):
            self.add(with_target(self.offers.move[self.matches[place]], target))

    def match(self, target: int) -> int:
        """Put the offers that `target` takes into `matches`, and return how many there are."""
        wanted = self.fitting(target) & self.offers.cards
        if not wanted:
            return 0
        most = min(self.shape.most[target], self.shape.capacity[target] - self.board.size[target])
        if most <= 0 or self.board.is_covered(target):
            return 0
        if not (self.board.opened or self.shape.has_trait(target, OPENS_TO)):
            return 0
        found = 0
        for entry in range(self.offers.count):
            if has(wanted, self.offers.card[entry]) and self.takes(target, entry, most):
                self.matches[found] = entry
                found += 1
        return found

    def fitting(self, target: int) -> int:
        """The cards that the pile's tables would let lie on it."""
        if self.board.size[target]:
            return self.board.rules.builds(target, self.board.top(target))
        cards = self.board.rules.fillers[target]
        for other in range(self.shape.claims_from[target], target):
            if not self.board.size[other]:
                cards &= ~self.board.rules.starts[other]
        return cards

    def takes(self, target: int, entry: int, most: int) -> bool:
        """Whether a pile with room for `most` cards takes an offer whose card fits it."""
        source = source_of(self.offers.move[entry])
        size = self.offers.size[entry]
        if not (self.shape.fewest[target] <= size <= most and self.shape.may_send(source, target)):
            return False
        if self.offers.top_only[entry] and not self.shape.has_trait(target, TAKES_TOP):
            return False
        grouped = size > 1 and self.shape.has_trait(target, FOUNDATION)
        if grouped and self.offers.run_length(source, self.board.rules.onto[target]) < size:
            return False
        return not self.shape.has_trait(target, GATED) or gates_open(
            self.board, source, target, size, self.offers.card[entry]
        )

    def add_pairs(self) -> None:
        if self.shape.discard < 0:
            return
        for source in range(self.shape.piles):
            if self.board.size[source]:
                for target in range(self.shape.piles):
                    self.add_pair(source, target)

    def add_pair(self, source: int, target: int) -> None:
        if source == target or not (self.shape.lifts[source] and self.play.is_pair(source, target)):
            return
        opens = self.shape.has_trait(source, OPENS_FROM) and self.shape.has_trait(target, OPENS_TO)
        covered = self.board.is_covered(source) or self.board.is_covered(target)
        if (self.board.opened or opens) and not covered:
            self.add(encode(PLAIN, source, target, 1))

    def add_deal(self) -> None:
        if not self.board.opened:
            return
        if self.play.dealer.stock_size():
            if self.play.dealer.can_draw():
                self.add(DEAL_MOVE)
        elif self.board.any_filled(self.shape.gather):
            self.add_redeal(DEAL_MOVE)

    def add_redeal(self, move: int) -> None:
        """Add a move that redeals, if a redeal is left."""
        if self.play.dealer.may_redeal():
            self.add(move)
        elif self.play.dealer.more_redeals:
            self.past_horizon = True
