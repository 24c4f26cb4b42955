"""The format of saved games."""

import json
from typing import Any, NamedTuple

from patiencekit.model import limits
from patiencekit.model.errors import SaveError, quote
from patiencekit.model.text import SAVE_FORMAT, decode, exact_in_json, is_save, read_json, tidy

VERSION = 2
"""Version 2 says that the deal is evened. Every other save is still written as version 1."""


class Save(NamedTuple):
    variant: str
    rules: dict[str, Any]
    deal: int | str | None
    layout: dict[str, Any] | None
    moves: list[str]
    undone: list[str]
    data: dict[str, Any]
    evened: bool
    plugin_keys: list[str]
    """The keys in `rules` that are a plugin's although patiencekit has them too."""


def write(save: Save) -> str:
    if len(save.moves) + len(save.undone) > limits.SAVE_MOVES:
        raise SaveError(f"a save holds at most {limits.SAVE_MOVES} moves")
    fields = {key: value for key, value in save._asdict().items() if value is not None}
    if isinstance(save.deal, int):
        fields["deal"] = exact_in_json(save.deal)
    version = VERSION if fields.pop("evened") else 1
    if _checked(fields.pop("data")):
        fields["data"] = save.data
    if not save.plugin_keys:
        del fields["plugin_keys"]
    text = json.dumps({"format": SAVE_FORMAT, "version": version, **fields})
    if len(text) >= limits.SAVE_BYTES:
        raise SaveError(f"the save would be larger than {limits.SAVE_BYTES // 1024} KiB")
    return text


def _checked(data: object) -> object:
    """An application's data must come back from the save as it went in."""
    try:
        same = isinstance(data, dict) and read_json(json.dumps(data, allow_nan=False)) == data
    except (TypeError, ValueError, RecursionError) as error:
        raise SaveError(f"the game's data cannot be saved as JSON: {error}") from None
    if not same:
        raise SaveError("the game's data must be a dict of JSON values: text keys, and no tuples")
    return data


def read(text: str | bytes) -> Save:
    if len(text) > limits.SAVE_BYTES:
        raise SaveError(f"the save is larger than {limits.SAVE_BYTES // 1024} KiB")
    try:
        data = read_json(decode(text) if isinstance(text, bytes) else tidy(text))
    except ValueError as error:
        raise SaveError(f"this is not a save: {error}") from None
    if not is_save(data):
        raise SaveError(f'this is not a save: it lacks "format": "{SAVE_FORMAT}"')
    version = data.get("version")
    if type(version) is not int:
        raise SaveError("the save format version must be a bare whole number, such as 1.")
    if not 1 <= version <= VERSION:
        advice = " It is from a newer patiencekit: upgrade to open it." * (version > VERSION)
        raise SaveError(f"save format version {quote(version)} is not 1 or {VERSION}.{advice}")
    optional: dict[str, Any] = {"undone": [], "data": {}, "plugin_keys": []}
    save = Save(*map((optional | data | {"evened": version > 1}).get, Save._fields))
    kinds: dict[str, type] = {"variant": str, "rules": dict, "moves": list}
    kinds |= {key: type(default) for key, default in optional.items()}
    for key, kind in kinds.items():
        if not isinstance(getattr(save, key), kind):
            raise SaveError(f'the save is damaged: "{key}" is missing or of the wrong type')
    if (save.deal is None) == (save.layout is None):
        raise SaveError('the save is damaged: it needs either "deal" or "layout"')
    if len(save.moves) + len(save.undone) > limits.SAVE_MOVES:
        raise SaveError(f"the save has more than {limits.SAVE_MOVES} moves")
    return save
