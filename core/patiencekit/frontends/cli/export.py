"""`patience export`: a site that needs no server."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

import patiencekit as pk
from patiencekit.frontends.cli.common import UsageError, complain


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the site.")],
    games: Annotated[
        list[str] | None,
        typer.Argument(help="Games, rule files or folders of them. With none, every game."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Overwrite files that no export wrote.")
    ] = False,
    cache: Annotated[
        Path | None,
        typer.Option(
            envvar="PATIENCEKIT_CACHE",
            help="Where downloads are kept. By default, your system's folder for caches.",
        ),
    ] = None,
) -> None:
    """Write a static site that plays games in the visitor's browser, with no server."""
    from platformdirs import user_cache_path

    from patiencekit.frontends.export import runtime
    from patiencekit.frontends.export.folder import write
    from patiencekit.frontends.export.games import gather
    from patiencekit.frontends.export.site import site_files

    order = "Name the folder for the site first, then the games"
    if folder.is_file():
        raise UsageError(f"{folder} is a file. {order}")
    if not folder.exists() and str(folder) in set(pk.variants()).difference(games or ()):
        raise UsageError(f"{folder} is a game. {order}. To use this name, make the folder first")
    chosen = gather(games or [], lambda why: complain(f"warning: {why}"))
    files = site_files(chosen, runtime.fetch(cache or user_cache_path("patiencekit"), complain))
    write(folder, files, force=force)
    count = f"{len(chosen.ids)} game{'s' * (len(chosen.ids) != 1)}"
    typer.echo(f"Wrote a site of {count} to {folder}. To try it:")
    typer.echo(f"python -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(folder))}")
