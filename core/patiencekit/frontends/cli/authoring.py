"""`patience new`, `check` and `schema`: writing a rule file."""

import json
import os
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer
import yaml

import patiencekit as pk
from patiencekit.frontends.arguments import RULE_SUFFIXES, games_in
from patiencekit.frontends.cli.common import (
    AsJson,
    Force,
    UsageError,
    complain,
    counted,
    harmless,
    load_variant,
    print_json,
)

_ABOUT = ("name", "aliases", "description", "source")
_BLANK = """\
tableau:
  count: 8
  deal: rest                             # or 5, or [1, 2, 3]
  build: {direction: down, suit: any}    # up, down, up-or-down; same, alternate, any
foundation: {base: ace}                  # any rank, dealt or chosen
"""


def new(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="The new game's id, or the path to write it to.")
    ],
    source: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="GAME", help="A game or a Solvitaire JSON file to start from."
        ),
    ] = None,
    standalone: Annotated[
        bool, typer.Option("--standalone", help="Copy the rules instead of extending them.")
    ] = False,
    force: Force = False,
) -> None:
    """Start a rule file, NAME.yaml."""
    if not any(letter.isalnum() for letter in os.path.basename(name)):
        raise UsageError(f'"{name}" will not do as a name. Use a word such as my-game.')
    path = Path(name if name.lower().endswith(RULE_SUFFIXES) else f"{name}.yaml").expanduser()
    words = path.stem.replace("-", " ").replace("_", " ").split()
    text = _yaml({"name": " ".join(word[0].upper() + word[1:] for word in words) or path.stem})
    taken = path.stem.lower() in pk.variants()
    if source is None:
        text += _BLANK
    else:
        parent = load_variant(source)
        rules = _yaml({k: v for k, v in parent.to_dict().items() if k not in _ABOUT})
        link = None if standalone or taken else _link(source, parent, path)
        if link is None:
            text += rules
        else:
            text += _yaml({"extends": link})
            text += (
                "\n# The inherited rules. Uncomment a key, and the keys above it, to change it.\n"
            )
            text += "".join(f"# {line}\n" for line in rules.splitlines())
    pk.write_text(path, text, overwrite=force)
    shown = shlex.quote(str(path))
    print(harmless(f"Wrote {path}. Edit it, then: patience check {shown}; patience play {shown}"))
    if taken:
        complain(f'warning: the id "{path.stem}" is in use, so name this game by its path.')


def _yaml(data: dict[str, Any]) -> str:
    nested = any(isinstance(value, dict | list) for value in data.values())
    flow = None if nested else False
    return yaml.safe_dump(data, sort_keys=False, default_flow_style=flow, allow_unicode=True)


def _link(source: str, parent: pk.Variant, path: Path) -> str | None:
    """How a file at `path` can name its parent, or None if it is safer to copy the rules."""
    file = Path(source).expanduser()
    if source in pk.variants() or not os.path.isfile(file):
        # An alias can reach a game whose id means a nearer one.
        return parent.id if pk.load(parent.id) is parent else None
    # A file that is being overwritten may be the parent, or one of the parent's own.
    if file.suffix.lower() not in RULE_SUFFIXES or path.exists():
        return None
    try:
        return Path(os.path.relpath(file.resolve(), path.resolve().parent)).as_posix()
    except ValueError:  # On another drive.
        return None


def check(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE...", help="Rule files, Solvitaire JSON files, folders or ids."
        ),
    ],
    play: Annotated[
        bool, typer.Option("--play", help="Also play random games, to try plugins' parts.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Report everything that is wrong with rule files, and warn of what cannot be meant."""
    reports = []
    for file in _files(files):
        summary, problems, warnings = "", [], []
        try:
            variant = pk.load(file)
            warnings = list(variant.warnings)
            summary = _examine(variant, play)
        except pk.RuleError as error:
            problems = list(error.problems)
        except pk.PatienceError as error:
            problems = [pk.Problem(file, None, "", str(error))]
        for problem in problems:
            complain(str(problem))
        if not problems and not as_json:
            doubts = f", with {counted(len(warnings), 'warning')}" * bool(warnings)
            print(harmless(f"{file}: ok ({summary}){doubts}"), flush=True)
        for warning in () if as_json else warnings:
            complain(f"warning: {warning}")
        reports.append(
            {
                "file": file,
                "ok": not problems,
                "problems": list(map(asdict, problems)),
                "warnings": list(map(asdict, warnings)),
            }
        )
    passed = all(report["ok"] for report in reports)
    if as_json:
        print_json({"ok": passed, "files": reports})
    if not passed:
        raise typer.Exit(2)


def _files(names: Sequence[str]) -> Iterator[str]:
    for name in names:
        if not (found := games_in(name)):
            raise UsageError(f"{name}: the folder holds no .yaml or .yml file")
        yield from found


def _examine(variant: pk.Variant, play: bool) -> str:
    variant.deal(1).legal_moves()
    variant.explain()
    if play:
        from patiencekit.testing import CheckFailed, check_variant

        try:
            check_variant(variant)
        except CheckFailed as error:
            raise pk.PluginError(str(error)) from None
    sizes = counted(len(variant.deck), "card"), counted(len(variant.piles), "pile")
    return f"{variant.name}, {', '.join(sizes)}"


def schema(
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="FILE", help="Write it to a file.")
    ] = None,
    force: Force = False,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
) -> None:
    """Print the JSON Schema of rule files, for editors."""
    if output is None:
        print_json(pk.schema())
    else:
        pk.write_text(output, json.dumps(pk.schema(), indent=2) + "\n", overwrite=force)
