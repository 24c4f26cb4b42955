"""The JSON Schema of the rule files that a catalog can read."""

from typing import Any

from patiencekit.game.catalog import Catalog, default_catalog
from patiencekit.plugins.vocabulary import SHIPPED_KEYS
from patiencekit.spec.writing.schema import file_schema


def schema(catalog: Catalog | None = None) -> dict[str, Any]:
    """A JSON Schema for editors, with the pile types and parts of the catalog's plugins."""
    catalog = catalog or default_catalog()
    whole = file_schema(catalog.registry)
    if contested := sorted(catalog._meanings.contests):
        whole["properties"][SHIPPED_KEYS] = {
            "description": "Keys that this game means as shipped, though a plugin has them too.",
            "type": ["array", "string"],
            "items": {"type": "string", "examples": contested},
        }
    return whole
