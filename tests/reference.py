"""Writes docs/reference.md from the registered abilities and parts.

python tests/reference.py
"""

import inspect
import re
import textwrap
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

import patiencekit as pk
import patiencekit_variants
from patiencekit.parts.section import plain, sections_below
from patiencekit.spec.ability import VALUE
from patiencekit.spec.clauses import Build, Gate, Match, NamedParts
from patiencekit.spec.group import Group
from patiencekit.spec.numbers import Range
from patiencekit.spec.spec import Spec
from patiencekit.spec.writing.fingerprint import used_parts
from patiencekit.spec.writing.schema import sections_in
from patiencekit.testing import SAMPLE_GAME

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
EXAMPLES = yaml.safe_load(Path(__file__).with_name("reference_examples.yaml").read_text("utf-8"))
CATALOG = pk.Catalog([patiencekit_variants], discover=False)
SAMPLE = CATALOG.from_text(SAMPLE_GAME)
OPENING = """\
# Rule reference

Look up any key of a rule file here. [Rule files](rules.md) explains how the keys fit together, and
the [glossary](glossary.md) explains the card terms."""
HOW_TO_READ = f"""\
## How to read the examples

An example shows only what it changes in this small game of twelve cards:

```yaml
{SAMPLE_GAME}```

To try one, save that game as `sample.yaml`, and put the example in a second file that starts with
`extends: sample.yaml`. The quotation under an example shows how `patience rules` then explains the
change.

A heading such as `redeal.times` means the key `times` inside `redeal`. Most entries name a shipped
game that uses the key. Run `patience rules GAME --yaml` to see its rule file. Keys from the bundled
plugin are installed with patiencekit, and most were made for one family of games.

This page is generated from the classes that define the keys."""
READER_KEYS = {
    "extends": """\
Starts from the rules of another game, so that your file needs only the differences.

Give an id, a name or a path. See [Extending a game](rules.md#extending-a-game). This example is a
whole file, and not a change to the small game.""",
    "shipped-keys": """\
Lists keys that keep patiencekit's meaning, although an installed plugin has a key of the same name.

You need it only after such a clash. See [Which name wins](stability.md#which-name-wins).""",
}
"""The keys that are used up before a file reaches any class."""
SHAPE_THE_DEAL = {"deck", "extends", "reserve", "cell", "gaps", "staircase"}


class Chapter(NamedTuple):
    title: str
    noun: str
    """Tells apart the headings of a key that is in several chapters."""
    model: type | None
    bases: tuple
    opening: str


CHAPTERS = [
    Chapter(
        "The game",
        "game",
        Spec,
        (pk.GameAbility,),
        "These keys go at the top level of a rule file, next to the [pile types](#pile-types).",
    ),
    Chapter(
        "Pile types",
        "pile type",
        None,
        (),
        """\
Each pile type is a top-level key. Its value is a [group of piles](#groups-of-piles), a list of
groups, or `none`. The types differ in the defaults that they give to a group's keys.""",
    ),
    Chapter(
        "Groups of piles",
        "group",
        Group,
        (pk.GroupAbility,),
        """\
A group is a set of piles that follow the same rules. These keys go under a
[pile type](#pile-types), such as `tableau`. Some of them take a [build](#builds), a [gate](#gates),
[conditions](#conditions) or [steps](#steps).""",
    ),
    Chapter(
        "Builds",
        "build",
        Build,
        (pk.PairPredicate, pk.CardPredicate),
        f"""\
{inspect.getdoc(Build)} These keys go under `build`, `run` and `pairs`. The
defaults given here are those of the tableau's `build`.""",
    ),
    Chapter(
        "Gates",
        "gate",
        Gate,
        (pk.GateAbility,),
        f"{inspect.getdoc(Gate)}\nGates go under `takes` and `spaces`.",
    ),
    Chapter(
        "Conditions",
        "condition",
        None,
        (pk.ConditionAbility,),
        """\
A condition is a test of the position. Conditions go under `win`, `lose`, `draw-when`, `move-when`
and any `when`. If a mapping has several, all of them must hold. A face-down card passes no test of
its rank or suit.

Many conditions test [`this`](#this) pile, which is the pile that the rule is about. Use
[`every`](#every) or [`some`](#some) to apply one to other piles.""",
    ),
    Chapter(
        "Selectors",
        "selector",
        None,
        (pk.SelectorAbility,),
        """\
A selector names piles by their position or their part in a move. Most keys that take piles
accept one.

Neighbours such as `left` and `row` are seen from [`this`](#this) pile, within its group. To look
from another pile, name it: `{left: source}` is the pile to the left of a move's source.""",
    ),
    Chapter(
        "Steps",
        "step",
        pk.StepAbility,
        (pk.StepAbility,),
        """\
A step is one thing that the game does to the cards or the counters. A list of steps goes under
`deal`, `draw-steps`, `refill-steps` and any `steps`, and runs in order. The *hand* holds cards that
one step has picked up, until a later step deals them.""",
    ),
    Chapter(
        "Ways to deal",
        "way to deal",
        None,
        (pk.Deal,),
        "Name one of these under the top-level key [`deal`](#deal-game).",
    ),
    Chapter(
        "Ranges",
        "range",
        Range,
        (),
        "Where a key takes a range, write one number, or a mapping with one or both of these keys.",
    ),
]


class Entry(NamedTuple):
    name: str
    """A key, or for one below another, the path to it: `redeal.times`."""
    text: str
    examples: list[str]


@cache
def game_of(example):
    if example.startswith("extends:"):
        return CATALOG.from_text(example)
    return SAMPLE.with_rules(yaml.safe_load(example))


@cache
def sentences(game):
    split = re.compile(r"(?<=\.) (?=[A-Z])").split
    return [(topic, line) for topic, text in game.explain() for line in split(text)]


def new_sentences(entry, example):
    """Many examples deal other piles only to set the scene, so that is told where it matters."""
    parent = yaml.safe_load(example).get("extends")
    before = sentences(CATALOG.load(parent) if parent else SAMPLE)
    new = [told for told in sentences(game_of(example)) if told not in before]
    in_play = [line for topic, line in new if topic != "Deal"]
    is_about_deal = entry.name.partition(".")[0] in SHAPE_THE_DEAL
    return in_play if in_play and not is_about_deal else [line for _, line in new]


@cache
def first_users():
    """For each part, the first shipped game that gives its key a value."""
    users = {}
    for variant in map(CATALOG.load, CATALOG.ids()):
        for part in used_parts(variant._rules.spec):
            if part != type(part).model_construct() or VALUE not in type(part).model_fields:
                users.setdefault(type(part), variant.id)
    return users


def fill(text):
    """Lines break between spans of code, where a search for one still finds it."""
    glued = re.sub(r"`[^`]*`", lambda code: code[0].replace(" ", "\0"), text)
    return textwrap.fill(glued, 98, break_on_hyphens=False).replace("\0", " ")


def flow(value):
    return yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=200)[1:-2]


def default_of(field):
    if field.is_required():
        return " Required."
    value = plain(field.default)
    if isinstance(value, list) and len(value) == 1:
        (value,) = value
    return f" Default: `{flow(value)}`." if value and isinstance(value, str | int) else ""


def sets(example, model, name):
    sections = sections_below(game_of(example)._rules.spec)
    return any(type(section) is model and name in section.model_fields_set for section in sections)


def keys_of(model, prefix, written, offered=(), skipped=()):
    """A key with no example `written` for it gets the shortest of those `offered` that sets it."""
    for key, name in model.own_keys().items():
        field, path = model.model_fields[name], prefix + key
        if key != VALUE and key not in skipped:
            fitting = (text for text in sorted(offered, key=len) if sets(text, model, name))
            example = written.get(path) or next(fitting, None)
            text = fill(field.description + default_of(field))
            yield Entry(path, text, [example] if example else [])
        for inner, _ in sections_in(field.annotation):
            if inner not in (Build, Match, Gate, Range) and not issubclass(inner, NamedParts):
                shared = Build.own_keys() if issubclass(inner, Build) else ()
                below = prefix if key == VALUE else f"{path}."
                yield from keys_of(inner, below, written, offered, shared)


def part_entries(part, written):
    own = getattr(part, "examples", ())
    shared = pk.StepAbility.own_keys() if issubclass(part, pk.StepAbility) else ()
    below = list(keys_of(part, f"{part.key}.", written, own, shared))
    first = written.get(part.key) or next(iter(own), None)
    # A part with many keys leaves its further examples to those.
    examples = [first] if below or part.key in written else own
    notes = ["Only `win` can use it."] * getattr(part, "wins_only", False)
    notes += ["It comes from the bundled plugin."] * part.__module__.startswith("patiencekit_")
    notes += [f"Used by `{game}`." for game in filter(None, [first_users().get(part)])]
    text = "\n\n".join(filter(None, [inspect.getdoc(part), " ".join(notes)]))
    return [Entry(part.key, text, list(filter(None, examples))), *below]


def pile_type_entry(pile_type, written):
    defaults = [f"- `{key}: {flow(value)}`" for key, value in pile_type.defaults.items()]
    text = pile_type.description + "\n".join([" Its defaults are:\n", *defaults]) * bool(defaults)
    return Entry(pile_type.key, text, [written[pile_type.key]])


@cache
def entries(chapter):
    written = EXAMPLES[chapter.title]
    if chapter.title == "Pile types":
        return [pile_type_entry(known, written) for known in CATALOG.registry.pile_types.values()]
    found = list(keys_of(chapter.model, "", written)) if chapter.model else []
    if chapter.model is Spec:
        found[:0] = [Entry(key, text, [written[key]]) for key, text in READER_KEYS.items()]
    for part in CATALOG.registry.of(*chapter.bases).values() if chapter.bases else ():
        found += part_entries(part, written)
    return found


@cache
def taken_names():
    names = [entry.name for chapter in CHAPTERS for entry in entries(chapter)]
    return Counter([*names, *(chapter.title.lower() for chapter in CHAPTERS)])


def heading(chapter, entry):
    """No two are alike, so that each has an address of its own."""
    return f"`{entry.name}`" + f" ({chapter.noun})" * (taken_names()[entry.name] > 1)


def anchor(title):
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


def index():
    for chapter in CHAPTERS:
        keys = sorted(entry for entry in entries(chapter) if "." not in entry.name)
        links = ", ".join(f"[`{key.name}`](#{anchor(heading(chapter, key))})" for key in keys)
        yield fill(f"**[{chapter.title}](#{anchor(chapter.title)}):** {links}")


def subsection(chapter, entry):
    yield f"{'####' if '.' in entry.name else '###'} {heading(chapter, entry)}"
    yield entry.text
    for example in entry.examples:
        yield f"```yaml\n{example}\n```"
        if told := new_sentences(entry, example):
            yield textwrap.indent(fill(" ".join(told)), "> ")


def page():
    blocks = [OPENING, *index(), HOW_TO_READ]
    for chapter in CHAPTERS:
        blocks += [f"## {chapter.title}", chapter.opening]
        for entry in entries(chapter):
            blocks += subsection(chapter, entry)
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
