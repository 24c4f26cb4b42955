"""Finding a game, and reading about it."""

import json
from typing import cast

import patiencekit as pk
from patiencekit.frontends.service import requests
from patiencekit.frontends.service.browsing import messages
from patiencekit.frontends.service.browsing.pictures import picture
from patiencekit.frontends.service.browsing.shelf import Shelf, listed, winnability
from patiencekit.frontends.service.playing.games import Games
from patiencekit.frontends.service.refusals import refusal_for


class Browsing:
    def __init__(self, shelf: Shelf, games: Games) -> None:
        self._shelf, self._games = shelf, games

    def variants(self, request: requests.Request) -> messages.Offered:
        """Every game on offer, and which of them to show first."""
        games = self._shelf.summaries()
        return {"variants": list(map(listed, games)), "collections": self._shelf.collections()}

    def search(self, request: messages.Search) -> messages.Listing:
        """The games that answer to some words, however spelt, or that are won so often."""
        shares = (request.winnable[0], request.winnable[1]) if request.winnable else None
        games = self._shelf.summaries()
        found = pk.search(games, request.words, winnable=shares, sort=request.sort)
        return {"variants": list(map(listed, found))}

    def preview(self, request: messages.Preview) -> messages.Previews:
        """What to draw for a small picture of each game's table, as dealt."""
        return {"previews": list(map(self._previewed, request.variants))}

    def _previewed(self, name: str) -> messages.Previewed:
        try:
            return {"variant": name, "picture": picture(self._shelf.load(name)), "error": None}
        except Exception as error:  # A plugin may raise anything, and must not spoil the batch.
            return {"variant": name, "picture": None, "error": refusal_for(error).message}

    def describe(self, request: messages.Describe) -> messages.Description:
        """A game's rules in words and as YAML, its actions, and where its piles sit."""
        save = request.game
        variant = self._shelf.asked_for(request) if save is None else self._games.open(save).variant
        yaml = variant.to_yaml()
        title, parent = (_scalar(text) for text in (f"My {variant.name}", variant.id))
        extendable = self._shelf.can_be_extended(variant)
        return {
            "id": variant.id,
            "name": variant.name,
            "family": variant.family,
            "description": variant.description,
            "winnability": winnability(variant),
            "base_choice": variant.base_choice,
            "has_base": _has_base(variant),
            "explanation": [{"heading": name, "text": text} for name, text in variant.explain()],
            "yaml": yaml,
            "template": f"name: {title}\nextends: {parent}\n" if extendable else yaml,
            "landscape": cast(messages.Geometry, variant.geometry().to_dict()),
            "portrait": cast(messages.Geometry, variant.geometry(portrait=True).to_dict()),
            "actions": [cast(messages.Action, action.to_dict()) for action in variant.actions],
        }


def _has_base(variant: pk.Variant) -> bool:
    rules = variant.to_dict(defaults=True)
    groups = rules.get("foundation", [])
    bases = [group.get("base") for group in (groups if isinstance(groups, list) else [groups])]
    shared = bool(bases) and bases.count(bases[0]) == len(bases) and isinstance(bases[0], str)
    return variant.base_choice != "fixed" or (
        shared and "any" not in bases and "pairs" not in rules
    )


def _scalar(text: str) -> str:
    plain = all(character.isalnum() or character in " -'" for character in text)
    return text if plain and text[:1].isalnum() else json.dumps(text, ensure_ascii=False)
