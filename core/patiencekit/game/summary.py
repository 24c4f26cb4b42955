"""What a list of games shows, read from a rule file without building the game."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from patiencekit.game.atlas import Winnability
from patiencekit.game.variant import Variant
from patiencekit.plugins.builtin import patiencekit_rule_folders
from patiencekit.spec.reading.reader import read_plain
from patiencekit.spec.spec import DeckSpec

# A top-level key with its indented lines, and any list entries or comments among them.
_ABOUT = re.compile(
    r"^(?:name|alias(?:es)?|family|description|source|extends|deck):.*(?:\n(?![\w\"']).*)*",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Summary:
    """A game as it is listed. One that does not load has only its id, and the `error`."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    family: str = ""
    description: str = ""
    source: str = ""
    cards: int = 0
    error: str | None = None
    winnability: Winnability | None = None

    @classmethod
    def of(cls, variant: Variant) -> "Summary":
        """The summary of a game that is loaded."""
        about = variant.family, variant.description, variant.source
        return cls(
            variant.id,
            variant.name,
            variant.aliases,
            *about,
            len(variant.deck),
            None,
            variant.winnability,
        )


def summary_of(id: str, about: dict[str, Any], winnability: Winnability | None) -> Summary:
    """From what `read_about` gave."""
    family, description, source = (
        about.get(key, "").strip() for key in ("family", "description", "source")
    )
    cards = _deck_size(json.dumps(about.get("deck") or {}))
    return Summary(
        id,
        about["name"],
        tuple(about["aliases"]),
        family,
        description,
        source,
        cards,
        None,
        winnability,
    )


@cache
def _deck_size(deck: str) -> int:
    """The cards of a `deck` that is given as JSON, of which all the games have only a few."""
    return len(DeckSpec.model_validate(json.loads(deck)).cards())


def featured() -> dict[str, list[str]]:
    """The ids of the shipped games that a list opens on, by collection."""
    import tomllib  # Here, so that a plain list does not wait for it.

    (folder,) = patiencekit_rule_folders()
    return tomllib.loads((folder / "featured.toml").read_text(encoding="utf-8"))


def read_about(text: str) -> dict[str, Any]:
    """The keys that a summary needs, from a rule file that is known to be sound."""
    about: dict[str, Any] = read_plain("\n".join(_ABOUT.findall(text))) or {}
    aliases = about.pop("alias", None) or about.get("aliases") or []
    return about | {"aliases": aliases if isinstance(aliases, list) else [aliases]}
