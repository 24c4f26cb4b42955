"""The twin of `primitives.effects`."""

from patiencekit.solver.machine.cards import DOWN, face_of, has, is_down
from patiencekit.solver.machine.hashing import plus
from patiencekit.solver.machine.limits import END
from patiencekit.solver.machine.program import (
    AT_BOTTOM,
    AT_TOP,
    FACE_DOWN,
    FACE_KEPT,
    FACE_UP,
    OP_ADD,
    OP_DRAW,
    OP_FLIP,
    OP_FOR_EACH,
    OP_IF,
    OP_PLAY,
    OP_RECYCLE,
    OP_REPEAT,
    OP_SET,
    OP_SHIFT,
    OP_SHUFFLE,
    Node,
)
from patiencekit.solver.machine.reader import Reader
from patiencekit.solver.machine.shuffle import LATER_SHUFFLES, Shuffler


def lying(card: int, face: int) -> int:
    if face == FACE_KEPT:
        return card
    return face_of(card) + (DOWN if face == FACE_DOWN else 0)


class Effects:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.frame = self.reader.frame
        self.board = self.reader.board
        self.shape = self.reader.shape
        self.shuffler = Shuffler(self.shape.deck)
        """Its `cards` also hold those that are on their way from one pile to another."""
        self.moved = 0
        """How many times cards have moved."""

    def run(self, node: Node | None) -> None:
        """Run a chain of effects."""
        while node is not None:
            self.run_one(node)
            node = node.next

    def run_one(self, node: Node) -> None:
        if node.op == OP_DRAW:
            self.draw(node)
        elif node.op == OP_RECYCLE:
            self.recycle(node)
        elif node.op == OP_SHIFT:
            self.shift(node)
        elif node.op == OP_PLAY:
            self.play(node)
        elif node.op == OP_FLIP:
            self.flip(node)
        elif node.op == OP_SHUFFLE:
            self.shuffle(node.index)
        elif node.op == OP_ADD:
            amount = node.amount * (self.frame.count if node.flag else 1)
            self.frame.set_value(node.index, self.frame.value(node.index) + amount)
        elif node.op == OP_SET:
            self.frame.set_value(node.index, node.amount)
        elif node.op == OP_IF:
            self.run(node.body if self.reader.holds(node.first) else node.otherwise)
        elif node.op == OP_FOR_EACH:
            self.for_each(node)
        elif node.op == OP_REPEAT:
            self.repeat(node.body, node.amount)

    def lift(self, pile: int, start: int, count: int) -> None:
        for place in range(count):
            self.shuffler.cards[place] = self.board.card_at(pile, start + place)
        self.board.remove(pile, start, count)

    def lay(self, pile: int, count: int, turned: bool, face: int) -> None:
        """Put down the cards that were lifted. Some piles have all their cards one way."""
        if self.shape.face[pile] != FACE_KEPT:
            face = self.shape.face[pile]
            for place in range(self.board.size[pile]):
                if is_down(self.board.card_at(pile, place)) != (face == FACE_DOWN):
                    self.board.replace(pile, place, lying(self.board.card_at(pile, place), face))
        for place in range(count):
            card = self.shuffler.cards[count - 1 - place if turned else place]
            self.board.put(pile, lying(card, face))

    def shift(self, node: Node) -> None:
        source = self.reader.first_pile(node.first)
        target = self.reader.first_pile(node.second)
        if source < 0 or target < 0:
            return
        size = self.board.size[source]
        count = min(node.amount, size if source == target else min(size, self.frame.room(target)))
        start = size - count
        if node.place != AT_TOP:
            count = min(count, 1)
            start = 0 if node.place == AT_BOTTOM else size - self.frame.count
        if count > 0 and start >= 0:
            count = min(count, size - start)
            self.lift(source, start, count)
            self.lay(target, count, node.flag, node.face)
            self.moved += 1

    def play(self, node: Node) -> None:
        source = self.reader.first_pile(node.first)
        if source < 0 or not self.board.size[source]:
            return
        start = self.reader.select(node.second)
        for place in range(start, self.reader.top):
            target = self.reader.stack[place]
            if target != source and has(self.frame.wanted(target), face_of(self.board.top(source))):
                self.lift(source, self.board.size[source] - 1, 1)
                self.lay(target, 1, False, FACE_UP)
                self.moved += 1
                break
        self.reader.top = start

    def flip(self, node: Node) -> None:
        start = self.reader.select(node.first)
        for place in range(start, self.reader.top):
            pile = self.reader.stack[place]
            if self.board.size[pile] and self.shape.face[pile] == FACE_KEPT:
                self.board.put(pile, lying(self.board.take(pile), node.face))
        self.reader.top = start

    def shuffle(self, counter: int) -> None:
        """A `counter` of -1 is the redeals."""
        stream = self.frame.redeals()
        if counter >= 0:
            stream = plus(LATER_SHUFFLES, self.frame.value(counter))
            self.frame.set_value(counter, self.frame.value(counter) + 1)
        count = self.board.size[self.shape.hand]
        self.lift(self.shape.hand, 0, count)
        self.shuffler.shuffle(count, stream)
        self.lay(self.shape.hand, count, True, FACE_KEPT)

    def for_each(self, node: Node) -> None:
        outer = self.frame.here
        start = self.reader.select(node.first)
        end = self.reader.top
        for place in range(start, end):
            self.frame.here = self.reader.stack[start + end - 1 - place if node.flag else place]
            self.run(node.body)
        self.reader.top = start
        self.frame.here = outer

    def repeat(self, effects: Node | None, times: int) -> None:
        """Until a round moves no card. `times` of -1 sets no other limit."""
        rounds = 0
        moved = -1
        while rounds != times and moved != self.moved:
            rounds += 1
            moved = self.moved
            self.run(effects)

    def draw(self, node: Node) -> None:
        start = self.reader.select(node.first)
        end = self.reader.top
        for _ in range(node.numbers[min(self.frame.redeals(), len(node.numbers) - 1)]):
            for place in range(start, end):
                target = self.reader.stack[place]
                if node.body is not None and self.frame.room(target) > 0:
                    self.run(node.body)
                if self.board.size[node.index] and self.frame.room(target) > 0:
                    self.board.put(target, face_of(self.board.take(node.index)))
                    self.moved += 1
        self.reader.top = start

    def recycle(self, node: Node) -> None:
        count = self.gather(node.index)
        if node.flag:
            self.shuffler.shuffle(count, self.frame.redeals())
        if self.shape.stock >= 0:
            self.lay(self.shape.stock, count, True, FACE_KEPT)
        else:
            self.deal_back(node.index, count)

    def gather(self, at: int) -> int:
        """Lift all the cards of a list of piles, and return how many."""
        count = 0
        while self.shape.lists[at] != END:
            pile = self.shape.lists[at]
            size = self.board.size[pile]
            for place in range(size):
                card = self.board.card_at(
                    pile, place if self.shape.stock >= 0 else size - 1 - place
                )
                self.shuffler.cards[count + place] = face_of(card)
            self.board.remove(pile, 0, size)
            count += size
            at += 1
        return count

    def deal_back(self, piles: int, count: int) -> None:
        """Each pile gets a packet of its share. The rest go round the piles with room."""
        dealt = 0
        at = piles
        while self.shape.lists[at] != END:
            packet = min(self.shape.share[self.shape.lists[at]], count - dealt)
            dealt += packet
            for place in range(packet):
                self.board.put(self.shape.lists[at], self.shuffler.cards[dealt - 1 - place])
            at += 1
        while dealt < count:
            if self.shape.lists[at] == END:
                at = piles
            if self.board.size[self.shape.lists[at]] < self.shape.capacity[self.shape.lists[at]]:
                self.board.put(self.shape.lists[at], self.shuffler.cards[dealt])
                dealt += 1
            at += 1
