"""The twin of `primitives.selectors` and `primitives.tests`, which may each hold the other."""

from patiencekit.solver.machine.cards import (
    NO_CARDS,
    face_of,
    first_of,
    has,
    is_down,
    only,
    rank_of,
    without,
)
from patiencekit.solver.machine.frame import Frame
from patiencekit.solver.machine.limits import COMPILED, END, PICKS, SELECTED, filled
from patiencekit.solver.machine.program import (
    AT_ANY,
    AT_BOTTOM,
    AT_MOVING,
    OP_ALL_OF,
    OP_AMONG,
    OP_ANY_OF,
    OP_CARD_IN,
    OP_CARDS_MOVED,
    OP_COUNTER,
    OP_EVERY,
    OP_FITS,
    OP_FIXED,
    OP_FOLLOWS,
    OP_FULL,
    OP_HERE,
    OP_JOIN,
    OP_MOVING_CARD,
    OP_NOT,
    OP_NTH,
    OP_PICKED,
    OP_RANK_SUM,
    OP_REDEALS,
    OP_RELATED,
    OP_RUN,
    OP_SEQUENCE,
    OP_SEQUENCE_IN_ANY_ORDER,
    OP_SIZE,
    OP_SIZE_OF_EACH,
    OP_SOURCE,
    OP_TALLY,
    OP_TARGET,
    OP_WHERE,
    Node,
)


class Reader:
    """Selected piles go on a stack. Whoever selects sets `top` back when done with them."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.board = self.frame.board
        self.shape = self.frame.shape
        if not COMPILED:
            self.stack = filled(SELECTED)
        self.top = 0

    def select(self, node: Node) -> int:
        """Push the piles, and return where they start."""
        start = self.top
        if node.op == OP_FIXED:
            self.push_list(node.index)
        elif node.op == OP_PICKED:
            self.push_list(self.frame.picked)
        elif node.op == OP_RELATED:
            self.select_related(node, start)
        elif node.op == OP_WHERE:
            self.select_where(node, start)
        elif node.op == OP_JOIN:
            self.select_all(node.body, start)
        elif (pile := self.first_pile(node)) >= 0:
            self.push(pile)
        return start

    def first_pile(self, node: Node) -> int:
        """The first of the piles, or -1."""
        if node.op == OP_SOURCE:
            return self.frame.source
        if node.op == OP_TARGET:
            return self.frame.target
        if node.op == OP_HERE:
            return self.frame.here
        if node.op == OP_FIXED:
            return self.shape.lists[node.index] if node.index else -1
        if node.op == OP_NTH and node.first.op == OP_WHERE and node.place >= 0:
            return self.nth_passing(node.first, node.place)
        start = self.select(node.first if node.op == OP_NTH else node)
        at = start
        if node.op == OP_NTH:
            at = (self.top if node.place < 0 else start) + node.place
        pile = self.stack[at] if start <= at < self.top else -1
        self.top = start
        return pile

    def nth_passing(self, where: Node, skipped: int) -> int:
        """A short cut, which tests no more piles than it must."""
        outer = self.frame.here
        start = self.select(where.first)
        found = -1
        for place in range(start, self.top):
            self.frame.here = self.stack[place]
            if self.holds(where.second):
                if not skipped:
                    found = self.stack[place]
                    break
                skipped -= 1
        self.top = start
        self.frame.here = outer
        return found

    def push(self, pile: int) -> None:
        self.stack[self.top] = pile
        self.top += 1

    def push_list(self, at: int) -> None:
        while self.shape.lists[at] != END:
            self.push(self.shape.lists[at])
            at += 1

    def has_pile(self, start: int, end: int, pile: int) -> bool:
        while start < end and self.stack[start] != pile:
            start += 1
        return start < end

    def select_related(self, node: Node, start: int) -> None:
        self.select(node.first)
        end = self.top
        if end == start + 1:
            self.top = start
            self.push_list(node.numbers[self.stack[start]])
            return
        for place in range(start, end):
            at = node.numbers[self.stack[place]]
            while self.shape.lists[at] != END:
                if not self.has_pile(end, self.top, self.shape.lists[at]):
                    self.push(self.shape.lists[at])
                at += 1
        for place in range(end, self.top):
            self.stack[start + place - end] = self.stack[place]
        self.top -= end - start

    def select_where(self, node: Node, start: int) -> None:
        outer = self.frame.here
        self.select(node.first)
        kept = start
        for place in range(start, self.top):
            self.frame.here = self.stack[place]
            if self.holds(node.second):
                self.stack[kept] = self.stack[place]
                kept += 1
        self.top = kept
        self.frame.here = outer

    def select_all(self, part: Node | None, start: int) -> None:
        while part is not None:
            kept = self.select(part)
            for place in range(kept, self.top):
                if not self.has_pile(start, kept, self.stack[place]):
                    self.stack[kept] = self.stack[place]
                    kept += 1
            self.top = kept
            part = part.next

    def cards(self, node: Node) -> int:
        if node.op == OP_MOVING_CARD:
            return only(self.frame.card)
        found = NO_CARDS
        start = self.select(node.first)
        for place in range(start, self.top):
            pile = self.stack[place]
            size = self.board.size[pile]
            lowest = size - 1
            if node.place == AT_MOVING:
                lowest = size - self.frame.count if self.frame.count else 0
            elif node.place in (AT_BOTTOM, AT_ANY):
                lowest = 0
            if lowest < 0:
                continue
            for height in range(lowest, size if node.place == AT_ANY else min(lowest + 1, size)):
                card = self.board.card_at(pile, height)
                if node.flag or not is_down(card):
                    found |= only(face_of(card))
        self.top = start
        return found

    def passes(self, test: Node | None) -> bool:
        """No test always passes."""
        return test is None or self.holds(test)

    def holds(self, node: Node) -> bool:
        if node.op == OP_SIZE and node.first.op == OP_FIXED:
            return self.holds_between(node.first.index, node.low, node.high)
        if node.op in (OP_ALL_OF, OP_ANY_OF):
            return self.chain_holds(node.body, node.op == OP_ALL_OF)
        if node.op == OP_NOT:
            return not self.holds(node.first)
        if node.op in (OP_SIZE, OP_SIZE_OF_EACH) and node.first.op == OP_HERE:
            return node.low <= self.board.size[self.frame.here] <= node.high
        if node.op == OP_CARD_IN:
            return self.cards(node.first) & self.board.rules.sets[node.index] != 0
        if node.op == OP_FOLLOWS:
            return self.follows(node)
        if node.op == OP_CARDS_MOVED:
            return node.low <= self.frame.count <= node.high
        if node.op == OP_REDEALS:
            return node.low <= self.frame.redeals() <= node.high
        if node.op == OP_COUNTER:
            return node.low <= self.frame.value(node.index) <= node.high
        start = self.select(node.second if node.op == OP_FITS else node.first)
        held = self.holds_of_piles(node, start, self.top)
        self.top = start
        return held

    def holds_between(self, at: int, low: int, high: int) -> bool:
        total = 0
        while self.shape.lists[at] != END:
            total += self.board.size[self.shape.lists[at]]
            if total > high:
                return False
            at += 1
        return low <= total

    def chain_holds(self, test: Node | None, needs_all: bool) -> bool:
        while test is not None:
            if self.holds(test) != needs_all:
                return not needs_all
            test = test.next
        return needs_all

    def follows(self, node: Node) -> bool:
        cards = self.cards(node.first)
        return cards != NO_CARDS and (cards & self.followers(node)) != NO_CARDS

    def followers(self, node: Node) -> int:
        """The cards that may follow any of the node's second cards."""
        cards = NO_CARDS
        onto = self.cards(node.second)
        while onto:
            under = first_of(onto)
            cards |= self.board.rules.table[node.index + under]
            onto = without(onto, under)
        return cards

    def holds_of_piles(self, node: Node, start: int, end: int) -> bool:
        """For the tests that begin by selecting piles."""
        if node.op in (OP_EVERY, OP_TALLY):
            return self.tally(node, start, end)
        if node.op in (OP_SEQUENCE, OP_SEQUENCE_IN_ANY_ORDER, OP_RANK_SUM):
            return self.holds_of_tops(node, start, end)
        if node.op in (OP_AMONG, OP_FITS):
            return self.holds_of_any(node, start, end)
        total = 0
        for place in range(start, end):
            if node.op == OP_SIZE:
                total += self.board.size[self.stack[place]]
                if total > node.high:
                    return False
            elif not self.holds_of_pile(node, self.stack[place]):
                return False
        return node.op != OP_SIZE or node.low <= total

    def holds_of_pile(self, node: Node, pile: int) -> bool:
        size = self.board.size[pile]
        if node.op == OP_SIZE_OF_EACH:
            return node.low <= size <= node.high
        if node.op == OP_FULL:
            return pile != self.shape.hand and size >= self.shape.capacity[pile]
        if node.op == OP_RUN and size:
            shown = not is_down(self.board.card_at(pile, 0))
            return shown and self.board.run_length(pile, node.index) == size
        return True

    def holds_of_any(self, node: Node, start: int, end: int) -> bool:
        cards = NO_CARDS
        if node.op == OP_FITS:
            cards = self.cards(node.first)
        else:
            self.select(node.second)
        for place in range(start, end):
            if node.op == OP_FITS:
                if self.frame.wanted(self.stack[place]) & cards:
                    return True
            elif self.has_pile(end, self.top, self.stack[place]):
                return True
        return False

    def tally(self, node: Node, start: int, end: int) -> bool:
        outer = self.frame.here
        low = end - start if node.op == OP_EVERY else node.low
        high = end - start if node.op == OP_EVERY else node.high
        passed = 0
        for place in range(start, end):
            left = end - place
            if passed > high or passed + left < low or low <= passed <= high - left:
                break
            self.frame.here = self.stack[place]
            passed += self.holds(node.second)
        self.frame.here = outer
        return low <= passed <= high

    def holds_of_tops(self, node: Node, start: int, end: int) -> bool:
        """The piles on the stack give way to their top cards."""
        ranks = 0
        for place in range(start, end):
            pile = self.stack[place]
            if not self.board.size[pile] or is_down(self.board.top(pile)):
                return False
            self.stack[place] = self.board.top(pile)
            ranks += rank_of(self.stack[place])
        if node.op == OP_RANK_SUM:
            return node.low <= ranks <= node.high
        if node.op == OP_SEQUENCE_IN_ANY_ORDER:
            return end - start <= PICKS and self.can_arrange(node.index, start, start, end)
        for place in range(start + 1, end):
            if not self.board.rules.fits(node.index, self.stack[place - 1], self.stack[place]):
                return False
        return True

    def can_arrange(self, row: int, start: int, at: int, end: int) -> bool:
        """Whether the cards from `at` on can go on from those before it, in some order."""
        for other in range(at, end):
            card = self.stack[other]
            if at == start or has(self.board.rules.table[row + self.stack[at - 1]], card):
                self.stack[other] = self.stack[at]
                self.stack[at] = card
                if self.can_arrange(row, start, at + 1, end):
                    return True
                self.stack[at] = self.stack[other]
                self.stack[other] = card
        return at == end
