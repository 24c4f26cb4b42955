"""Rule files in JSON."""

from patiencekit.spec.document import Document
from patiencekit.spec.reader import read_yaml


def read_json(text: str, source: str) -> Document:
    return read_yaml(text, source)
