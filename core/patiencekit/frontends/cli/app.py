"""The commands under one name, and how each way of failing ends."""

import importlib
import io
import os
import sys
import warnings
from collections.abc import Sequence
from importlib.metadata import version
from typing import Annotated, Any, NoReturn

import typer

import patiencekit as pk
from patiencekit.frontends.cli.authoring import check, new, schema
from patiencekit.frontends.cli.common import complain, why_failed
from patiencekit.frontends.cli.listing import list_games, rules
from patiencekit.frontends.cli.play import play
from patiencekit.frontends.cli.solving import openings, solve

BAD_INPUT, INTERRUPTED = 2, 130

app = typer.Typer(
    help="Play, explain, solve and compare solitaire games. A GAME is an id, a name or a path.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("list")(list_games)
for command in (rules, play, solve, openings, new, check, schema):
    app.command()(command)
for name in ("compare", "serve", "engine"):
    if os.path.exists(os.path.join(os.path.dirname(__file__), f"{name}.py")):
        app.command()(getattr(importlib.import_module(f"{__package__}.{name}"), name))


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"patiencekit {version('patiencekit')}")
        raise typer.Exit


@app.callback()
def _options(
    show_version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main(args: Sequence[str] | None = None) -> NoReturn:
    """Run the command line, and exit."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    try:
        with warnings.catch_warnings():
            warnings.showwarning = _show_warning
            try:
                app(args, prog_name="patience")
            finally:
                sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits, and would report the closed pipe then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except (pk.PatienceError, OSError) as error:
        complain(why_failed(error))
        sys.exit(BAD_INPUT)
    sys.exit(0)


def _show_warning(message: Warning | str, *place: Any, **more: Any) -> None:
    complain(f"warning: {message}")
