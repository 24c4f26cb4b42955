"""The JSON Schema of the rule files that a catalog can read."""

from typing import Any

from patiencekit.game.catalog import Catalog, default_catalog
from patiencekit.spec.writing.schema import file_schema


def schema(catalog: Catalog | None = None) -> dict[str, Any]:
    """A JSON Schema for editors, with the pile types and parts of the catalog's plugins."""
    return file_schema((catalog or default_catalog()).registry)
