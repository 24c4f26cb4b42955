"""From a save to its game."""

from patiencekit.game.catalog import Catalog, default_catalog
from patiencekit.game.game import Game
from patiencekit.game.saves import Save
from patiencekit.model.errors import IllegalMove, PatienceError, SaveError, printable, quote


def reopen(save: Save, catalog: Catalog | None) -> Game:
    try:
        variant = (catalog or default_catalog()).from_data(
            save.rules, printable(save.variant, 255), paths=False
        )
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
