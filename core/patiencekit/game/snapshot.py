"""Positions as values."""

from dataclasses import dataclass, field

from patiencekit.engine.layouts import Layout, states_seed, write_layout
from patiencekit.engine.rules import Rules
from patiencekit.model.state import State


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A position with its hidden cards. Two are equal where their rules and their layouts are."""

    _fingerprint: str
    _state: State
    _rules: Rules = field(compare=False, repr=False)

    def layout(self) -> Layout:
        """What `Variant.from_layout` takes to play on from here."""
        return write_layout(self._rules, self._state)


def snapshot(fingerprint: str, rules: Rules, state: State) -> Snapshot:
    return Snapshot(
        fingerprint, state if states_seed(rules, state) else state._replace(seed=0), rules
    )
