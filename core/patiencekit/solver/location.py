"""Where the kernel's sources and its compiled form are kept. The build hook reads this file too."""

import hashlib
import sys
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path

SOLVER = Path(__file__).resolve().parent
EXTENSION = "patiencekit.solver._compiled"


def kernel_sources() -> dict[str, Path]:
    """The file of each kernel module, by the module's name."""
    files = sorted(types.with_suffix("") for types in SOLVER.rglob("*.pxd"))
    above = len(SOLVER.parents[1].parts)
    return {".".join(file.parts[above:]): file.with_suffix(".py") for file in files}


def compiled_folder(sources: dict[str, Path]) -> Path:
    """It is named after the sources, so that a stale build is never found and can hide no edit."""
    digest = hashlib.sha256()
    for source in sources.values():
        digest.update(source.with_suffix(".pxd").read_bytes() + source.read_bytes())
    return SOLVER / "compiled" / digest.hexdigest()[:16]


@cache
def use_compiled_kernel() -> None:
    """If these very sources have been compiled, let the extension stand for each of them.

    Each package of the kernel calls this, so that programs which never solve do not wait for it.
    """
    sources = kernel_sources()
    spec = PathFinder.find_spec(EXTENSION, [str(compiled_folder(sources))])
    if spec and spec.loader:
        extension = module_from_spec(spec)
        spec.loader.exec_module(extension)
        sys.modules.update(dict.fromkeys([EXTENSION, *sources], extension))
