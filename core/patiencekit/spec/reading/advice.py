"""What to write instead, for the mistakes that the nearest spelling does not mend."""

import re
from typing import Any

from patiencekit.model.errors import quote
from patiencekit.parts.fields import keyword
from patiencekit.parts.registry import Registry
from patiencekit.parts.section import Path
from patiencekit.spec.ability import GroupAbility
from patiencekit.spec.clauses import Build, Gate
from patiencekit.spec.group import Group
from patiencekit.spec.reading.document import Document
from patiencekit.spec.reading.reader import add_colon

_REDEALS = "Redeals have a key of their own at the top, as in redeal: {times: 2}."
_OTHER_WORDS = {
    **dict.fromkeys(("piles", "columns", "number"), 'For how many piles, write "count".'),
    **dict.fromkeys(("cards", "size"), 'For the cards dealt to each pile, write "deal".'),
    **dict.fromkeys(("empty", "fill"), 'For what may go to an empty pile, write "spaces".'),
    **dict.fromkeys(("redeal", "redeals", "passes"), _REDEALS),
}
"""Words that people try as keys of a group."""
_OTHER_TOP_WORDS = {
    "decks": "For two decks, write deck: {copies: 2}.",
    **dict.fromkeys(("score", "scoring", "points"), "For a score, write counters: {score: 0}."),
}
_OTHER_ACTION_WORDS = dict.fromkeys(("uses", "limit", "count"), 'For how often, write "times".')
_COUNTS = {"deck": "copies", "redeal": "times"}
"""The key that a bare number is meant for, where that is not `count`."""


def advised(document: Document, registry: Registry, path: Path, text: str) -> str:
    keys = [step for step in path if isinstance(step, str)]
    if not keys:
        return text
    in_group = keys[0] in registry.pile_types
    fault, unknown, _ = text.partition(" is not a key here.")
    if unknown:
        advice = _for_key(keys, registry, indented=bool(document.problem(path, "").line))
        return f"{fault}{unknown} {advice}" if advice else text
    value = _written(document.data, path)
    typed = str(value) if _is_short(value) else ""
    key, _, rest = typed.partition(" ")
    if text.startswith("this needs keys") and rest and key in _keys_below(keys, registry):
        return add_colon(key, rest)
    if text.startswith("this needs keys") and ":" not in typed:
        return f"{text} {_for_mapping(keys, in_group, typed)}".strip()
    no_card = keys[-1] in ("spaces", "takes") and " is not a rank, a suit or a card." in text
    if no_card and _names_piles(document, registry, keyword(typed)):
        return f"{quote(typed)} names piles. For cards from there, write {{from: {typed}}}."
    if keys[-1] == "pick" and _names_piles(document, registry, keyword(typed)):
        return f"{text} For a pile from there, write pick: 1 and from: {typed}."
    if " is not a whole number." in text and (bound := re.fullmatch("([<>])= *(-?[0-9]+)", typed)):
        end = "least" if bound[1] == ">" else "most"
        return f"{text} For a range, write {{{end}: {bound[2]}}}."
    if text.startswith("this needs names") and keys[-1] in ("add", "set", "counter") and typed:
        return f"{text} Name the counter, as in {keys[-1]}: {{score: {typed}}}."
    if keys[-1] in ("move", "play") and text.startswith('"from" is not a way to name piles'):
        return f"this step has the piles after its own key, as in {{{keys[-1]}: waste, to: t1}}."
    several = re.fullmatch(r"[0-9]+([, ]+[0-9]+)+", typed)
    if several and keys[-1] in ("deal", "face-down", "capacity", "draw"):
        return f"{text} A list needs brackets: [{', '.join(re.findall('[0-9]+', typed))}]."
    return text


def _names_piles(document: Document, registry: Registry, name: str) -> bool:
    named = (path for path in document.places if path[1:] and path[-1] == "name")
    groups = {keyword(document.value(path)) for path in named}
    return name in {*groups, *registry.pile_types} or bool(re.fullmatch("[tfrcsw][0-9]+", name))


def _keys_below(keys: list[str], registry: Registry) -> set[str]:
    if keys[-1] in ("build", "run", "pairs"):
        return {*Build.own_keys(), *Build.open_keys(registry)}
    in_group = keys[-1] in registry.pile_types
    return {*Group.own_keys(), *Group.open_keys(registry)} if in_group else set()


def _for_key(keys: list[str], registry: Registry, *, indented: bool) -> str:
    """A rightly spelt key that is refused has most likely lost its indent."""
    key, in_group, abilities = keys[-1], keys[0] in registry.pile_types, registry.of(GroupAbility)
    if len(keys) == 1 and key in (*Group.own_keys(), *abilities):
        owner = abilities.get(key, GroupAbility).kinds[0]
        mend = "indent it" if indented else f"write {owner}.{key}"
        return f"It belongs under a group of piles such as {owner}: {mend}."
    if len(keys) == 1 and key in _OTHER_TOP_WORDS:
        return _OTHER_TOP_WORDS[key]
    if keys[0] == "actions" and len(keys) == 3 and key in _OTHER_ACTION_WORDS:
        return _OTHER_ACTION_WORDS[key]
    if key in Build.own_keys() and "build" not in keys and "run" not in keys:
        return f"It belongs under build, as in build: {{{key}: ...}}."
    if not in_group or len(keys) != 2:
        return ""
    if key not in _OTHER_WORDS and key in Gate.open_keys(registry):
        return f"It belongs under takes or spaces, as in takes: {{{key}: ...}}."
    return _OTHER_WORDS.get(key, "")


def _for_mapping(keys: list[str], in_group: bool, typed: str) -> str:
    key = keys[-1]
    if key in ("build", "run"):
        return f"Write one such as {key}: {{direction: down, suit: alternate}}."
    counts = typed.isdecimal() or (key, typed) == ("redeal", "unlimited")
    if len(keys) == 1 and counts and key not in ("stock", "waste") and (in_group or key in _COUNTS):
        return f"Write {key}: {{{_COUNTS.get(key, 'count')}: {typed}}}."
    return ""


def _is_short(value: Any) -> bool:
    return len(value) < 60 if isinstance(value, str) else type(value) is int and 0 <= value < 10**9


def _written(data: Any, path: Path) -> Any:
    try:
        for step in path:
            data = data[step] if isinstance(data, dict | list) else None  # type: ignore[index]
    except (LookupError, TypeError):
        return None
    return data
