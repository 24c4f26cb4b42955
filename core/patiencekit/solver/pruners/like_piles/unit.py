from patiencekit.solver.machine.limits import PILES


class LikePiles:
    def __init__(self) -> None:
        self.skips_relocation = False
        """Whether taking a whole pile to a space of its class is known to change nothing."""
        self.first_like = [list(range(PILES)), list(range(PILES))]
        """The first pile of each pile's class: once dealing is over, and while it is not."""

    def class_of(self, pile: int, dealing: bool) -> int:
        return self.first_like[dealing][pile]
