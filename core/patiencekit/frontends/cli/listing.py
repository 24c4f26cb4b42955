"""`patience list` and `patience rules`: finding a game and reading about it."""

import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import groupby
from typing import Annotated, Any

import typer

import patiencekit as pk
from patiencekit.frontends.cli.common import (
    AsJson,
    Changes,
    GameName,
    UsageError,
    complain,
    console,
    counted,
    harmless,
    load_variant,
    print_file,
    print_json,
    say,
    width,
)
from patiencekit.frontends.cli.filters import with_rules_like

_NO_FAMILY = "Other"


def list_games(
    search: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORD]...", help="Words of a name, alias, family or description."),
    ] = None,
    family: Annotated[str | None, typer.Option(metavar="NAME", help="Only this family.")] = None,
    rule: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUE",
            help="Only games with this rule, as in stock.draw=3. Also KEY!=VALUE, or KEY alone.",
        ),
    ] = None,
    as_json: AsJson = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print a page of tables.")] = False,
) -> None:
    """List the games, or search them by word, family and rule."""
    games = list(_loadable())
    wanted = _family(family, games) if family is not None else None
    games = [
        game
        for game in (with_rules_like(games, rule) if rule else games)
        if wanted in (None, game.family or _NO_FAMILY)
        and all(_folded(word) in _searched(game) for word in search or ())
    ]
    if as_json:
        print_json([about(game) for game in games])
    elif markdown:
        print_file(harmless("\n".join(_page(games))) + "\n")
    elif games:
        _print_list(games)
    else:
        complain("No game matches.")


def rules(
    game: GameName,
    changes: Changes = None,
    as_json: AsJson = False,
    as_yaml: Annotated[
        bool, typer.Option("--yaml", help="Print the rule file, with extends resolved.")
    ] = False,
) -> None:
    """Explain a game's rules in plain words."""
    variant = load_variant(game, changes)
    if as_json:
        sections = [{"heading": heading, "text": text} for heading, text in variant.explain()]
        print_json(about(variant) | {"sections": sections, "rules": variant.to_dict()})
    elif as_yaml:
        print_file(variant.to_yaml())
    else:
        print_rules(variant)


def print_rules(variant: pk.Variant) -> None:
    screen = console()
    credits = [f"Also called {', '.join(variant.aliases)}."] * bool(variant.aliases)
    credits += [f"Rules as in {variant.source}."] * bool(variant.source)
    opening = " ".join([*variant.description.split(), *credits])
    for place, (heading, text) in enumerate([(variant.name, opening), *variant.explain()]):
        screen.print("\n" * bool(place) + harmless(heading), style="bold", soft_wrap=True)
        if text:
            say(text)


def about(variant: pk.Variant) -> dict[str, Any]:
    return {
        "id": variant.id,
        "name": variant.name,
        "aliases": list(variant.aliases),
        "family": variant.family,
        "description": " ".join(variant.description.split()),
        "source": variant.source,
        "cards": len(variant.deck),
    }


def _loadable() -> Iterator[pk.Variant]:
    """One broken file must not hide the other games."""
    for id in pk.variants():
        try:
            yield pk.load(id)
        except pk.PatienceError as error:
            complain(f"warning: {id} is left out: {error}")


def _folded(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if c.isalnum())


def _searched(game: pk.Variant) -> str:
    return " ".join(
        map(_folded, (game.id, game.name, *game.aliases, game.family, game.description))
    )


def _family(typed: str, games: Sequence[pk.Variant]) -> str:
    names = {_folded(name): name for name in sorted({g.family or _NO_FAMILY for g in games})}
    if _folded(typed) in names:
        return names[_folded(typed)]
    near = get_close_matches(_folded(typed), names, n=1)
    advice = f'Did you mean "{names[near[0]]}"?' if near else f"Use {', '.join(names.values())}."
    raise UsageError(f'there is no family "{typed}". {advice}')


def _by_family(games: Sequence[pk.Variant]) -> dict[str, list[pk.Variant]]:
    def family(game: pk.Variant) -> str:
        return game.family or _NO_FAMILY

    return {name: list(members) for name, members in groupby(sorted(games, key=family), family)}


def _print_list(games: Sequence[pk.Variant]) -> None:
    """Piped, it is one whole line a game, for grep and cut."""
    if not sys.stdout.isatty():
        for game in games:
            fields = (game.id, game.name, game.family, game.description)
            print(harmless("\t".join(" ".join(field.split()) for field in fields)))
        return
    from rich.text import Text

    screen, room = console(), max(len(game.id) for game in games)
    for family, members in _by_family(games).items():
        screen.print(harmless(family), style="bold")
        for game in members:
            text = harmless(about(game)["description"] or game.name)
            line = Text.assemble("  ", (harmless(game.id).ljust(room), "cyan"), "  ", text)
            line.truncate(width(), overflow="crop" if screen.options.ascii_only else "ellipsis")
            screen.print(line)
    say(f"\n{counted(len(games), 'game')}. Next: patience rules GAME, or patience play GAME")


def _page(games: Sequence[pk.Variant]) -> Iterator[str]:
    def cell(text: str) -> str:
        return re.sub(r"([\\|<>\[\]*_`])", r"\\\1", " ".join(text.split()))

    families = _by_family(games)
    yield "# Games\n"
    yield f"{counted(len(games), 'game')}. `patience rules ID` gives the rules of each."
    yield "This page is the output of `patience list --markdown`."
    for family, members in families.items():
        yield f"\n## {cell(family)}\n"
        yield "| Id | Name | Cards | About | Rules as in |\n| --- | --- | --- | --- | --- |"
        for game in members:
            name = game.name + (f" (also {', '.join(game.aliases)})" if game.aliases else "")
            cells = map(cell, (name, str(len(game.deck)), game.description, game.source))
            yield f"| `{game.id}` | {' | '.join(cells)} |"
