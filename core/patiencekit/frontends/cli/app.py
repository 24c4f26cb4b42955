"""The commands under one name, and how each way of failing ends."""

import io
import os
import sys
import warnings
from collections.abc import Sequence
from typing import Annotated, Any, NoReturn

import typer

import patiencekit as pk
from patiencekit.frontends.cli import INTERRUPTED
from patiencekit.frontends.cli.authoring import check, new, schema
from patiencekit.frontends.cli.common import complain, why_failed
from patiencekit.frontends.cli.compare import compare
from patiencekit.frontends.cli.engine import engine
from patiencekit.frontends.cli.export import export
from patiencekit.frontends.cli.listing import list_games, rules
from patiencekit.frontends.cli.play import play
from patiencekit.frontends.cli.serve import serve
from patiencekit.frontends.cli.solving import openings, solve
from patiencekit.frontends.cli.tune import tune

CUT_SHORT, BAD_INPUT = 1, 2

app = typer.Typer(
    help="Play, explain, solve and compare solitaire games. A GAME is an id, a name or a path.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("list")(list_games)
for command in (
    *(rules, play, solve, openings, compare, tune),
    *(new, check, schema, serve, export, engine),
):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"patiencekit {pk.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    show_version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def run(args: Sequence[str] | None = None) -> NoReturn:
    """Run the command line, and exit."""
    _make_streams_safe()
    try:
        with warnings.catch_warnings():
            warnings.showwarning = _show_warning
            try:
                app(args, prog_name="patience")
            finally:
                _flush()
    except BrokenPipeError:
        sys.exit(CUT_SHORT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except (pk.PatienceError, OSError) as error:
        complain(why_failed(error))
        sys.exit(BAD_INPUT)
    sys.exit(0)


def _make_streams_safe() -> None:
    """Neither a closed stream nor a character that it cannot carry may end in a traceback."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes once more as it exits, and would report the same failure again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _show_warning(message: Warning | str, *place: Any, **more: Any) -> None:
    complain(f"warning: {message}")
