"""`patience solve` and `patience openings`: verdicts on one position."""

import math
from typing import Annotated

import typer

import patiencekit as pk
from patiencekit.frontends.cli.common import (
    AsJson,
    Changes,
    DealNumber,
    GameName,
    LayoutFile,
    UsageError,
    counted,
    load_variant,
    print_json,
    say,
    start_game,
    title,
    whole,
)


def _seconds(value: float | None) -> float | None:
    if value is not None and not 0 < value < math.inf:
        raise typer.BadParameter("give a number of seconds above 0.")
    return value


def _positive(typed: str) -> int:
    if (number := whole(typed)) < 1:
        raise typer.BadParameter("give a whole number above 0.")
    return number


TimeLimit = Annotated[
    float | None,
    typer.Option(metavar="SECONDS", callback=_seconds, help="End a search after this long."),
]
MaxStates = Annotated[
    int | None,
    typer.Option(metavar="N", parser=_positive, help="End a search after this many positions."),
]
MaxMemory = Annotated[
    int | None,
    typer.Option(metavar="MIB", parser=_positive, help="End a search at this much memory."),
]


def solve(
    game: GameName,
    deal: DealNumber = None,
    layout: LayoutFile = None,
    changes: Changes = None,
    time_limit: TimeLimit = None,
    max_states: MaxStates = None,
    max_memory: MaxMemory = None,
    as_json: AsJson = False,
) -> None:
    """Say whether a deal or a position can be won, knowing every card, and how."""
    start = start_game(load_variant(game, changes), deal, layout)
    result = pk.solve(start, time_limit=time_limit, max_states=max_states, max_memory=max_memory)
    if as_json:
        print_json({"variant": start.variant.id, "deal": start.deal, **result.to_dict()})
        return
    say(f"{title(start)}: {_verdict(result)}.")
    if result.moves:
        say(" ".join(map(str, result.moves)))
    why = f" ({result.reason})" if result.reason else ""
    cost = f"{counted(result.states, 'position')} in {result.seconds:.2f} s"
    say(f"Searched {cost} on the {result.backend} backend{why}.")
    if result.limit == "redeals":
        say("The search looks only so many redeals ahead, and no option raises that.")
        say("Fewer redeals may decide it, as with --set redeal.times=20.")
    elif result.verdict == pk.Verdict.UNKNOWN:
        say("A higher --max-states, --time-limit or --max-memory may decide it.")


def openings(
    game: GameName,
    deal: DealNumber = None,
    layout: LayoutFile = None,
    changes: Changes = None,
    time_limit: TimeLimit = None,
    max_states: MaxStates = None,
    max_memory: MaxMemory = None,
    as_json: AsJson = False,
) -> None:
    """Give the verdict for each base rank that the player could choose."""
    variant = load_variant(game, changes)
    if variant.base_choice != "chosen":
        raise UsageError(
            f"in {variant.name} the player does not choose the base rank. "
            "For games where they do, run patience list --rule foundation.base=chosen"
        )
    start = start_game(variant, deal, layout)
    if base := start.view().base:
        raise UsageError(f"in this position the base rank is chosen already: {pk.rank_name(base)}")
    found = pk.openings(start, time_limit=time_limit, max_states=max_states, max_memory=max_memory)
    if as_json:
        reports = [{"base": pk.rank_name(rank), **r.to_dict()} for rank, r in sorted(found.items())]
        print_json({"variant": variant.id, "deal": start.deal, "openings": reports})
        return
    say(f"{title(start)}, by base rank:")
    for rank, result in sorted(found.items()):
        say(f"  {pk.rank_name(rank):<6} {_verdict(result)}")


def _verdict(result: pk.Result) -> str:
    if result.verdict == pk.Verdict.WINNABLE:
        return f"winnable in {counted(len(result.moves), 'move')}"
    return f"{result.verdict}" + (
        f", stopped by the limit on {result.limit}" if result.limit else ""
    )
