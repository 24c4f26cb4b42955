"""The twin of `model.shuffle.reshuffled`."""

from patiencekit.solver.machine.hashing import GOLDEN, plus, splitmix
from patiencekit.solver.machine.limits import COMPILED, FACES, STRIDE, filled

LATER_SHUFFLES = 2**32
_ORDERS = 32
"""How many orders are kept, since a search asks for the same few again and again."""
ORDER_PLACES = _ORDERS * STRIDE


class Shuffler:
    def __init__(self, deck: bytes) -> None:
        self.size = len(deck)
        self.deck = filled(STRIDE)
        """Each card as its code, plus `FACES` for each copy of it that comes before."""
        for place in range(len(deck)):
            self.deck[place] = deck[place] + FACES * deck.count(deck[place], 0, place)
        if not COMPILED:
            self.orders = filled(ORDER_PLACES)
        self.streams = filled(_ORDERS, -1)
        self.seed = 0
        self.held = filled(FACES)
        self.cards = filled(STRIDE)
        """Where cards are put to be shuffled."""

    def set_seed(self, seed: int) -> None:
        if seed != self.seed:
            self.seed = seed
            for slot in range(_ORDERS):
                self.streams[slot] = -1

    def order_of(self, stream: int) -> int:
        """Where in `orders` the whole deck lies in the order of this stream."""
        slot = stream % _ORDERS
        first = slot * STRIDE
        if self.streams[slot] != stream:
            self.streams[slot] = stream
            for place in range(self.size):
                self.orders[first + place] = self.deck[place]
            state = self.seed ^ splitmix(stream)
            for choices in range(self.size, 1, -1):
                state = plus(state, GOLDEN)
                other = first + splitmix(state) % choices
                card = self.orders[other]
                self.orders[other] = self.orders[first + choices - 1]
                self.orders[first + choices - 1] = card
        return first

    def shuffle(self, count: int, stream: int) -> None:
        """Put the first `count` of `cards` in the order that they have in the whole deck."""
        for card in range(FACES):
            self.held[card] = 0
        for place in range(count):
            self.held[self.cards[place]] += 1
        count = 0
        first = self.order_of(stream)
        for place in range(first, first + self.size):
            card = self.orders[place] % FACES
            if self.orders[place] // FACES < self.held[card]:
                self.cards[count] = card
                count += 1
