"""`patience list` and `patience rules`: finding a game and reading about it."""

import re
import sys
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import groupby
from typing import Annotated, Any

import typer

import patiencekit as pk
from patiencekit.frontends.cli import shares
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
    like: Annotated[
        str | None,
        typer.Option(
            metavar="GAME", help="The ten games with the nearest rules, and what differs."
        ),
    ] = None,
    winnable: Annotated[
        str | None,
        typer.Option(
            metavar="RANGE", help="Only games with a winnable share in 40..60%, 90%.. or ..10%."
        ),
    ] = None,
    sort: Annotated[
        shares.Order | None, typer.Option(help="Order the games by their winnable share.")
    ] = None,
) -> None:
    """List the games, or search them by word, family, rule and winnable share."""
    bounds = None if winnable is None else shares.read_range(winnable)
    everything = list(_loadable())
    wanted = _family(family, everything) if family is not None else None
    games = [
        game
        for game in pk.search(everything, " ".join(search or ()), winnable=bounds)
        if wanted in (None, game.family or _NO_FAMILY)
    ]
    if rule:
        passing = with_rules_like([g.id for g in games], rule, [g.id for g in everything])
        games = [game for game in games if game.id in passing]
    differences: dict[str, list[pk.Difference]] = {}
    if like is not None:
        model = pk.load(like)
        relatives = model.catalog.relatives(model, among=[game.id for game in games])
        games = list(map(pk.Summary.of, relatives))
        differences = {other.id: model.diff(other) for other in relatives}
    if sort:
        games = pk.search(games, sort=sort.value)
    if as_json:
        print_json([about(game) | _as_data(differences.get(game.id)) for game in games])
    elif markdown:
        print_file(harmless("\n".join(_page(games))) + "\n")
    elif not games:
        complain("No game matches.")
    elif differences:
        _print_relatives(games, differences)
    else:
        order = f"{sort.title()} first" if sort else "Best matches first" if search else None
        _print_list(games, order, by_share=bool(bounds or sort))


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
        told = {"sections": sections, "rules": variant.to_dict()}
        print_json(about(pk.Summary.of(variant)) | told)
    elif as_yaml:
        print_file(variant.to_yaml())
    else:
        print_rules(variant)


def print_rules(variant: pk.Variant) -> None:
    screen = console()
    credits = [f"Also called {', '.join(variant.aliases)}."] * bool(variant.aliases)
    credits += [f"Rules as in {variant.source}."] * bool(variant.source)
    opening = " ".join([*variant.description.split(), *credits])
    chances = [("Chances", variant.winnability.text)] if variant.winnability else []
    sections = [(variant.name, opening), *variant.explain(), *chances]
    for place, (heading, text) in enumerate(sections):
        screen.print("\n" * bool(place) + harmless(heading), style="bold", soft_wrap=True)
        if text:
            say(text)


def about(game: pk.Summary) -> dict[str, Any]:
    return {
        "id": game.id,
        "name": game.name,
        "aliases": list(game.aliases),
        "family": game.family,
        "description": " ".join(game.description.split()),
        "source": game.source,
        "cards": game.cards,
        "winnability": game.winnability and game.winnability.to_dict(),
    }


def _as_data(differences: Sequence[pk.Difference] | None) -> dict[str, Any]:
    return {} if differences is None else {"differences": [d._asdict() for d in differences]}


def _loadable() -> Iterator[pk.Summary]:
    """One broken file must not hide the other games."""
    for game in pk.default_catalog().summaries():
        if game.error is None:
            yield game
        else:
            complain(f"warning: {game.id} is left out: {game.error}")


def _folded(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if c.isalnum())


def _family(typed: str, games: Sequence[pk.Summary]) -> str:
    names = {_folded(name): name for name in sorted({g.family or _NO_FAMILY for g in games})}
    if _folded(typed) in names:
        return names[_folded(typed)]
    near = get_close_matches(_folded(typed), names, n=1)
    advice = f'Did you mean "{names[near[0]]}"?' if near else f"Use {', '.join(names.values())}."
    raise UsageError(f'there is no family "{typed}". {advice}')


def _by_family(games: Sequence[pk.Summary]) -> dict[str, list[pk.Summary]]:
    def family(game: pk.Summary) -> str:
        return game.family or _NO_FAMILY

    return {name: list(members) for name, members in groupby(sorted(games, key=family), family)}


def _print_line(*fields: str) -> None:
    """Piped, a list is one whole line a game, for grep and cut."""
    print(harmless("\t".join(" ".join(field.split()) for field in fields)))


def _print_relatives(
    games: Sequence[pk.Summary], differences: Mapping[str, Sequence[pk.Difference]]
) -> None:
    for game in games:
        changes = list(map(str, differences[game.id])) or ["the same rules"]
        if sys.stdout.isatty():
            console().print(harmless(game.id), style="cyan")
            for change in changes:
                say(f"  {change}", indent="    ")
        else:
            _print_line(game.id, game.name, game.family, "; ".join(changes))


def _print_list(games: Sequence[pk.Summary], order: str | None, *, by_share: bool) -> None:
    """Without an `order` to name, the games go by family."""
    if not sys.stdout.isatty():
        for game in games:
            _print_line(
                game.id, game.name, game.family, game.description, *[shares.label(game)] * by_share
            )
        return
    from rich.text import Text

    screen, room, lines = console(), max(len(game.id) for game in games), []
    labels = {game.id: shares.label(game).replace(" winnable", "") for game in games}
    label_room = max(map(len, labels.values()))
    for heading, members in ({order: games} if order else _by_family(games)).items():
        lines.append(Text(harmless(heading), style="bold"))
        for game in members:
            text = harmless(about(game)["description"] or game.name)
            line = Text.assemble("  ", (harmless(game.id).ljust(room), "cyan"), "  ")
            line.append(labels[game.id].ljust(label_room + 2) * bool(label_room), "yellow")
            line.append(text)
            line.truncate(width(), overflow="crop" if screen.options.ascii_only else "ellipsis")
            lines.append(line)
    screen.print(Text("\n").join(lines), soft_wrap=True)
    key = " A share is of the deals that can be won with every card known." * bool(label_room)
    say(f"\n{counted(len(games), 'game')}.{key}\nNext: patience rules GAME, or patience play GAME")


def _page(games: Sequence[pk.Summary]) -> Iterator[str]:
    def cell(text: str) -> str:
        return re.sub(r"([\\|<>\[\]*_`])", r"\\\1", " ".join(text.split()))

    families = _by_family(games)
    yield "# Games\n"
    yield f"{counted(len(games), 'game')}. `patience rules ID` gives the rules of each."
    yield "This page is the output of `patience list --markdown`."
    yield "The chances are from the [atlas](atlas.md), and assume that every card is known."
    for family, members in families.items():
        yield f"\n## {cell(family)}\n"
        yield "| Id | Name | Cards | Chances | About | Rules as in |\n" + "| --- " * 6 + "|"
        for game in members:
            name = game.name + (f" (also {', '.join(game.aliases)})" if game.aliases else "")
            figures = str(game.cards), shares.label(game)
            cells = map(cell, (name, *figures, game.description, game.source))
            yield f"| `{game.id}` | {' | '.join(cells)} |"
