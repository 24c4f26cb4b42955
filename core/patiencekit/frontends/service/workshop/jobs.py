"""Measurements and tunings, which run in the background while a client asks after them."""

import secrets
import threading
import time
from collections.abc import Callable
from typing import Any

from patiencekit.frontends.service.refusals import Refusal, refusal_for
from patiencekit.frontends.service.running.processes import WorkerPool
from patiencekit.frontends.service.running.runner import Line
from patiencekit.frontends.service.workshop import messages

_KEPT = 64
"""Jobs whose results can still be asked for."""
_ORPHANED_SECONDS = 90
"""A browser lets a tab in the background ask only once a minute, and that is no orphan."""

Task = Callable[[Line], dict[str, Any]]


class Job:
    def __init__(self, pool: WorkerPool, task: Task, seconds: float) -> None:
        self.status: messages.Job = {
            "job": secrets.token_urlsafe(12),
            "state": "running",
            "done": 0,
            "total": 0,
            "result": None,
            "error": None,
        }
        self.asked_at = time.monotonic()
        self._lock = threading.Lock()
        self._pool, self._worker = pool, pool.take()
        self._thread = threading.Thread(target=self._run, args=(task, seconds), daemon=True)
        self._thread.start()

    def cancel(self, why: Refusal | None = None) -> None:
        with self._lock:
            if self.status["state"] == "running":
                self.status.update({"state": "cancelled", "error": why.to_dict() if why else None})
                self._worker.stop()
        self._thread.join()

    def _run(self, task: Task, seconds: float) -> None:
        result, error = None, None
        try:
            result = self._worker.run(task, seconds, self._progress)
        except Exception as cause:
            error = refusal_for(cause).to_dict()
        with self._lock:
            self._pool.give_back(self._worker)
            if self.status["state"] == "running":
                state: Any = "failed" if error else "done"
                self.status.update({"result": result, "error": error, "state": state})

    def _progress(self, done: int, total: int) -> None:
        self.status.update({"done": done, "total": total})


class Jobs:
    def __init__(self, at_once: int) -> None:
        self._at_once, self._pool = at_once, WorkerPool(at_once, "measurements")
        self._lock = threading.Lock()
        self._jobs: dict[str, Job] = {}

    def start(self, task: Task, seconds: float) -> Job:
        with self._lock:
            self._make_room()
            job = Job(self._pool, task, seconds)
            ended = [id for id, old in self._jobs.items() if old.status["state"] != "running"]
            for id in ended[:-_KEPT]:
                del self._jobs[id]
            self._jobs[job.status["job"]] = job
        return job

    def find(self, id: str) -> Job:
        if job := self._jobs.get(id):
            job.asked_at = time.monotonic()
            return job
        raise Refusal(
            "not-found",
            "there is no such measurement. Each is known only to the server process that began it, "
            "so run the server as one process",
        )

    def close(self) -> None:
        self._pool.close()

    def _make_room(self) -> None:
        """With every place taken, stop the job whose client seems to have gone."""
        running = [job for job in self._jobs.values() if job.status["state"] == "running"]
        if running and len(running) >= self._at_once:
            quietest = min(running, key=lambda job: job.asked_at)
            if time.monotonic() - quietest.asked_at > _ORPHANED_SECONDS:
                why = f"nobody had asked after it for {_ORPHANED_SECONDS} seconds"
                quietest.cancel(Refusal("busy", f"it was stopped to make room, since {why}"))
