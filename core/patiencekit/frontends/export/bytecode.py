"""Runs in the browser. Most of a first start goes on compiling, so later ones get the bytecode."""

import gzip
import io
import os
import py_compile
import sys
import tempfile
import zipfile
from pathlib import Path

from patiencekit.frontends.export.bundle import bundle, files_in

_UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH


def of_stdlib() -> bytes:
    """The standard library's archive, with the bytecode of each module that has been imported."""
    original = Path(os.__file__).parent
    files = {Path(getattr(module, "__file__", None) or "") for module in [*sys.modules.values()]}
    packed = io.BytesIO(original.read_bytes())
    with zipfile.ZipFile(packed, "a") as archive, tempfile.TemporaryDirectory() as folder:
        for file in files:
            if file.is_relative_to(original) and file.suffix == ".py":
                name = str(file.relative_to(original))
                source = archive.extract(name, folder)
                py_compile.compile(source, f"{source}c", str(file), invalidation_mode=_UNCHECKED)
                archive.write(f"{source}c", f"{name}c")
    return packed.getvalue()


def of_packages(folder: str) -> bytes:
    """The packages' bundle, with the bytecode that importing them has left there."""
    files = {path: file.read_bytes() for path, file in files_in(Path(folder), bytecode=True)}
    return gzip.compress(bundle(files), compresslevel=0)
