"""A Game: one deal being played.

What dealing and playing do not need is imported where it is used, to keep starting up quick.
"""

import copy
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from patiencekit.engine import account
from patiencekit.engine.apply import apply
from patiencekit.engine.counters import shown_counters
from patiencekit.engine.legal import is_legal, legal_steps
from patiencekit.engine.refusals import refusal
from patiencekit.engine.status import is_idle, status
from patiencekit.game.actions import read_move
from patiencekit.game.files import FilePath, read_text, write_text
from patiencekit.model import limits
from patiencekit.model.errors import IllegalMove, Refusal, SaveError
from patiencekit.model.events import Event
from patiencekit.model.moves import Move, Status
from patiencekit.model.state import State, Step

if TYPE_CHECKING:
    from patiencekit.engine.layouts import Layout
    from patiencekit.engine.memory import Memory
    from patiencekit.engine.view import Updated, View
    from patiencekit.game.catalog import Catalog
    from patiencekit.game.snapshot import Snapshot
    from patiencekit.game.variant import Variant


class Game:
    """Get one from `Variant.deal`, `Variant.from_layout` or `Game.loads`."""

    def __init__(
        self, variant: "Variant", start: State, deal: int | str | None, evened: bool = False
    ) -> None:
        self.variant = variant
        self.deal = deal
        """The deal's number, or None for a game that began from a layout."""
        self.data: dict[str, Any] = {}
        """The application's own JSON values, such as a clock. They are kept in saves."""
        self._evened = evened
        self._account: Callable[[], list[Event | Updated]] = list
        self._rules = variant._rules
        self._states = [start]
        self._steps: list[Step] = []
        self._undone: list[Step] = []
        self._memories: list[Memory] = []
        """For the first of `_states`, as many as have been asked for."""
        self._listed: tuple[State | None, list[Step]] = None, []

    def __repr__(self) -> str:
        return f"<Game {self.variant.id}, deal {self.deal}, {len(self._steps)} moves>"

    def _repr_html_(self) -> str:
        from patiencekit.game.notebook.cells import game_cell

        return game_cell(self)

    def __sizeof__(self) -> int:
        """Roughly the bytes that it holds apart from its variant, for callers that cache games."""
        from patiencekit.game.sizes import (
            size_of_data,
            size_of_memories,
            size_of_states,
            size_of_steps,
        )

        steps = self._steps, self._undone, self._listed[1]
        played = size_of_states(self._states) + size_of_memories(self._memories)
        return played + size_of_steps(steps) + size_of_data(self.data)

    @property
    def _state(self) -> State:
        return self._states[-1]

    def _memory(self, moves: int | None = None) -> "Memory":
        """What the player knew of the face-down cards after so many moves, or knows now."""
        from patiencekit.engine.memory import first_memory, remember

        moves = len(self._steps) if moves is None else moves
        if moves < len(self._memories):
            return self._memories[moves]
        states, known = self._states, self._memories[:] or [first_memory(self._states[0])]
        for at in range(len(known) - 1, moves):
            known.append(
                remember(self._rules, states[at], known[at], self._steps[at], states[at + 1])
            )
        self._memories = known
        return known[moves]

    @property
    def status(self) -> Status:
        return status(self._rules, self._state, self._legal())

    @property
    def score(self) -> int | None:
        """None in a game without scoring."""
        return dict(shown_counters(self._rules, self._state)).get("score")

    @property
    def events(self) -> "list[Event | Updated]":
        """All that the last `play`, `undo`, `redo` or `restart` changed, for `View.after`."""
        return self._account()

    @property
    def history(self) -> list[Move]:
        """The moves made, the first first."""
        return self._rules.moves(self._steps)

    @property
    def undone(self) -> list[Move]:
        """The moves that `redo` would make, the next first."""
        return self._rules.moves(self._undone[::-1])

    def legal_moves(self) -> list[Move]:
        return self._rules.moves(self._legal())

    def why_not(self, move: Move | str) -> str | None:
        """The rule that a move breaks, or None if it is legal."""
        found = self.refusal(move)
        return found.message if found else None

    def refusal(self, move: Move | str) -> Refusal | None:
        """As `why_not`, with a code that programs can rely on."""
        try:
            self._checked(move)
        except IllegalMove as error:
            return Refusal(error.code, str(error))
        return None

    def is_idle(self, move: Move | str) -> bool:
        """Whether a legal move only relocates a pile to a like empty place, or changes nothing."""
        return is_idle(self._rules, self._state, self._checked(move))

    def expand(self, move: Move | str) -> list[Move]:
        """Legal moves that together carry a run through free cells and spaces to its target.

        A legal move expands to itself. Nothing is played. Raises IllegalMove if there is no way.
        """
        from patiencekit.game.supermoves import expansion, why_no_expansion

        move = read_move(self._rules, move)
        step = self._rules.step(move)
        if step is None or not (steps := expansion(self._rules, self._state, step)):
            raise why_no_expansion(self._rules, self._state, move).error()
        return self._rules.moves(steps)

    def best_move(self, pile: str, count: int | None = None) -> Move | None:
        """The likeliest move for a tap on a pile, from visible cards alone. The stock's is `deal`.

        Without `count` it is legal. With it, the top `count` cards move and may need `expand`.
        """
        from patiencekit.game.taps import best_step

        source = self._rules.index.get(pile)
        step = None if source is None else best_step(self._rules, self._state, source, count)
        return self._rules.moves([step])[0] if step else None

    def destinations(self, pile: str, count: int | None = 1) -> list[Move]:
        """Where the top `count` cards of a pile can go, the likeliest first. Some need `expand`.

        With None, it is every legal move of cards from the pile.
        """
        from patiencekit.game.taps import ranked_steps

        source = self._rules.index.get(pile)
        steps = [] if source is None else ranked_steps(self._rules, self._state, source, count)
        return self._rules.moves(steps)

    def play(self, move: Move | str) -> list[Event]:
        """Make a move, and return what happened. Raises IllegalMove, and then changes nothing."""
        events = self._advance(self._checked(move))
        self._undone.clear()
        return events

    def undo(self) -> Move | None:
        """Take back the last move with all that followed from it, and return it, if any."""
        if not self._steps:
            self._account = list
            return None
        undone, step = self._states.pop(), self._steps.pop()
        del self._memories[len(self._states) :]
        self._account = partial(account.of_undo, self._rules, self._state, step, undone)
        self._undone.append(step)
        return self._rules.moves(self._undone[-1:])[0]

    def redo(self) -> list[Event]:
        """Make the last undone move again, and return what happened: nothing if there is none."""
        if not self._undone:
            self._account = list
            return []
        events = self._advance(self._undone[-1])
        self._undone.pop()
        return events

    def restart(self) -> None:
        """Undo every move. They can still be redone."""
        self._account = partial(account.of_jump, self._rules, self._state, self._states[0])
        self._undone += reversed(self._steps)
        del self._states[1:], self._memories[1:], self._steps[:]

    def copy(self) -> "Game":
        """A game that goes its own way from here."""
        twin = copy.copy(self)
        twin._states, twin._steps, twin._undone = self._states[:], self._steps[:], self._undone[:]
        twin._memories = self._memories[:]
        twin.data = copy.deepcopy(self.data) if self.data else {}
        return twin

    def view(self) -> "View":
        """What a player may see."""
        from patiencekit.engine.view import view

        return view(self._rules, self._state, self.status)

    def to_svg(self) -> str:
        """A picture of the table, with only what a player may see."""
        from patiencekit.game.notebook.cells import game_svg

        return game_svg(self)

    def layout(self) -> "Layout":
        """The whole position, hidden cards included."""
        from patiencekit.engine.layouts import write_layout

        return write_layout(self._rules, self._state)

    def snapshot(self) -> "Snapshot":
        """The position as a value that compares and hashes."""
        from patiencekit.game.snapshot import snapshot

        return snapshot(self.variant, self._state)

    def dumps(self) -> str:
        """The game as versioned JSON: the resolved rules, the deal and the moves."""
        from patiencekit.engine.layouts import write_layout
        from patiencekit.game import saves

        layout = write_layout(self._rules, self._states[0]) if self.deal is None else None
        moves, undone = list(map(str, self.history)), list(map(str, self.undone))
        variant = self.variant
        return saves.write(
            saves.Save(
                variant.id,
                variant._saved_rules,
                self.deal,
                layout,
                moves,
                undone,
                self.data,
                self._evened,
                variant._plugin_keys,
            )
        )

    def save(self, path: FilePath, *, overwrite: bool = False) -> None:
        """Write `dumps` to a file, whole or not at all."""
        write_text(path, self.dumps() + "\n", overwrite=overwrite)

    @staticmethod
    def loads(text: str | bytes, catalog: "Catalog | None" = None) -> "Game":
        """Open what `dumps` gave, by replaying its moves. Raises SaveError."""
        # A save needs a catalog, which makes variants, which make games.
        from patiencekit.game import saves
        from patiencekit.game.reopening import reopen

        return reopen(saves.read(text), catalog)

    @staticmethod
    def load(path: FilePath, catalog: "Catalog | None" = None) -> "Game":
        """Open a file that `save` wrote. Raises SaveError."""
        try:
            return Game.loads(read_text(path, limits.SAVE_BYTES, SaveError), catalog)
        except SaveError as error:
            raise SaveError(f"{path}: {error}") from None

    def _legal(self) -> list[Step]:
        state = self._states[-1]
        if self._listed[0] is not state:
            self._listed = state, legal_steps(self._rules, state)
        return self._listed[1]

    def _checked(self, move: Move | str) -> Step:
        if not isinstance(move, Move):
            move = read_move(self._rules, move)
        rules, state = self._rules, self._states[-1]
        step = rules.step(move)
        listed, steps = self._listed
        if step is None or not (step in steps if listed is state else is_legal(rules, state, step)):
            raise refusal(rules, state, move).error()
        return step

    def _advance(self, step: Step) -> list[Event]:
        events: list[Event] = []
        rules, state = self._rules, self._states[-1]
        self._states.append(apply(rules, state, step, events))
        self._account = partial(account.of_move, rules, state, step)
        self._steps.append(step)
        return events
