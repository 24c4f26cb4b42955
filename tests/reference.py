"""Writes docs/reference.md from the registered abilities and parts.

python tests/reference.py
"""

import inspect
from functools import cache
from pathlib import Path

import patiencekit as pk
import patiencekit_variants
from patiencekit.spec.ability import VALUE
from patiencekit.spec.clauses import Build, Gate, NamedParts
from patiencekit.spec.display import Display
from patiencekit.spec.group import Group
from patiencekit.spec.numbers import Range
from patiencekit.spec.spec import DeckSpec, Spec
from patiencekit.spec.writing.fingerprint import used_parts
from patiencekit.spec.writing.schema import sections_in
from patiencekit.testing import SAMPLE_GAME

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
CATALOG = pk.Catalog([patiencekit_variants], discover=False)
OPENING = f"""\
# Rule reference

Every key of a [rule file](rules.md). This page is generated from the classes that define the keys.
`patience rules GAME --yaml` shows a key in a shipped game. Each example is a change to this game:

```yaml
{SAMPLE_GAME}```
"""
CHAPTERS = [
    ("The game", Spec, (pk.GameAbility,)),
    ("Deck", DeckSpec, ()),
    ("Groups of piles", Group, (pk.GroupAbility,)),
    ("Builds", Build, (pk.PairPredicate, pk.CardPredicate)),
    ("Gates", Gate, (pk.GateAbility,)),
    ("Conditions", None, (pk.ConditionAbility,)),
    ("Selectors", None, (pk.SelectorAbility,)),
    ("Steps", pk.StepAbility, (pk.StepAbility,)),
    ("Ways to deal", None, (pk.Deal,)),
    ("Display", Display, ()),
]


@cache
def first_users():
    """For each part, the first shipped game that gives its key a value."""
    users = {}
    for variant in map(CATALOG.load, CATALOG.ids()):
        for part in used_parts(variant._rules.spec):
            if part != type(part).model_construct() or VALUE not in type(part).model_fields:
                users.setdefault(type(part), variant.id)
    return users


def table(model, inherited=()):
    rows = [
        f"| `{key}` | {field.description} |"
        for key, name in model.own_keys().items()
        if key not in (VALUE, *inherited) and (field := model.model_fields[name]).description
    ]
    return ["\n".join(["| Key | Meaning |", "| --- | --- |", *rows])] if rows else []


def tables_below(part):
    """Those of the mappings under a key that have no chapter of their own."""
    field = part.model_fields.get(VALUE)
    for model, _ in sections_in(field.annotation) if field else ():
        if model not in (Gate, Range) and not issubclass(model, NamedParts):
            yield from table(model, Build.own_keys())


def entry(part):
    yield f"### `{part.key}`"
    notes = ["It comes from the bundled plugin."] * part.__module__.startswith("patiencekit_")
    notes += [f"Used by `{game}`." for game in filter(None, [first_users().get(part)])]
    yield "\n".join([inspect.cleandoc(part.__doc__), *notes])
    yield from table(part, ["when"] if issubclass(part, pk.StepAbility) else [])
    yield from tables_below(part)
    if examples := getattr(part, "examples", ()):
        yield "```yaml\n" + "\n---\n".join(examples) + "\n```"


def page():
    blocks = [OPENING.rstrip()]
    for heading, model, bases in CHAPTERS:
        blocks.append(f"## {heading}")
        if model:
            blocks += [model.__doc__] * (model in (Build, Gate, Display)) + table(model)
        for part in CATALOG.registry.of(*bases).values() if bases else ():
            blocks += entry(part)
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
