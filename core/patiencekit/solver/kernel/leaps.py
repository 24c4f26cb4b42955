"""A move of the search: the draws before it, the move, and the safe moves that follow it."""

from patiencekit.solver.kernel.board import Board
from patiencekit.solver.kernel.play import Play
from patiencekit.solver.kernel.rules import (
    DEAL,
    DOWN,
    END,
    FACE,
    FOUNDATION,
    PASS,
    SAFE_SOURCE,
    STRIDE,
    SWAP,
    TALON,
    filled,
)

BIT = 1


class Leaper:
    def __init__(self, board: Board, play: Play) -> None:
        self.board = board
        self.play = play
        self.shape = board.shape
        self.kept_safe = self.founded = self.ready = 0
        self.started = filled(DOWN)
        self.lowest = filled(DOWN)

    def leap(self, move: int) -> None:
        """Make a move from the position of the last `note_safe`."""
        kind = move >> 25
        source = move & 255
        target = move >> 8 & 255
        supplied = kind < SWAP and self.board.is_supply(source)
        was_open = self.board.opened
        self.board.pending = 0
        self.board.depth = min(self.board.depth + 1, 255)
        if kind == PASS:
            self.play.seek(self.board.size[self.shape.stock] + self.board.size[self.shape.waste])
        if kind >= DEAL:
            self.play.deal()
        elif kind == TALON:
            self.play.seek(move >> 16 & 511)
            self.play.move(source, target, 1)
        else:
            self.play.move(source, target, move >> 16 & 511)
            if kind == SWAP:
                self.found(source)
        if supplied:
            self.note_pending(source, target)
        if not self.board.rules.safe:
            return
        touched = (self.shape.traits[source] | self.shape.traits[target]) & FOUNDATION
        if touched or kind >= SWAP:
            self.found_all(self.safe_cards())
        elif (
            self.shape.settles_widely
            or self.shape.disturbs
            or not was_open
            or self.shows_safe_card(source)
            or self.shows_safe_card(target)
        ):
            self.found_all(self.kept_safe)

    def shows_safe_card(self, pile: int) -> bool:
        size = self.board.size[pile]
        return (
            size > 0
            and self.kept_safe >> (self.board.cards[pile * STRIDE + size - 1] & FACE) & 1 != 0
        )

    def note_pending(self, source: int, target: int) -> None:
        if not self.shape.traits[target] & FOUNDATION:
            self.board.pending = 1 + self.board.cards[target * STRIDE + self.board.size[target] - 1]
            if self.shape.traits[source] & FOUNDATION:
                self.board.pending += DOWN

    def note_safe(self) -> None:
        self.kept_safe = self.safe_cards()

    def found_safe_cards(self) -> None:
        self.found_all(self.safe_cards())

    def found_all(self, safe: int) -> None:
        if not self.board.opened:
            return
        while (
            safe
            and (self.board.rules.safe_while_busy or not self.board.busy())
            and self.found_one(safe)
        ):
            safe = self.safe_cards()

    def found_one(self, safe: int) -> bool:
        """Found a card of the set `safe`, if one is to be had."""
        at = self.shape.givers
        while self.shape.lists[at] != END:
            pile = self.shape.lists[at]
            at += 1
            size = self.board.size[pile]
            if not size:
                continue
            card = self.board.cards[pile * STRIDE + size - 1]
            if card >= DOWN or not safe >> card & 1 or not self.shape.traits[pile] & SAFE_SOURCE:
                continue
            if not (self.board.is_covered(pile) or (size == 1 and self.would_refill(pile))):
                self.found(pile)
                return True
        board = self.board
        waste = self.shape.waste
        if self.shape.talon and self.shape.traits[waste] & SAFE_SOURCE and board.cycles():
            drawn = board.size[waste]
            total = drawn + board.size[self.shape.stock]
            for place in range(total):
                at = (
                    waste * STRIDE + place
                    if place < drawn
                    else self.shape.stock * STRIDE + total - 1 - place
                )
                if safe >> board.cards[at] & 1:
                    self.play.seek(place + 1)
                    self.found(waste)
                    return True
        return False

    def would_refill(self, pile: int) -> bool:
        at = self.shape.refill[pile]
        while self.shape.lists[at] != END:
            if self.board.size[self.shape.lists[at]]:
                return True
            at += 1
        return False

    def found(self, pile: int) -> None:
        """Play a pile's top card to the first foundation that takes it."""
        board = self.board
        card = board.cards[pile * STRIDE + board.size[pile] - 1]
        at = self.shape.foundations
        while self.shape.lists[at] != END:
            target = self.shape.lists[at]
            size = board.size[target]
            wanted = (
                board.rules.after[board.cards[target * STRIDE + size - 1]]
                if size
                else board.rules.starts[target]
            )
            if wanted >> card & 1:
                self.play.move(pile, target, 1)
                return
            at += 1

    def survey(self) -> None:
        """Find the cards with every copy founded, and those whose every copy could be founded."""
        board = self.board
        self.founded = 0
        self.ready = board.rules.firsts
        at = self.shape.foundations
        while self.shape.lists[at] != END:
            pile = self.shape.lists[at]
            at += 1
            if not board.size[pile]:
                continue
            top = board.cards[pile * STRIDE + board.size[pile] - 1]
            if self.shape.copies > 1:
                chain = board.rules.chain[top]
                if not self.started[chain] or board.rules.upto[self.lowest[chain]] >> top & 1:
                    self.lowest[chain] = top
                self.started[chain] += 1
                if self.started[chain] < self.shape.copies:
                    continue
                top = self.lowest[chain]
            self.founded |= board.rules.upto[top]
            self.ready |= board.rules.upto[top] | board.rules.after[top]
        if self.shape.copies > 1:
            for chain in range(DOWN):
                self.started[chain] = 0

    def safe_cards(self) -> int:
        safe = BIT - 1
        if self.board.rules.safe:
            self.survey()
            candidates = self.ready & ~self.founded
            while candidates:
                card = self.board.first_of(candidates)
                candidates ^= BIT << card
                if self.is_safe(card):
                    safe |= BIT << card
        return safe

    def is_safe(self, card: int) -> bool:
        """Whether all that the card needs, and all that those need, could go straight up."""
        founded = self.founded
        ready = self.ready
        if self.shape.copies == 1:
            founded |= BIT << card
            ready |= self.board.rules.after[card]
        if self.board.rules.strict:
            ready = founded
        waiting = self.board.rules.needs[card] & ~founded
        seen = waiting | founded
        while waiting:
            if waiting & ~ready:
                return False
            other = self.board.first_of(waiting)
            waiting = waiting ^ BIT << other | self.board.rules.needs[other] & ~seen
            seen |= waiting
        return True
