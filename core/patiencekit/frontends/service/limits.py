"""What one request may cost."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """Past any of these a request is refused at once."""

    body_bytes: int = 512 * 1024
    rules_characters: int = 32 * 1024
    game_moves: int = 20_000
    """Made and undone together. A game this long still fits in a request."""
    searches: int = 4
    """Hints, solutions and winnable deals being looked for at one time."""
    search_seconds: float = 10
    search_memory: int = 512
    """In MiB, for each search."""
    measurements: int = 2
    measure_deals: int = 10_000
    measure_states: int = 1_000_000
    """For each deal."""
    measure_seconds: float = 900
