"""A designer's text for other rules, with as much of it kept as can be."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import reduce
from textwrap import indent
from typing import Any

import yaml

import patiencekit as pk


def gives(catalog: pk.Catalog, text: str, variant: pk.Variant) -> bool:
    """Whether the text, read with this catalog, plays exactly as the variant does."""
    try:
        return catalog.from_text(text, paths=False).fingerprint == variant.fingerprint
    except pk.PatienceError:
        return False


def standing_alone(text: str, variant: pk.Variant) -> str:
    """All the rules, and below them the text as a comment, so that its own comments are kept."""
    typed = "".join(f"# {line}".rstrip() + "\n" for line in text.splitlines())
    return f"{variant.to_yaml()}\n# These rules were written out from:\n#\n{typed}"


def with_changes(text: str, variant: pk.Variant, changes: Mapping[str, Any]) -> str:
    """Text for `variant.with_rules(changes)`, where `text` gives the variant."""
    changed = variant.with_rules(changes)
    rules, tops = changed.to_dict(), [key.split(".")[0] for key in changes]
    # A file cannot name one entry of an inherited list, so then it restates the whole key.
    for values in (changes, {top: rules.get(top, "none") for top in tops}):
        with suppress(yaml.YAMLError):
            edited = text
            for key, value in values.items():
                edited = _set(edited, yaml.compose(edited, yaml.BaseLoader), key.split("."), value)
            if gives(variant.catalog, edited, changed):
                return edited
    return standing_alone(text, changed)


def _set(text: str, mapping: yaml.Node | None, path: Sequence[str], value: Any) -> str:
    if not isinstance(mapping, yaml.MappingNode):
        return text
    for key, node in mapping.value:
        if pk.word(str(key.value)) in (path[0], f"{path[0]}s"):
            if path[1:] and isinstance(node, yaml.MappingNode):
                return _set(text, node, path[1:], value)
            written = _flow([_nested(path[1:], value)])
            return f"{text[: key.end_mark.index]}: {written}{text[_end(node) :]}"
    if mapping.flow_style:
        at = _end(mapping.value[-1][1]) if mapping.value else mapping.end_mark.index - 1
        return text[:at] + ", " * bool(mapping.value) + _flow(_nested(path, value)) + text[at:]
    text = text.removesuffix("\n") + "\n"
    at = text.index("\n", _end(mapping) - 1) + 1
    keys = "".join(f"\n{'  ' * depth}{key}:" for depth, key in enumerate(path))
    entry = indent(f"{keys[1:]} {_flow([value])}\n", " " * mapping.start_mark.column)
    return text[:at] + entry + text[at:]


def _nested(path: Sequence[str], value: Any) -> Any:
    return reduce(lambda inner, key: {key: inner}, reversed(path), value)


def _flow(collection: Any) -> str:
    """What stands between its brackets, on one line."""
    written: str = yaml.safe_dump(collection, default_flow_style=True, sort_keys=False, width=10**6)
    return written.strip()[1:-1]


def _end(node: yaml.Node) -> int:
    """Where its last value ends. A block's own end lies past the comments that follow it."""
    while isinstance(node, yaml.CollectionNode) and node.value and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return int(node.end_mark.index)
