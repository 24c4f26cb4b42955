"""Many files as one: a line of JSON with their sizes, and then their bytes.

The worker writes these out from JavaScript, since Python is slow there to unpack a tar or a zip.
"""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path


def bundle(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes, so that a visitor keeps what has not changed."""
    paths = sorted(files)
    sizes = json.dumps([(path, len(files[path])) for path in paths])
    return b"".join([sizes.encode(), b"\n", *(files[path] for path in paths)])


def files_in(folder: Path, *, bytecode: bool = False) -> Iterator[tuple[str, Path]]:
    """Each file that is not hidden, with its path within the folder."""
    for file in sorted(folder.rglob("*")):
        parts = file.relative_to(folder).parts
        hidden = any(part[0] == "." or (part == "__pycache__" and not bytecode) for part in parts)
        if file.is_file() and not hidden:
            yield "/".join(parts), file
