from patiencekit.solver.machine.cards import DOWN, face_of, is_down
from patiencekit.solver.machine.hashing import mix, times
from patiencekit.solver.machine.limits import COMPILED, FACES, ROW, STRIDE, filled


class LikeCards:
    """The keys of cards. Like cards have the same."""

    def __init__(self) -> None:
        if not COMPILED:
            self.card_key = filled(ROW)
            self.place_key = filled(STRIDE)
        for place in range(STRIDE):
            self.place_key[place] = mix(mix(2000 + place)) | 1
        self.set_classes(list(range(FACES)))

    def set_classes(self, first_like: list[int]) -> None:
        for card in range(ROW):
            like = first_like[face_of(card)]
            self.card_key[card] = mix(mix(1000 + like + (DOWN if is_down(card) else 0)))

    def key_at(self, card: int, place: int) -> int:
        """The key of a card at a height in a pile. A pile's code is the sum of these."""
        return times(self.card_key[card], self.place_key[place])
