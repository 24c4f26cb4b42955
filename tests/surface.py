"""What programs can rely on, as a line of words for each name, command and route.

    python tests/surface.py    # Adds what is new to surface.txt, and removes nothing.

A word is an argument, an option or a field. One that ends in `=` may be left out. Those before a
`*` can be passed by position.
"""

import dataclasses
import enum
import importlib
import inspect
from pathlib import Path
from typing import is_typeddict

import typer

from patiencekit import primitives
from patiencekit.frontends.cli.app import app
from patiencekit.parts.section import Section
from patiencekit.plugins import hooks

RECORD = Path(__file__).with_name("surface.txt")
MODULES = [
    *("", ".primitives", ".study", ".testing"),
    *(".frontends.gym", ".frontends.service", ".frontends.web"),
]
MADE_BY_USERS = {
    "Batch",
    "Catalog",
    "Deferred",
    "Limits",
    "Move",
    "PatienceEnv",
    "PatienceEnvV1",
    "PatienceVectorEnv",
    "PileType",
    "Player",
    "Service",
}


def arguments(function):
    words = ["*"]
    for name, given in inspect.signature(function).parameters.items():
        word = name + "=" * (given.default is not given.empty)
        if given.kind in (given.VAR_POSITIONAL, given.VAR_KEYWORD):
            words.append("...=" if given.kind is given.VAR_POSITIONAL else "**=")
        elif given.kind is given.KEYWORD_ONLY:
            words.append(word)
        elif name != "self":
            words.insert(words.index("*"), word)
    return words if len(words) > 1 else []


def members(owner):
    if issubclass(owner, enum.Enum):
        yield from ((member.name, [str(member.value)]) for member in owner)
        return
    internal = vars(Section) if issubclass(owner, Section) else ("registry",)
    ours = [base for base in owner.__mro__ if base.__module__.startswith("patiencekit")]
    for name in {n for base in ours for n in (*vars(base), *inspect.get_annotations(base))}:
        if not name.startswith(("_", "model_")) and name not in internal:
            member = getattr(owner, name, None)
            is_method = inspect.isfunction(member) or inspect.ismethod(member)
            yield name, arguments(member) if is_method else []


def python_names():
    for module in (importlib.import_module(f"patiencekit{name}") for name in MODULES):
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            if not inspect.isclass(thing):
                yield path, arguments(thing) if inspect.isfunction(thing) else []
                continue
            if module is primitives:
                # A plugin makes these and hands them over. Their members are the engine's.
                yield path, arguments(thing) if dataclasses.is_dataclass(thing) else []
                continue
            made = name in MADE_BY_USERS
            yield path, arguments(thing) if made and not is_typeddict(thing) else []
            yield from ((f"{path}.{member}", words) for member, words in members(thing))
    yield from ((f"hook {name}", []) for name in vars(hooks) if name.startswith("patiencekit_"))


def commands():
    for name, command in typer.main.get_command(app).commands.items():
        given = {"argument": [], "option": []}
        for param in command.params:
            spellings = [*param.opts, *param.secondary_opts]
            given[param.param_type_name] += [s + "=" * (not param.required) for s in spellings]
        yield f"patience {name}", [*given["argument"], "*", *given["option"]]


def fields(schema):
    needed = schema.get("required", ())
    return ["*", *(name + "=" * (name not in needed) for name in schema.get("properties", {}))]


def routes():
    from patiencekit.frontends.web import create_app

    described = create_app().openapi()
    for path, methods in described["paths"].items():
        for method, operation in methods.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json")
            yield f"{method.upper()} {path}", fields(body["schema"]) if body else []
    for name, schema in described["components"]["schemas"].items():
        yield from ((f"reply {name}.{field}", []) for field in schema.get("properties", ()))


def current():
    return {name: words for part in (python_names, commands, routes) for name, words in part()}


def recorded():
    lines = (line.partition(":") for line in RECORD.read_text(encoding="utf-8").splitlines())
    return {name: words.split() for name, _, words in lines}


def keeps(old, new):
    """Whether every call that fitted the words `old` fits the words `new`."""

    def bare(words):
        return [word.rstrip("=") for word in words]

    def needed(words):
        return {word for word in words if not word.endswith("=")} - {"*"}

    placed = bare(old[: old.index("*")] if "*" in old else old)
    return (
        bare(new)[: len(placed)] == placed
        and set(bare(old)) <= set(bare(new))
        and needed(new) <= needed(old)
    )


if __name__ == "__main__":
    record = recorded()
    record |= {name: new for name, new in current().items() if keeps(record.get(name, new), new)}
    lines = (f"{name}: {' '.join(record[name])}".rstrip(": ") for name in sorted(record))
    RECORD.write_text("\n".join(lines) + "\n", encoding="utf-8")
