"""What a move does: the twin of `engine.apply`, on a Board."""

from patiencekit.solver.machine.board import Board
from patiencekit.solver.machine.cards import face_of, is_down
from patiencekit.solver.machine.dealer import Dealer
from patiencekit.solver.machine.effects import Effects
from patiencekit.solver.machine.flat import CHOOSES_BASE, FLIPS, FLIPS_LAST, FOUNDATION
from patiencekit.solver.machine.frame import Frame
from patiencekit.solver.machine.limits import COUNTERS, END, PILES, filled
from patiencekit.solver.machine.moves import (
    ACTION,
    DEAL,
    DEAL_MOVE,
    PLAIN,
    choice_of,
    count_of,
    encode,
    kind_of,
    source_of,
    target_of,
)
from patiencekit.solver.machine.program import Node
from patiencekit.solver.machine.reader import Reader


class Play:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.shape = self.board.shape
        self.frame = Frame(board)
        self.reader = Reader(self.frame)
        self.effects = Effects(self.reader)
        self.dealer = Dealer(self.effects)
        self.trace: list[int] | None = None
        """While it is a list, every move made is added to it."""
        self.size_before = filled(PILES)
        self.counters_before = filled(COUNTERS)

    def is_won(self) -> bool:
        self.frame.count = 1
        return self.reader.passes(self.shape.win)

    def meets_loss(self) -> bool:
        """Whether the rules end the game here, unless it is won."""
        self.frame.count = 1
        return self.shape.lose is not None and self.reader.holds(self.shape.lose)

    def apply(self, move: int) -> None:
        """Make a legal move."""
        if kind_of(move) == DEAL:
            self.deal()
        elif kind_of(move) == ACTION:
            self.act(move)
        else:
            self.move(source_of(move), target_of(move), count_of(move))

    def begin(self, move: int) -> None:
        if self.trace is not None:
            self.trace.append(move)
        if self.shape.on_emptied is not None:
            for pile in range(self.shape.piles):
                self.size_before[pile] = self.board.size[pile]

    def move(self, source: int, target: int, count: int) -> None:
        self.begin(encode(PLAIN, source, target, count))
        paired = self.shape.discard >= 0 and count == 1 and self.is_pair(source, target)
        if paired:
            self.board.shift(source, self.shape.discard, 1)
            self.board.shift(target, self.shape.discard, 1)
        else:
            self.board.shift(source, target, count)
            if self.shape.has_trait(target, CHOOSES_BASE):
                self.board.set_mode(self.board.rules.once_chosen)
        if self.shape.reacts:
            self.react_to_move(
                self.shape.on_pair if paired else self.shape.on_move, source, target, count
            )
        self.board.opened = 1
        if self.shape.settles_widely or (
            self.board.size[source] and is_down(self.board.top(source))
        ):
            self.settle()

    def is_pair(self, source: int, target: int) -> bool:
        if not (self.board.size[target] and self.shape.lifts[target]):
            return False
        if self.shape.has_trait(source, FOUNDATION) or self.shape.has_trait(target, FOUNDATION):
            return False
        return self.may_pair(source, target)

    def may_pair(self, source: int, target: int) -> bool:
        """Whether the top cards of two piles match, and pass the test of where they lie."""
        card = self.board.top(source)
        if is_down(card) or not self.board.rules.fits(
            self.board.rules.pairs, self.board.top(target), card
        ):
            return False
        self.frame.set_move(source, target, 1)
        self.frame.here = source
        return self.reader.passes(self.shape.pair_test)

    def deal(self) -> None:
        self.begin(DEAL_MOVE)
        if self.dealer.stock_size():
            self.dealer.draw()
            self.react(self.shape.on_draw)
        else:
            self.dealer.redeal()
            self.react(self.shape.on_redeal)
        self.settle()

    def act(self, move: int) -> None:
        self.begin(move)
        action = self.action_of(choice_of(move))
        self.frame.set_picks(self.shape.picks[choice_of(move)], count_of(move))
        self.effects.run(action.body)
        self.react(action.otherwise)
        self.settle()

    def action_of(self, choice: int) -> Node:
        action = self.shape.actions
        while action is not None and action.high <= choice:
            action = action.next
        assert action is not None
        return action

    def react_to_move(self, triggers: Node | None, source: int, target: int, count: int) -> None:
        if not self.board.opened:
            self.frame.count = 1
            self.run_all(self.shape.on_first_move)
        self.frame.set_move(source, target, count)
        self.run_all(triggers)
        self.react(None)

    def react(self, triggers: Node | None) -> None:
        """Run triggers that know of no move, and then those of the piles that have been emptied."""
        self.frame.count = 1
        self.run_all(triggers)
        triggers = self.shape.on_emptied
        while triggers is not None:
            self.react_to_emptied(triggers)
            triggers = triggers.next

    def run_all(self, trigger: Node | None) -> None:
        while trigger is not None:
            self.effects.run(trigger.body)
            trigger = trigger.next

    def react_to_emptied(self, trigger: Node) -> None:
        start = self.reader.top
        at = trigger.index
        while self.shape.lists[at] != END:
            if self.size_before[self.shape.lists[at]] and not self.board.size[self.shape.lists[at]]:
                self.reader.push(self.shape.lists[at])
            at += 1
        for place in range(start, self.reader.top):
            self.frame.here = self.reader.stack[place]
            self.effects.run(trigger.body)
        self.reader.top = start

    def settle(self) -> None:
        self.frame.count = 1
        unsettled = True
        while unsettled:
            while self.refill_spaces():
                pass
            for pile in range(self.shape.piles):
                if self.board.size[pile] and is_down(self.board.top(pile)):
                    self.turn_up(pile)
            unsettled = self.shape.always is not None and self.run_until_moved(self.shape.always)
        if self.board.size[self.shape.hand]:
            # The rulebook has every effect empty the hand. Like the engine, keep nothing there.
            self.board.remove(self.shape.hand, 0, self.board.size[self.shape.hand])

    def refill_spaces(self) -> bool:
        refilled = False
        at = self.shape.refilled
        while self.shape.lists[at] != END:
            if not self.board.size[self.shape.lists[at]] and self.refill(self.shape.lists[at]):
                refilled = True
            at += 1
        return refilled

    def refill(self, pile: int) -> bool:
        at = self.shape.refill[pile]
        while self.shape.lists[at] != END:
            source = self.shape.lists[at]
            if self.board.size[source] and not self.board.is_covered(source):
                self.board.put(pile, face_of(self.board.take(source)))
                return True
            at += 1
        return False

    def turn_up(self, pile: int) -> None:
        """Turn a face-down top card, if the pile's rules say so."""
        flips = FLIPS | FLIPS_LAST if self.board.size[pile] == 1 else FLIPS
        if self.shape.has_trait(pile, flips) and not self.board.is_covered(pile):
            self.board.put(pile, face_of(self.board.take(pile)))
            if self.shape.on_turned is not None:
                self.react_to_turned(self.shape.on_turned, pile)

    def react_to_turned(self, trigger: Node | None, pile: int) -> None:
        while trigger is not None:
            at = trigger.index
            while self.shape.lists[at] != END and self.shape.lists[at] != pile:
                at += 1
            if self.shape.lists[at] == pile:
                self.frame.here = pile
                self.effects.run(trigger.body)
            trigger = trigger.next

    def run_until_moved(self, trigger: Node | None) -> bool:
        """A trigger that moves no card leaves the counters alone."""
        while trigger is not None:
            moved = self.effects.moved
            for counter in range(self.shape.counters):
                self.counters_before[counter] = self.board.counters[counter]
            self.effects.run(trigger.body)
            if self.effects.moved != moved:
                return True
            for counter in range(self.shape.counters):
                self.board.counters[counter] = self.counters_before[counter]
            trigger = trigger.next
        return False
