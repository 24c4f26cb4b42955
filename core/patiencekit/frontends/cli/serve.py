"""`patience serve`: the browser table, the workshop and the HTTP API."""

from typing import Annotated

import typer

import patiencekit as pk

_ANY_ADDRESS = ("0.0.0.0", "::")


def serve(
    games: Annotated[
        list[str] | None,
        typer.Argument(help="A game to open with, and rule files or folders to offer as well."),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None, typer.Option(help="A further name that the server is reached by.")
    ] = None,
    allow_origin: Annotated[
        list[str] | None, typer.Option(help="A site whose pages may use the server.")
    ] = None,
    browser: Annotated[
        bool, typer.Option("--open", help="Open the table in a browser as well.")
    ] = False,
    searches: Annotated[int, typer.Option(min=1, max=32, help="Searches at one time.")] = 4,
    search_seconds: Annotated[int, typer.Option(min=1, max=3600, help="Time for each.")] = 10,
    search_memory: Annotated[int, typer.Option(min=16, help="MiB for each.")] = 512,
) -> None:
    """Play any game in a browser, design one in the workshop, or use the HTTP API."""
    import webbrowser
    from urllib.parse import quote

    from patiencekit.frontends.service import Limits
    from patiencekit.frontends.service.opening import open_service

    try:
        from patiencekit.frontends.web import create_app, server
    except ModuleNotFoundError as error:
        raise pk.PatienceError(
            f"patience serve needs the web extra, and {error.name} is missing. "
            'In patiencekit\'s folder, run: pip install ".[web]"'
        ) from None

    limits = Limits(searches=searches, search_seconds=search_seconds, search_memory=search_memory)
    service, first = open_service(games or [], limits)
    shown = "localhost" if host in _ANY_ADDRESS else host
    app = create_app(service, hosts=[shown, *(allow_host or [])], origins=allow_origin or [])
    listener = server.listen(host, port)
    address = f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}/"
    address += f"?game={quote(first)}" if first else ""
    typer.echo(f"The table is at {address} (Ctrl-C stops it)")
    if browser:
        webbrowser.open(address)
    server.run(app, service, listener)
