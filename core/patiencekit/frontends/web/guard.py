"""Keeps other sites out: by the Host header against DNS rebinding, and by the Origin header."""

import json
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

import patiencekit as pk
from patiencekit.frontends.service.refusals import STATUSES, Refusal

LOOPBACK = ("localhost", "127.0.0.1", "::1")


def json_response(data: object, status: int = 200) -> Response:
    # In ASCII, since a client may have sent half a surrogate pair for a message to quote.
    return Response(json.dumps(data, separators=(",", ":")), status, media_type="application/json")


def refuse(refusal: Refusal) -> Response:
    response = json_response({"error": refusal.to_dict()}, STATUSES[refusal.code])
    if refusal.code == "busy":
        response.headers["Retry-After"] = "1"
    return response


def host_name(host: str) -> str:
    """A host without its port or brackets. Nothing, if it is malformed."""
    bare = host.count(":") > 1 and "[" not in host
    try:
        parts = urlsplit(f"//[{host}]" if bare else f"//{host}")
    except ValueError:
        return ""
    return "" if parts.path or "@" in parts.netloc else parts.hostname or ""


def read_origin(text: str) -> str:
    """An origin as a browser would send it."""
    scheme, _, host = text.lower().rstrip("/").partition("://")
    if scheme not in ("http", "https") or not host_name(host) or set(host) & set("*;, '"):
        raise pk.PatienceError(f'"{text}" is not an origin. Write one such as https://example.com')
    return f"{scheme}://{host.removesuffix(':80' if scheme == 'http' else ':443')}"


class Guard:
    def __init__(self, app: ASGIApp, hosts: Iterable[str], origins: Iterable[str]) -> None:
        self._app, self._origins = app, tuple(origins)
        self._hosts = {host_name(host) for host in (*LOOPBACK, *hosts)} - {""}
        framers = " ".join(("'self'", *self._origins))
        self._headers = {
            "Content-Security-Policy": "default-src 'self'; base-uri 'none'; "
            f"frame-ancestors {framers}",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-cache",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self._headers)
            await send(message)

        why = self._objection(Headers(scope=scope))
        await (refuse(Refusal("forbidden", why)) if why else self._app)(
            scope, receive, send_guarded
        )

    def _objection(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if host_name(host) not in self._hosts:
            return "this server does not go by that host name. Start it with --allow-host NAME"
        own = (f"http://{host}", f"https://{host}")
        if origin is not None and origin.lower() not in (*own, *self._origins):
            return "pages of that origin may not use this server. Start it with --allow-origin URL"
        return None
