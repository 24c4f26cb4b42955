"""The service over HTTP, with the pages that use it."""

import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

from anyio import from_thread
from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from patiencekit.frontends.service import Refusal, Service, requests
from patiencekit.frontends.service.refusals import Failure
from patiencekit.frontends.service.service import API_VERSION, OPERATIONS
from patiencekit.frontends.web.guard import Guard, json_response, read_origin, refuse

API = f"/api/v{API_VERSION}"
_STATIC = Path(__file__).with_name("static")
_PAGES = {
    "/": "pages/index.html",
    "/workshop": "workshop/workshop.html",
    "/embed": "pages/embed.html",
}
_REFUSED: dict[int | str, dict[str, Any]] = {
    "default": {"model": Failure, "description": "A refusal, with its code and reason."}
}


def create_app(
    service: Service | None = None, *, hosts: Iterable[str] = (), origins: Iterable[str] = ()
) -> FastAPI:
    """An ASGI application that answers to loopback and `hosts`, for its own pages and `origins`."""
    hosts, origins = ([given] if isinstance(given, str) else given for given in (hosts, origins))
    served, allowed = service or Service(), [read_origin(origin) for origin in origins]

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with served:
            yield

    app = FastAPI(
        title="patiencekit",
        version=str(API_VERSION),
        summary="Play, solve and design solitaire games.",
        openapi_url=f"{API}/openapi.json",
        # FastAPI's own pages for the description load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    for name, operation in OPERATIONS.items():
        has_fields = bool(operation.request.model_fields)
        content = {"application/json": {"schema": operation.request.model_json_schema()}}
        body = {"requestBody": {"required": True, "content": content}}
        app.add_api_route(
            f"{API}/{name}",
            _endpoint(served, name),
            methods=["POST" if has_fields else "GET"],
            operation_id=name,
            summary=operation.summary,
            response_model=operation.reply,
            responses=_REFUSED,
            openapi_extra=body if has_fields else None,
        )
    for path, page in _PAGES.items():
        app.add_route(path, _page(page), include_in_schema=False)
    # Some Windows machines call .js plain text, and a browser runs no such module.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=_STATIC))
    app.add_exception_handler(HTTPException, _no_route)
    if allowed:
        app.add_middleware(CORSMiddleware, allow_origins=allowed, allow_methods=["GET", "POST"])
    app.add_middleware(Guard, hosts=tuple(hosts), origins=allowed)
    return app


def _endpoint(service: Service, name: str) -> Callable[[Request], Awaitable[Response]]:
    # The body is read by the service's own models, so that both transports refuse alike.
    async def endpoint(request: Request) -> Response:
        try:
            posted = request.method == "POST"
            fields = await _fields(request, service.limits.body_bytes) if posted else {}
            hung_up = partial(from_thread.run, request.is_disconnected)
            answer = partial(service.answer, name, fields, abandoned=hung_up)
            return json_response(await run_in_threadpool(answer))
        except Refusal as refusal:
            return refuse(refusal)

    return endpoint


async def _fields(request: Request, limit: int) -> dict[str, Any]:
    if request.headers.get("content-type", "").split(";")[0].strip().lower() != "application/json":
        raise Refusal("not-json", "send the header Content-Type: application/json")
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise requests.too_large(limit)
    except ClientDisconnect:
        raise Refusal("bad-request", "the request was cut short") from None
    return requests.parse(bytes(body))


def _page(name: str) -> Callable[[Request], Response]:
    return lambda request: FileResponse(_STATIC / name)


def _no_route(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.status_code == 405:
        response = refuse(Refusal("wrong-method", f"{request.method} is not the method here"))
        response.headers.update(error.headers or {})
        return response
    return refuse(Refusal("not-found", f"nothing is here. {API}/openapi.json lists the requests"))
