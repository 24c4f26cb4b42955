"""Where the compiled kernel is kept. The build hook reads this file too."""

import hashlib
from pathlib import Path


def compiled_folder() -> Path:
    """It is named after the sources, so that a stale build is never found and can hide no edit."""
    here = Path(__file__).resolve().parent
    digest = hashlib.sha256()
    for declarations in sorted(here.glob("*.pxd")):
        digest.update(declarations.read_bytes() + declarations.with_suffix(".py").read_bytes())
    return here / "compiled" / digest.hexdigest()[:16]
