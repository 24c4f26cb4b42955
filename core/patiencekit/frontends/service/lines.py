"""The service as JSON lines: a request a line in, a reply a line out."""

import contextlib
import json
import threading
from collections.abc import Iterator
from typing import Any, BinaryIO

from patiencekit.frontends.service import requests
from patiencekit.frontends.service.refusals import Refusal
from patiencekit.frontends.service.service import SEARCHES, Service


def converse(service: Service, source: BinaryIO, sink: BinaryIO) -> None:
    """Answer until `source` ends.

    Replies come in order, but for that to a search with an `id`, which comes when it is ready.
    """
    writing = threading.Lock()
    searching: list[threading.Thread] = []

    def reply(id: object, **outcome: object) -> None:
        with writing:
            sink.write(json.dumps({"id": id, **outcome}).encode() + b"\n")
            sink.flush()

    def answer(id: object, name: str, fields: dict[str, Any]) -> None:
        try:
            reply(id, result=service.answer(name, fields))
        except Refusal as refusal:
            reply(id, error=refusal.to_dict())

    def answer_later(id: object, name: str, fields: dict[str, Any]) -> None:
        with contextlib.suppress(BrokenPipeError):  # The client has gone.
            answer(id, name, fields)

    for line in _lines(source, service.limits.body_bytes):
        id = None
        try:
            if line is None:
                raise requests.too_large(service.limits.body_bytes)
            fields = requests.parse(line)
            if not isinstance(fields.get("id"), str | int | None):
                raise Refusal("bad-request", "id: give text or a whole number")
            id, name = fields.pop("id", None), fields.pop("request", None)
            if not isinstance(name, str):
                raise Refusal("bad-request", 'request: name one, as in {"request": "about"}')
        except Refusal as refusal:
            reply(id, error=refusal.to_dict())
            continue
        if id is None or name not in SEARCHES:
            answer(id, name, fields)
        else:
            searching = [thread for thread in searching if thread.is_alive()]
            searching.append(
                threading.Thread(target=answer_later, args=(id, name, fields), daemon=True)
            )
            searching[-1].start()
    for thread in searching:
        thread.join()


def _lines(source: BinaryIO, limit: int) -> Iterator[bytes | None]:
    """The lines that are not blank. One past the limit is skipped unread, and given as None."""
    while line := source.readline(limit + 1):
        if len(line) > limit and not line.endswith(b"\n"):
            yield None
            while line and not line.endswith(b"\n"):
                line = source.readline(limit)
        elif line.strip():
            yield line
