"""Workers of a Dask scheduler, which itself runs again whatever a dead worker had."""

import logging
import uuid
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

from patiencekit.model.errors import quote
from patiencekit.study.errors import StudyError
from patiencekit.study.trials.trial import Trial
from patiencekit.study.workers.batches import Finished, Item, Parcels, run_batch
from patiencekit.study.workers.processes import died_on

CONNECT_SECONDS = 10.0
_COUNT_EVERY_SECONDS = 2.0


class Cluster:
    def __init__(self, trials: Sequence[Trial], address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise StudyError(
                "a scheduler needs Dask. Install patiencekit with the cluster extra: "
                'pip install ".[cluster]"'
            ) from None
        self._dask: Any = distributed
        self._trials, self._parcels, self._address = trials, Parcels(trials), address
        self._running: dict[Any, list[Item]] = {}
        self._done: SimpleQueue[Any] = SimpleQueue()
        self._threads, self._counted = -1, -_COUNT_EVERY_SECONDS
        # In two steps, since a client that fails to start hangs the exit unless it is closed.
        self._client = object.__new__(self._dask.Client)
        try:
            self._client.__init__(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except BaseException as error:
            with suppress(Exception):
                self._client.close()
            if not isinstance(error, Exception):
                raise
            raise StudyError(
                f"no Dask scheduler answers at {quote(address)}: {error}. "
                "Its address looks like tcp://host:8786."
            ) from None

    @property
    def slots(self) -> int:
        """Counted again and again, since workers come and go."""
        if monotonic() - self._counted > _COUNT_EVERY_SECONDS:
            try:
                threads = sum(self._client.nthreads().values())
            except Exception as error:
                raise self._lost(error) from None
            if not threads and self._threads:
                logging.getLogger("patiencekit.study").warning(
                    "Waiting for a worker at %s", self._address
                )
            self._threads, self._counted = threads, monotonic()
        return 3 * max(self._threads, 1)

    def submit(self, items: list[Item]) -> None:
        # Bound by partial, as Dask would search plain arguments for its own keys.
        task = partial(run_batch, self._parcels.needed_for(items), items)
        try:
            future = self._client.submit(task, key=f"patiencekit-{uuid.uuid4().hex}")
        except Exception as error:
            raise self._lost(error) from None
        self._running[future] = items
        future.add_done_callback(self._done.put)

    def collect(self) -> Finished | None:
        try:
            future = self._done.get(timeout=0.1)
        except Empty:
            return None
        items = self._running.pop(future)
        try:
            reply = future.result(timeout=0.5 if future.status == "lost" else 60)
        except self._dask.KilledWorker:
            raise died_on(self._trials, items) from None
        except TimeoutError:
            # Its worker died with the answer, and no other has got to it yet.
            self.submit(items)
            return None
        except Exception as error:
            # The connection can break while an answer is fetched, before the client knows of it.
            cut_off = isinstance(error, OSError) and future.status != "error"
            if cut_off or future.cancelled() or self._client.status != "running":
                raise self._lost(error) from None
            raise StudyError(
                f"a Dask worker failed with {type(error).__name__}: {error}. "
                "Each needs the same patiencekit and plugins as this machine."
            ) from None
        finally:
            future.release()
        if isinstance(reply, Exception):
            raise reply
        finished: Finished = reply
        return finished

    def close(self) -> None:
        # With the scheduler gone, Dask logs a traceback for what has already been reported.
        log = logging.getLogger("distributed.client")
        was_disabled, log.disabled = log.disabled, True
        try:
            self._client.close()
        finally:
            log.disabled = was_disabled

    def _lost(self, error: Exception) -> StudyError:
        return StudyError(f"the scheduler at {quote(self._address)} is gone: {error}")
