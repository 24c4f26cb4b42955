"""The main rules as a form, and changes to a rule file that keep its comments and its order."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import yaml

import patiencekit as pk
from patiencekit.frontends.service.refusals import Refusal
from patiencekit.frontends.service.workshop.form import messages


class _Setting(NamedTuple):
    label: str
    choices: tuple[str, ...] = ()
    """Beyond those that the rule files' schema lists."""


_RANKS = tuple(pk.rank_name(rank) for rank in range(1, 14))
_SETTINGS = {
    "tableau.count": _Setting("Tableau piles", tuple(map(str, range(1, 19)))),
    "tableau.build.direction": _Setting("Build direction"),
    "tableau.build.suit": _Setting("Build suit"),
    "tableau.build.wrap": _Setting("King and ace wrap"),
    "foundation.base": _Setting("Base rank", ("chosen", "dealt", *_RANKS)),
    "redeal.times": _Setting("Redeals", ("0", "1", "2", "3", "unlimited")),
}


def settings(variant: pk.Variant, schema: dict[str, Any]) -> list[messages.Setting]:
    rules = variant.to_dict(defaults=True)
    rules.setdefault("redeal", {"times": 0})
    if isinstance(rules.get("tableau"), dict):
        rules["tableau"]["count"] = sum(pile.startswith("t") for pile in variant.piles)
    found: list[messages.Setting] = []
    for key, setting in _SETTINGS.items():
        value: Any = rules
        for step in key.split("."):
            value = value.get(step) if isinstance(value, dict) else None
        shown = _word(value) if isinstance(value, str | int) else None
        choices = setting.choices or tuple(map(_word, _listed(schema, key.split(".")[-1])))
        choices += () if shown is None or shown in choices else (shown,)
        found.append({"key": key, "label": setting.label, "value": shown, "choices": [*choices]})
    return found


def _word(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _listed(schema: Any, key: str, within: bool = False) -> list[object]:
    """The values that the schema lists for the first property of this name."""
    if isinstance(schema, dict) and within and "enum" in schema:
        return list(schema["enum"])
    entries = schema.items() if isinstance(schema, dict) else ()
    for name, inner in enumerate(schema) if isinstance(schema, list) else entries:
        if found := _listed(inner, key, within or name == key):
            return found
    return []


def _plain(text: str) -> str:
    """With the white space that a rule file is read as having."""
    text = re.sub("[\ufeff\u200b]", "", text).replace("\t", "    ")
    return re.sub(r"[^\S\n]", " ", re.sub(r"\r\n?", "\n", text)).rstrip() + "\n"


def edited(text: str, key: str, value: str) -> str:
    """The text with one of the settings changed or added."""
    if key not in _SETTINGS:
        raise Refusal("bad-request", f"key: use one of {', '.join(_SETTINGS)}")
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]*", value):
        raise Refusal("bad-request", "value: use one of the setting's choices")
    text = _plain(text)
    return _set(text, _root(text), key.split("."), value)


def _root(text: str) -> yaml.MappingNode:
    try:
        root = yaml.compose(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        root = None
    if not isinstance(root, yaml.MappingNode):
        raise Refusal("bad-rules", "the form can change only a file that is plain, sound YAML")
    return root


def _entry(mapping: yaml.MappingNode, key: str) -> tuple[yaml.Node, yaml.Node] | None:
    named = (pair for pair in mapping.value if isinstance(pair[0], yaml.ScalarNode))
    # A rule file may name piles and redeals in the plural, and refuses both spellings together.
    spellings = (key, f"{key}s", f"{key}x")
    return next((pair for pair in named if pair[0].value.strip().lower() in spellings), None)


def _flow(path: Sequence[str], value: str) -> str:
    return f"{{{path[0]}: {_flow(path[1:], value)}}}" if path else value


def _set(text: str, mapping: yaml.MappingNode, path: Sequence[str], value: str) -> str:
    entry, written = _entry(mapping, path[0]), _flow(path[1:], value)
    if entry is None:
        return _added(text, mapping, f"{path[0]}: {written}")
    node = entry[1]
    if isinstance(node, yaml.MappingNode) and path[1:]:
        return _set(text, node, path[1:], value)
    if not isinstance(node, yaml.ScalarNode):
        raise Refusal("bad-rules", f"{path[0]} says more than the form can: change it in the text")
    start, end = node.start_mark.index, node.end_mark.index
    return text[:start] + (" " if start == end else "") + written + text[end:]


def _added(text: str, mapping: yaml.MappingNode, entry: str) -> str:
    if mapping.flow_style:
        at = mapping.value[-1][1].end_mark.index if mapping.value else mapping.end_mark.index - 1
        return text[:at] + (", " if mapping.value else "") + entry + text[at:]
    last: yaml.Node = mapping
    while isinstance(last, yaml.CollectionNode) and not last.flow_style:
        last = last.value[-1][1] if isinstance(last, yaml.MappingNode) else last.value[-1]
    at = text.index("\n", last.end_mark.index - 1) + 1
    return f"{text[:at]}{' ' * mapping.value[0][0].start_mark.column}{entry}\n{text[at:]}"
