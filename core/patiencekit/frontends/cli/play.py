"""`patience play`: a game in the terminal, or from a pipe."""

import sys
from contextlib import suppress
from typing import Annotated

import typer

import patiencekit as pk
from patiencekit.frontends.cli.common import (
    Changes,
    DealNumber,
    LayoutFile,
    UsageError,
    load_variant,
    say,
    start_game,
)
from patiencekit.frontends.cli.solving import TimeLimit
from patiencekit.frontends.cli.telling import invitation

_SECONDS = 3.0


def play(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="[GAME]", help="An id, a name, an alias or the path of a rule file."
        ),
    ] = None,
    deal: DealNumber = None,
    layout: LayoutFile = None,
    resume: Annotated[str | None, typer.Option(metavar="FILE", help="Go on with a save.")] = None,
    winnable: Annotated[
        bool, typer.Option("--winnable", help="Take the next deal that is proved winnable.")
    ] = False,
    autoplay: Annotated[
        bool, typer.Option("--autoplay", help="Send safe cards to the foundations after each move.")
    ] = False,
    changes: Changes = None,
    time_limit: TimeLimit = _SECONDS,
) -> None:
    """Play a game by typing moves. Type help at the prompt for the commands."""
    from patiencekit.frontends.cli.session import Session, fresh_deal

    seconds = time_limit or _SECONDS
    if resume is not None:
        if deal is not None or layout is not None or changes or winnable:
            raise UsageError("a save has its own rules and deal, so --resume goes alone")
        start = pk.Game.load(resume)
        if game not in (None, start.variant.id) and pk.load(game or "").id != start.variant.id:
            raise UsageError(f"{resume} is a game of {start.variant.name}, not of {game}")
    elif game is None:
        raise UsageError(
            "name a game, or a save with --resume. Run patience list to see the games."
        )
    elif layout is None:
        start = fresh_deal(load_variant(game, changes), deal, winnable, seconds)
    elif winnable or layout == "-":
        raise UsageError("to play a layout, name its file and leave --winnable out")
    else:
        start = start_game(load_variant(game, changes), deal, layout)

    typing = sys.stdin.isatty()
    attended = typing and sys.stdout.isatty()
    session = Session(
        start, seconds=seconds, autoplay=autoplay, winnable=winnable, attended=attended
    )
    session.file = resume
    session.show(invitation(start.variant))
    if typing:
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives `input` its line editing.
    while not session.over:
        try:
            line = input("> ").lstrip("\ufeff")
        except EOFError:
            print()
            session.leave()
            continue
        except KeyboardInterrupt:
            if attended:
                print()
            session.leave()
            if session.over:
                raise
            continue
        if not typing:
            say(line)
        try:
            session.obey(line)
        except KeyboardInterrupt:
            if not typing:
                raise
            say("\nStopped.")
