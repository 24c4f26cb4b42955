"""Builds in words."""

from collections.abc import Iterable

from patiencekit.model.cards import rank_name
from patiencekit.model.text import listing
from patiencekit.parts.base import all_described
from patiencekit.spec.clauses import Build
from patiencekit.spec.plan import Plan
from patiencekit.spec.words import an, number

_DIRECTIONS = {
    "down": "down",
    "up": "up",
    "up-or-down": "up or down",
    "same-rank": "with cards of equal rank",
    "any": "in any order of rank",
    "lower": "with any lower rank",
    "higher": "with any higher rank",
}
_SUITS = {
    "same": "in suit",
    "alternate": "in alternating colours",
    "same-colour": "in one colour",
    "different": "in any suit but the same",
    "any": "regardless of suit",
}


def _course(build: Build) -> str:
    """`down in alternating colours`."""
    way, suit = build.direction, build.suit
    ranks = _DIRECTIONS[way] if isinstance(way, str) else f"in the order {', '.join(way)},"
    suits = (
        _SUITS[suit] if isinstance(suit, str) else f"with the suits going round as {listing(suit)}"
    )
    step = f" by {number(build.step)}{'es' if build.step == 6 else 's'}" if build.step > 1 else ""
    return f"{ranks}{step} {suits}"


def building(plan: Plan, build: Build, *, wraps: bool = True) -> str:
    """`down in alternating colours, wrapping round so that a king goes on an ace`."""
    text = _course(build) + (wrapping(plan, build) if wraps else "")
    return f"{text}; {all_described(build.parts)}" if build.parts else text


def either_building(plan: Plan, builds: Iterable[Build]) -> str:
    return "; or else ".join(building(plan, build) for build in builds)


def matching(build: Build) -> str:
    """A build as the end of a clause: ` (up in suit)`."""
    wraps, parts = ", wrapping round" * bool(build.wrap), all_described(build.parts)
    return f" ({_course(build)}{wraps}{parts and f'; {parts}'})"


def wrapping(plan: Plan, build: Build) -> str:
    low, high = rank_name(plan.deck.ranks[0]), rank_name(plan.deck.ranks[-1])
    if isinstance(build.direction, tuple):
        return ", and then round again" * bool(build.wrap)
    if build.direction not in ("up", "down", "up-or-down"):
        return ""
    if not build.wrap:
        return f", but never {high} on {low} or {low} on {high}" * (build.direction == "up-or-down")
    turns = {"down": f"{an(high)} goes on {an(low)}", "up": f"{an(low)} goes on {an(high)}"}
    turn = f"so that {turns.get(build.direction, f'{high} and {low} are neighbours')}"
    turn = f"between {high} and {low}" if build.step > 1 else turn
    limit = ", though never past the base rank" if build.wrap == "from-base" else ""
    return f", wrapping round {turn}{limit}"


def is_free(builds: Iterable[Build]) -> bool:
    """Whether any card may go on any other."""
    return any(build.direction == build.suit == "any" and not build.parts for build in builds)
