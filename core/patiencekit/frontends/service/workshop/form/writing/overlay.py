"""Which keys a file must set or drop to go from one set of rules to another."""

from typing import Any

from patiencekit.frontends.service.workshop.form.rules import Path, Rules, are_like_groups, defaults
from patiencekit.frontends.service.workshop.form.writing.text import RuleText


def write_differences(text: RuleText, old: Rules, new: Rules, parent: Rules | None) -> None:
    """Touch only the values that differ. One that the file would have anyway is taken out."""
    inherited = parent.data if parent else {"deck": defaults()["deck"]}
    for key in new.data | old.data:
        values = old.data.get(key), new.data.get(key)
        _write(text, (key,), *values, inherited.get(key), defaults().get(key))


def write_whole_keys(text: RuleText, old: Rules, new: Rules, parent: Rules | None) -> None:
    """For a top-level key that is spelt, here or in the parent, in a way that does not merge."""
    for key, value in (dict.fromkeys(old.data) | new.data).items():
        if value != old.data.get(key):
            inherited = parent.data.get(key) if parent else None
            text.set((key,), _stated(value, inherited, defaults().get(key), whole=True))


def _write(text: RuleText, path: Path, old: Any, new: Any, inherited: Any, usual: Any) -> None:
    """`inherited` is what holds if the file leaves the key out. None stands for no value."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and not text.has_list(path):
        under = inherited if isinstance(inherited, dict) else usual
        for key in new | old:
            _write(text, (*path, key), *(_at(data, key) for data in (old, new, under, usual)))
        # A bare word, such as a condition, had to be repeated only while keys stood beside it.
        for key in new if new == inherited else ():
            if new[key] == {} and not text.has_comment((*path, key)):
                text.remove((*path, key))
        if isinstance(inherited, dict) and text.is_empty(path) and not text.has_comment(path):
            text.remove(path)
    elif new == inherited and (new is None or not text.has_comment(path)):
        text.remove(path)
    elif len(path) == 1 and are_like_groups(old, new) and text.has_list(path):
        for place, pair in enumerate(zip(old, new, strict=True)):
            _write(text, (*path, place), *pair, None, usual)
    else:
        text.set(path, _stated(new, inherited, usual, whole=False))


def _stated(value: Any, inherited: Any, usual: Any, *, whole: bool) -> Any:
    """Without the keys that would have their values anyway. `whole` counts on nothing merging."""
    if isinstance(value, list):
        return [_stated(entry, None, usual, whole=whole) for entry in value]
    if not isinstance(value, dict):
        return "none" if value is None else value
    under = inherited if isinstance(inherited, dict) else usual
    dropped = [key for key in under if key not in value] if isinstance(under, dict) else []
    return {
        key: _stated(inner, _at(under, key), _at(usual, key), whole=whole)
        for key, inner in (value | dict.fromkeys(dropped)).items()
        if inner != _at(under, key) or (whole and inner != _at(usual, key))
    }


def _at(data: Any, key: str) -> Any:
    return data.get(key) if isinstance(data, dict) else None
