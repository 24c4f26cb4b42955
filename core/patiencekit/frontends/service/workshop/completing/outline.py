"""What the JSON Schema of rule files allows at a path."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import getitem
from typing import Any

from patiencekit.frontends.service.workshop.completing.cursor import Path

Schema = dict[str, Any]
_OFF_OR_ON = {"none", "false", "true"}


class Outline:
    def __init__(self, schema: Schema, pile_types: Iterable[str]) -> None:
        self._root, self._pile_types = schema, list(pile_types)

    def at(self, path: Path) -> list[Schema]:
        """Every form that the value at a path may take, the most general first."""
        forms = self._forms([self._root])
        for step in path:
            forms = self._forms(inner for form in forms for inner in _below(form, step))
        return forms

    def keys(self, path: Path) -> list[str]:
        return list(dict.fromkeys(k for form in self.at(path) for k in form.get("properties", ())))

    def values(self, path: Path) -> list[str]:
        forms = self.at(path)
        # The schema takes any word for piles, since a group may have a name of its own.
        names_piles = any(form.get("$ref") == "#/definitions/piles" for form in forms)
        found = dict.fromkeys(self._pile_types if names_piles else ())
        found |= dict.fromkeys(_word(value) for form in forms for value in _values(form))
        # `false` is only another way to write `none`, unless it is one half of a flag.
        if "none" in found and "true" not in found:
            found.pop("false", None)
        return sorted((word for word in found if word != "null"), key=lambda word: word == "none")

    def help(self, path: Path) -> str:
        described = (form["description"] for form in self.at(path) if "description" in form)
        return next(described, self.help(path[:-1]) if path and path[-1] is None else "")

    def wants_keys(self, path: Path) -> bool:
        """Whether a mapping is all that can be written there, bar turning the rule off or on."""
        scalar = any(form.get("type") in ("integer", "string") for form in self.at(path))
        return bool(self.keys(path)) and not scalar and set(self.values(path)) <= _OFF_OR_ON

    def _forms(self, schemas: Iterable[Any]) -> list[Schema]:
        found: dict[int, Schema] = {}

        def add(schema: Any) -> None:
            if isinstance(schema, dict) and id(schema) not in found:
                found[id(schema)] = schema
                if "$ref" in schema:
                    add(reduce(getitem, schema["$ref"].split("/")[1:], self._root))
                for key in ("anyOf", "oneOf", "allOf"):
                    for choice in schema.get(key, ()):
                        add(choice)

        for schema in schemas:
            add(schema)
        return list(found.values())


def _below(form: Schema, step: str | None) -> Iterator[Any]:
    if step is None:
        yield form.get("items")
    elif step in form.get("properties", ()):
        yield form["properties"][step]
    else:
        patterns = form.get("patternProperties", {})
        yield from (inner for pattern, inner in patterns.items() if re.search(pattern, step))
        yield form.get("additionalProperties")


def _values(form: Schema) -> Iterator[object]:
    yield from form.get("enum", ())
    yield from form.get("examples", ())
    if "const" in form:
        yield form["const"]
    if form.get("type") == "boolean":
        yield from (True, False)


def _word(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)
