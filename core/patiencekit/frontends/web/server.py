"""Runs the application under uvicorn."""

import contextlib
import socket
from types import FrameType

import uvicorn
from starlette.types import ASGIApp

import patiencekit as pk
from patiencekit.frontends.service import Service


def listen(host: str, port: int) -> socket.socket:
    """Bound before the server starts, so that its port is known and a failure is ours to word."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP
        )[0]
        bound = socket.create_server(address[:2], family=family)
    except (OSError, UnicodeError) as error:
        why = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        advice = "Choose another with --host or --port"
        raise pk.PatienceError(f"cannot listen on {host} port {port}: {why}. {advice}") from None
    # asyncio turns off Nagle's delay, 40 ms a reply, only for a socket that names its protocol.
    return socket.socket(family, kind, protocol, bound.detach())


def run(app: ASGIApp, service: Service, listener: socket.socket) -> None:
    """Serve until interrupted."""

    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            # uvicorn waits for every open request, and a search would keep it for seconds.
            service.close()
            super().handle_exit(sig, frame)

    config = uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=5)
    with contextlib.suppress(KeyboardInterrupt):
        Server(config).run([listener])
