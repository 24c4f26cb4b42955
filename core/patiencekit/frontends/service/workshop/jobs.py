"""Measurements, which run in the background while a client asks after them."""

import secrets
import threading
from collections.abc import Callable
from typing import Any

from patiencekit.frontends.service.refusals import Refusal, refusal_for
from patiencekit.frontends.service.running.processes import WorkerPool
from patiencekit.frontends.service.running.runner import Line
from patiencekit.frontends.service.workshop import messages

_KEPT = 64
"""Jobs whose results can still be asked for."""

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
        self._lock = threading.Lock()
        self._pool, self._worker = pool, pool.take()
        self._thread = threading.Thread(target=self._run, args=(task, seconds), daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        with self._lock:
            if self.status["state"] == "running":
                self.status["state"] = "cancelled"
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
        self._pool = WorkerPool(at_once, "measurements")
        self._lock = threading.Lock()
        self._jobs: dict[str, Job] = {}

    def start(self, task: Task, seconds: float) -> Job:
        job = Job(self._pool, task, seconds)
        with self._lock:
            ended = [id for id, old in self._jobs.items() if old.status["state"] != "running"]
            for id in ended[:-_KEPT]:
                del self._jobs[id]
            self._jobs[job.status["job"]] = job
        return job

    def find(self, id: str) -> Job:
        if job := self._jobs.get(id):
            return job
        raise Refusal(
            "not-found",
            "there is no such measurement. Each is known only to the server process that began it, "
            "so run the server as one process",
        )

    def close(self) -> None:
        self._pool.close()
