"""`patience engine`: the HTTP API's requests as JSON lines."""

import contextlib
import sys
from typing import Annotated

import typer


def engine(
    files: Annotated[
        list[str] | None, typer.Argument(help="Rule files or folders to offer as well.")
    ] = None,
) -> None:
    """Answer JSON requests, one a line, on stdin and stdout: for programs in other languages."""
    from patiencekit.frontends.service import Limits
    from patiencekit.frontends.service.lines import converse
    from patiencekit.frontends.service.opening import open_service

    replies = sys.stdout.buffer
    # What a plugin prints must not land among the replies.
    with contextlib.redirect_stdout(sys.stderr):
        service, _ = open_service(files or [], Limits())
        with service:
            converse(service, sys.stdin.buffer, replies)
