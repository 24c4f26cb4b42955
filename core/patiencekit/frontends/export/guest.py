"""What runs in the browser: the Service over a site's games."""

import json
import pickle
import warnings
from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import patiencekit as pk
from patiencekit.frontends.service import InPlace, Limits, Refusal, Service, requests

GAMES = "patiencekit-games"
SUMMARIES = f"{GAMES}/summaries.pickle"
"""Made by the export, since reading hundreds of rule files would keep a visitor waiting."""
_LIMITS = Limits(search_memory=256, measurements=0)


class _SiteCatalog(pk.Catalog):
    """It offers the site's games alone, though rules may still extend any shipped one."""

    def __init__(self, packages: Path) -> None:
        super().__init__(folders=packages / GAMES)
        self._offered: list[pk.Summary] = pickle.loads((packages / SUMMARIES).read_bytes())

    def summaries(self) -> list[pk.Summary]:
        return self._offered

    def load(
        self, name: str | PathLike[str] | Mapping[str, Any], *, paths: bool = True
    ) -> pk.Variant:
        by_id = (game for game in self._offered if game.id == name)
        by_name = (game for game in self._offered if _bare(name) in _names(game))
        if game := next(by_id, None) or next(by_name, None):
            return super().load(game.id, paths=False)
        raise pk.UnknownVariant(f'this site has no game "{pk.printable(str(name))}"')


def _names(game: pk.Summary) -> list[str]:
    return [_bare(name) for name in (game.id, game.name, *game.aliases)]


def _bare(name: object) -> str:
    return "".join(filter(str.isalnum, pk.word(str(name))))


class Guest:
    def __init__(self, packages: str) -> None:
        warnings.simplefilter("ignore", pk.SlowSolverWarning)
        self._service = Service(_SiteCatalog(Path(packages)), limits=_LIMITS, runner=InPlace())

    def answer(self, name: str, fields: str, cancelled: Callable[[], bool]) -> str:
        """From a request's JSON to its reply's, as over HTTP."""
        try:
            if len(body := fields.encode()) > _LIMITS.body_bytes:
                raise requests.too_large(_LIMITS.body_bytes)
            reply = self._service.answer(name, requests.parse(body), abandoned=cancelled)
        except Refusal as refusal:
            reply = {"error": refusal.to_dict()}
        return json.dumps(reply)
