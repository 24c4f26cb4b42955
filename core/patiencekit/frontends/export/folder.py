"""Writes a site into a folder that may hold an earlier export, and files of the user's own."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

import patiencekit as pk
from patiencekit.frontends.export.bundle import files_in
from patiencekit.frontends.export.errors import ExportError

_RECORD = ".patiencekit-export.json"
"""The digest of each file that an export wrote, which the next one is free to replace."""


def write(folder: Path, files: Mapping[str, bytes], *, force: bool) -> None:
    ours = _written_before(folder)
    for path, data in files.items():
        file = folder / path
        if file.exists() and path not in ours and not force and file.read_bytes() != data:
            raise ExportError(
                f"{file} is yours, or was changed after an export. Use --force to overwrite it"
            )
    # Both exports are on record meanwhile, so that one which is cut short can be run again.
    digests = {path: _digest(data) for path, data in files.items()}
    folder.mkdir(parents=True, exist_ok=True)
    _record(folder, [*ours.items(), *digests.items()])
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    for path in ours.keys() - files.keys():
        (folder / path).unlink()
    _record(folder, [*digests.items()])


def _written_before(folder: Path) -> dict[str, str]:
    """The digest of each file that is still as an export left it."""
    try:
        record = {(path, digest) for path, digest in json.loads((folder / _RECORD).read_bytes())}
    except (OSError, ValueError, TypeError):
        return {}
    paths = {path for path, _ in record}
    found = ((p, _digest(file.read_bytes())) for p, file in files_in(folder) if p in paths)
    return dict(record.intersection(found))


def _record(folder: Path, digests: list[tuple[str, str]]) -> None:
    pk.write_text(folder / _RECORD, json.dumps(digests), overwrite=True)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
