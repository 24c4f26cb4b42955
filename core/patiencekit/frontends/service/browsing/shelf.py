"""The variants on offer. Nothing that a client sends is ever taken as a path."""

from collections.abc import Iterable
from typing import cast

import patiencekit as pk
from patiencekit.frontends.service import requests
from patiencekit.frontends.service.browsing import messages
from patiencekit.frontends.service.refusals import Refusal, without_folders


class Shelf:
    def __init__(self, catalog: pk.Catalog, files: Iterable[str], rules_characters: int) -> None:
        self.catalog, self._rules_characters = catalog, rules_characters
        self._files: dict[str, str] = {}
        for path in files:
            id = catalog.load(path).id
            if self._files.setdefault(id, path) != path:
                raise pk.UnknownVariant(f'"{id}" is claimed by both {self._files[id]} and {path}')

    def load(self, name: str) -> pk.Variant:
        if name in self._files:
            return self.catalog.load(self._files[name])
        return self.catalog.load(name, paths=False)

    def from_text(self, text: str) -> pk.Variant:
        return self.catalog.from_text(self.bounded(text), paths=False)

    def asked_for(self, request: requests.OfVariant) -> pk.Variant:
        if request.rules is not None:
            return self.from_text(request.rules)
        return self.load(request.variant or "")

    def bounded(self, text: str) -> str:
        if len(text) > self._rules_characters:
            limit = self._rules_characters
            raise Refusal("over-limit", f"rules may have at most {limit} characters")
        return text

    def can_be_extended(self, variant: pk.Variant) -> bool:
        """Whether `extends` with its id would give these very rules."""
        try:
            return self.catalog.load(variant.id, paths=False).fingerprint == variant.fingerprint
        except pk.PatienceError:
            return False

    def summaries(self) -> list[pk.Summary]:
        """Every game on offer, by its id."""
        games = {game.id: game for game in self.catalog.summaries()}
        games |= {id: self._summary(id) for id in self._files}
        return [games[id] for id in sorted(games)]

    def collections(self) -> dict[str, list[str]]:
        """The catalog's, with the files among the user's own games."""
        found = {
            key: [id for id in ids if id not in self._files]
            for key, ids in self.catalog.collections().items()
        }
        return found | {"own": [*self._files, *found["own"]]}

    def _summary(self, id: str) -> pk.Summary:
        try:
            return pk.Summary.of(self.load(id))
        except pk.PatienceError as error:
            return pk.Summary(id, id, error=str(error))


def listed(game: pk.Summary) -> messages.Listed:
    return {
        "id": game.id,
        "name": game.name,
        "aliases": list(game.aliases),
        "family": game.family,
        "description": game.description,
        "error": game.error and without_folders(game.error),
        "winnability": winnability(game),
    }


def winnability(game: pk.Summary | pk.Variant) -> messages.Winnability | None:
    measured = game.winnability
    return cast(messages.Winnability, measured.to_dict()) if measured else None
