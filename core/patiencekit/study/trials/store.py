"""Answers kept in SQLite, so that no deal is searched twice."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from time import monotonic

from patiencekit.game.files import FilePath
from patiencekit.study.errors import StudyError
from patiencekit.study.trials.trial import UNKNOWN, Answer

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"PKst")
FLUSH_SECONDS = 0.5

_TABLE = """CREATE TABLE results (
    fingerprint TEXT NOT NULL,
    question TEXT NOT NULL,
    deal INTEGER NOT NULL,
    max_states INTEGER NOT NULL,
    verdict TEXT NOT NULL,
    moves INTEGER NOT NULL,
    states INTEGER NOT NULL,
    bases TEXT NOT NULL,
    PRIMARY KEY (fingerprint, question, deal, max_states)
) WITHOUT ROWID"""

# A verdict serves any limit under which the search would have reached it. One that needed more
# states is passed over, so that a command's figures do not depend on what was run before it.
_READ = """SELECT deal, verdict, moves, states, bases FROM results
WHERE fingerprint = :fingerprint AND question = :question AND deal BETWEEN :first AND :last
AND (max_states = :limit OR verdict != :unknown AND (max_states < :limit OR states < :limit))
ORDER BY max_states = :limit, max_states"""

Key = tuple[str, str, int]
"""The rules' fingerprint, the question and the state limit."""


class ResultStore:
    def __init__(self, path: FilePath) -> None:
        self._path = os.fspath(path)
        self._unsaved: list[tuple[object, ...]] = []
        self._saved_at = monotonic()
        if not self._path or "\0" in self._path:
            raise StudyError("a store needs the name of a file, such as study.db.")
        file = Path(self._path).expanduser().absolute()
        if not os.path.isdir(file.parent):
            raise StudyError(f"{self._path}: the folder {file.parent} does not exist.")
        if os.path.exists(file) and not os.path.isfile(file):
            raise StudyError(f"{self._path}: a store must be an ordinary file.")
        # Merely opening a database can change it, so a stranger is first looked at read-only.
        with (
            suppress(sqlite3.Error),
            closing(sqlite3.connect(f"{file.as_uri()}?mode=ro&immutable=1", uri=True)) as glance,
        ):
            self._is_ours(glance)
        with self._explained("opened"):
            self._db = sqlite3.connect(file, timeout=60, isolation_level=None)
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def read(self, key: Key, deals: range) -> dict[int, Answer]:
        fingerprint, question, limit = key
        values = {"fingerprint": fingerprint, "question": question, "limit": limit}
        values |= {"first": deals[0], "last": deals[-1], "unknown": UNKNOWN}
        with self._explained("read"):
            return {deal: Answer(*rest) for deal, *rest in self._db.execute(_READ, values)}

    def add(self, key: Key, deal: int, answer: Answer) -> None:
        fingerprint, question, limit = key
        self._unsaved.append((fingerprint, question, deal, limit, *answer[:4]))

    def flush_if_due(self) -> None:
        if monotonic() - self._saved_at >= FLUSH_SECONDS:
            self._flush()

    def close(self) -> None:
        with closing(self._db):
            self._flush()

    def _flush(self) -> None:
        if self._unsaved:
            with self._explained("written"), self._db:
                self._db.execute("BEGIN IMMEDIATE")
                self._db.executemany(
                    "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", self._unsaved
                )
            self._unsaved.clear()
        self._saved_at = monotonic()

    def _prepare(self) -> None:
        with self._db:
            self._db.execute("BEGIN")
            if self._is_ours(self._db):
                return
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            if not self._is_ours(self._db):  # Another study may have got there first.
                self._db.execute(_TABLE)
                self._db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                self._db.execute(f"PRAGMA user_version = {FORMAT}")

    def _is_ours(self, db: sqlite3.Connection) -> bool:
        """True for a store, and False for an empty database. Anything else is refused."""
        (application,) = db.execute("PRAGMA application_id").fetchone()
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if application == APPLICATION_ID and version > FORMAT:
            raise StudyError(
                f"{self._path}: this store has format {version}, and this patiencekit reads up to "
                f"format {FORMAT}. Upgrade patiencekit, or name another file."
            )
        if application == APPLICATION_ID:
            return True
        if application or version or db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StudyError(f"{self._path}: this is another program's database, not a store.")
        return False

    @contextmanager
    def _explained(self, verb: str) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            advice = " What it held is safe: once there is room, the same study goes on."
            full = getattr(error, "sqlite_errorname", "").startswith(
                ("SQLITE_FULL", "SQLITE_IOERR")
            )
            raise StudyError(
                f"{self._path}: the store cannot be {verb}: {error}.{advice * full}"
            ) from None
