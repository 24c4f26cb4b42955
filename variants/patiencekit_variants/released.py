"""What the fingerprints of these games were first made from.

Stored studies are keyed by fingerprints. The first release digested each part's module, so that
text is the part's `revision` for as long as it plays the same. Never edit the files.
"""

from pathlib import Path


def first_revision(module: str) -> str:
    name = f"{module.rpartition('.')[2]}.txt"
    return (Path(__file__).parent / "revisions" / name).read_text(encoding="utf-8")
