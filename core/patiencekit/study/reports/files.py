"""The files that a study writes. Each appears whole at the end, or not at all."""

import csv
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from patiencekit.game.files import FilePath
from patiencekit.study.errors import StudyError
from patiencekit.study.planning.design import Design
from patiencekit.study.trials.trial import WINNABLE
from patiencekit.study.workers.dispatcher import Columns


class Draft:
    """A file in the making. It has no name until `publish`, so a killed study leaves nothing."""

    def __init__(self, path: FilePath, overwrite: bool) -> None:
        self._name, self._overwrite = os.fspath(path), overwrite
        with self.explained():
            self._target = Path(os.path.realpath(os.path.expanduser(path)))
            self._is_device = os.path.exists(path) and not os.path.isfile(path)
            if self._target.is_dir():
                raise IsADirectoryError(21, "it is a folder")
            self._check_free()
            folder = None if self._is_device else self._target.parent
            self.file = tempfile.TemporaryFile("w+", encoding="utf-8", newline="", dir=folder)  # noqa: SIM115

    def publish(self) -> None:
        with self.explained():
            self.file.seek(0)
            if self._is_device:
                self._copy_to(Path(self._name))
                return
            with tempfile.TemporaryDirectory(dir=self._target.parent, prefix=".patience-") as room:
                whole = Path(room, "draft")
                self._copy_to(whole)
                self._check_free()
                whole.replace(self._target)

    def close(self) -> None:
        with suppress(OSError):  # On a full disk, closing fails to write what is being thrown away.
            self.file.close()

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except StudyError:
            raise
        except (OSError, ValueError) as error:
            why = getattr(error, "strerror", None) or error
            raise StudyError(f"{self._name}: the file cannot be written: {why}.") from None

    def _copy_to(self, path: Path) -> None:
        with path.open("w", encoding="utf-8", newline="") as copy:
            shutil.copyfileobj(self.file, copy)
            copy.flush()
            if not self._is_device:
                os.fsync(copy.fileno())

    def _check_free(self) -> None:
        if self._target.is_file() and not self._overwrite:
            raise StudyError(
                f"{self._name} exists. Name another file, or replace it with --force "
                "(overwrite=True in Python)."
            )


class Sheet:
    """A CSV with a row for each deal, written as the deals come in."""

    def __init__(self, draft: Draft, design: Design) -> None:
        self._draft, self._writer = draft, csv.writer(draft.file)
        self._cells: list[tuple[int, str]] = []
        titles = ["deal"]
        for number, entrant in enumerate(design.entrants):
            cells = {name: (design.solves[number], name) for name in ("verdict", "moves", "states")}
            for kind, place in zip(design.players, design.plays[number], strict=True):
                cells[f"player {kind.key}"] = place, "verdict"
            if (openings := design.openings[number]) is not None:
                cells["bases"] = openings, "bases"
            titles += [f"{entrant.id} {name}" for name in cells]
            self._cells += cells.values()
        for game, place in list(design.between.items())[1:-1]:
            assert design.lattice is not None
            titles.append(f"{design.lattice.variant(game).id} verdict")
            self._cells.append((place, "verdict"))
        with draft.explained():
            self._writer.writerow(map(_as_text, titles))

    def add(self, deals: range, columns: Columns) -> None:
        with self._draft.explained():
            for row, deal in enumerate(deals):
                values = [
                    getattr(columns[place][row], name)
                    if name != "moves" or columns[place][row].verdict == WINNABLE
                    else ""
                    for place, name in self._cells
                ]
                self._writer.writerow([deal, *values])


def _as_text(title: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    title = "".join(c if c.isprintable() and c != ";" else " " for c in title).strip()
    return f"'{title}" if title.startswith(("=", "+", "-", "@")) else title
