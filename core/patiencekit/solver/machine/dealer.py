"""The move `deal`: a draw while the stock holds a card, and after that a redeal."""

from patiencekit.solver.machine.effects import Effects


class Dealer:
    """It counts redeals up to a horizon, which `loading.schedule` sets."""

    def __init__(self, effects: Effects) -> None:
        self.effects = effects
        self.reader = self.effects.reader
        self.frame = self.effects.frame
        self.board = self.effects.board
        self.shape = self.effects.shape
        self.horizon = 0
        """The number of redeals that it can count."""
        self.endless = False
        """Whether redeals go on for ever and, from the horizon on, are all alike."""
        self.more_redeals = False
        """Whether the rules allow redeals past the horizon that it cannot make."""

    def stock_size(self) -> int:
        return self.board.size[self.shape.stock] if self.shape.stock >= 0 else 0

    def may_redeal(self) -> bool:
        return self.endless or self.board.redeals < self.horizon

    def can_draw(self) -> bool:
        """Whether a stock that is not empty may be drawn from."""
        self.frame.set_move(0, self.shape.stock, 1)
        return self.shape.draws and self.reader.passes(self.shape.draw_test)

    def can_redeal(self) -> bool:
        """Whether the rules allow a redeal, be it past the horizon."""
        self.frame.count = 1
        is_left = self.may_redeal() or self.more_redeals
        return is_left and self.reader.passes(self.shape.redeal_test)

    def draw(self) -> None:
        self.frame.set_move(0, self.shape.stock, 1)
        self.effects.run(self.shape.draw)

    def redeal(self) -> None:
        self.frame.count = 1
        if self.board.redeals < self.horizon:
            self.board.redeals += 1
        self.effects.run(self.shape.redeal)
