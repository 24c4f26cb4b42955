"""From a save to its game."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from patiencekit.game.catalog import Catalog, default_catalog
from patiencekit.game.game import Game
from patiencekit.game.saves import Save
from patiencekit.model.errors import IllegalMove, PatienceError, SaveError, printable, quote
from patiencekit.plugins.vocabulary import SHIPPED_KEYS
from patiencekit.spec.reading.document import from_data


def reopen(save: Save, catalog: Catalog | None) -> Game:
    catalog = catalog or default_catalog()
    for key in save.plugin_keys:
        if not (isinstance(key, str) and key in catalog._meanings.third_party_keys):
            fault = f"its key {quote(key)} is that of a plugin which is not installed"
            raise SaveError(f"the save cannot be opened: {fault}")
    errors = []
    for rules in _readings(save, catalog):
        try:
            return _replayed(save, rules, catalog)
        except SaveError as error:
            errors.append(error)
    raise errors[0]


def _readings(save: Save, catalog: Catalog) -> Iterator[dict[str, Any]]:
    """The rules as they may have been meant, the likeliest first.

    A save says nothing of a key that was not contested when it was made. The plugin may have had
    the key to itself then, or may not have been installed.
    """
    shipped = sorted(key for key in catalog._meanings.contests if key not in save.plugin_keys)
    if not shipped:
        yield save.rules
        return
    with suppress(PatienceError):
        namesake = catalog._shipped(save.variant)._saved_rules
        if namesake | {SHIPPED_KEYS: None} == save.rules | {SHIPPED_KEYS: None}:
            yield namesake
    yield save.rules
    with suppress(PatienceError):
        if used := catalog._meanings.used(from_data(save.rules, "the save"), shipped):
            yield save.rules | {SHIPPED_KEYS: used}


def _replayed(save: Save, rules: dict[str, Any], catalog: Catalog) -> Game:
    try:
        variant = catalog.from_data(rules, printable(save.variant, 255), paths=False)
        if save.deal is None:
            game = variant.from_layout(save.layout or {})
        else:
            game = variant._deal(save.deal, evened=save.evened and variant._evened)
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
    game.data, game._account = save.data, list
    return game
