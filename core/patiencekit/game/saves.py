"""The format of saved games."""

import json
from typing import TYPE_CHECKING, Any, NamedTuple

from patiencekit.model import limits
from patiencekit.model.errors import IllegalMove, PatienceError, SaveError, printable, quote
from patiencekit.model.text import SAVE_FORMAT, decode, exact_in_json, is_save, read_json, tidy

if TYPE_CHECKING:
    from patiencekit.game.catalog import Catalog
    from patiencekit.game.game import Game

VERSION = 1


class Save(NamedTuple):
    variant: str
    rules: dict[str, Any]
    deal: int | str | None
    layout: dict[str, Any] | None
    moves: list[str]
    undone: list[str]


def write(save: Save) -> str:
    if len(save.moves) + len(save.undone) > limits.SAVE_MOVES:
        raise SaveError(f"a save holds at most {limits.SAVE_MOVES} moves")
    fields = {key: value for key, value in save._asdict().items() if value is not None}
    if isinstance(save.deal, int):
        fields["deal"] = exact_in_json(save.deal)
    return json.dumps({"format": SAVE_FORMAT, "version": VERSION, **fields})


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
        raise SaveError(f"the save format version must be a bare whole number, such as {VERSION}.")
    if version != VERSION:
        advice = " It is from a newer patiencekit: upgrade to open it." * (version > VERSION)
        raise SaveError(f"save format version {quote(version)} is not {VERSION}.{advice}")
    save = Save(*map(({"undone": []} | data).get, Save._fields))
    for key, kind in (("variant", str), ("rules", dict), ("moves", list), ("undone", list)):
        if not isinstance(getattr(save, key), kind):
            raise SaveError(f'the save is damaged: "{key}" is missing or of the wrong type')
    if (save.deal is None) == (save.layout is None):
        raise SaveError('the save is damaged: it needs either "deal" or "layout"')
    if len(save.moves) + len(save.undone) > limits.SAVE_MOVES:
        raise SaveError(f"the save has more than {limits.SAVE_MOVES} moves")
    return save


def replay(save: Save, catalog: "Catalog") -> "Game":
    try:
        variant = catalog.from_data(save.rules, printable(save.variant, 255), paths=False)
        game = (
            variant.from_layout(save.layout or {}) if save.deal is None else variant.deal(save.deal)
        )
    except PatienceError as error:
        raise SaveError(f"the save cannot be opened: {error}") from error
    for number, move in enumerate((*save.moves, *save.undone), 1):
        try:
            game.play(move)
        except IllegalMove as error:
            raise SaveError(
                f"move {number} of the save, {quote(move)}, is not legal: {error}"
            ) from None
    for _ in save.undone:
        game.undo()
    return game
