"""The JSON Schema of rule files as people write them: partial, extending, and in short forms.

The model's own schema would not do, since it describes rules that are whole and spelt out.
"""

import copy
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, get_args, get_origin

from pydantic import PydanticUserError, TypeAdapter, ValidationError

from patiencekit.model.cards import RANK_NAMES, SUITS
from patiencekit.parts.base import Part, PileType
from patiencekit.parts.fields import PATTERN, PATTERN_WORDS, ReadsWith, Schema
from patiencekit.parts.registry import Registry
from patiencekit.parts.section import Section
from patiencekit.spec.ability import VALUE, Ability, GroupAbility, SelectorAbility, Setting
from patiencekit.spec.clauses import Gate, NamedParts, Win
from patiencekit.spec.group import Group
from patiencekit.spec.open import Clause
from patiencekit.spec.spec import DeckSpec, Spec
from patiencekit.spec.steps import StepAbility

_NONE: Schema = {"enum": ["none", False]}
_BARE: Schema = {"type": "null"}
_SHORT_FORMS: list[tuple[Schema, object]] = [
    ({"type": "integer"}, 1),
    ({"enum": ["any", True]}, "any"),
]
_PLURALS = "|".join(name + ("es" if name == "six" else "s") for name in RANK_NAMES)
_CARDS: Schema = {
    "anyOf": [
        {"enum": list(PATTERN_WORDS)},
        {"type": "integer", "minimum": 1, "maximum": 13},
        {
            "type": "string",
            "pattern": f"^((10|[2-9ATJQKatjqk])[CDHScdhs♣♦♥♠]?|{_PLURALS})$",
            "examples": ["AS"],
        },
    ]
}
_SUIT: Schema = {"enum": [suit.value for suit in SUITS]}
_NARROWER: dict[tuple[type[Section], str], Schema] = {
    (DeckSpec, "suits"): {
        "anyOf": [
            {"type": "integer", "minimum": 1, "maximum": 4},
            {"type": "array", "items": _SUIT},
        ]
    },
}


def file_schema(registry: Registry) -> Schema:
    writer = _Writer(registry)
    top = writer.mapping(Spec)
    top["properties"]["extends"] = {
        "description": "The game that this one is a change to: an id, a name or a path.",
        "type": "string",
    }
    for key, pile_type in registry.pile_types.items():
        top["properties"][key] = writer.groups(pile_type)
    # As patterns, the plurals are accepted without being offered.
    plurals = {f"^{key}s$": {"$ref": f"#/properties/{key}"} for key in registry.pile_types}
    whole = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A patiencekit rule file",
        **top,
        "patternProperties": plurals,
        "definitions": writer.definitions,
    }
    return copy.deepcopy(whole)  # It shares this module's constants, and callers may change it.


def sections_in(annotation: Any) -> Iterator[tuple[type[Section], bool]]:
    """The mapping that a field holds, if any, and whether it holds a list of them."""
    if get_origin(annotation) is None:
        if isinstance(annotation, type) and issubclass(annotation, Section):
            yield annotation, False
        return
    for inner in get_args(annotation):
        for section, listed in sections_in(inner):
            yield section, listed or get_origin(annotation) in (tuple, list)


def _definitions(annotations: Iterable[Any]) -> Iterator[str]:
    """The parts of the schema that a field's readers name."""
    for annotation in annotations:
        if isinstance(annotation, ReadsWith) and annotation.definition:
            yield annotation.definition
        yield from _definitions(get_args(annotation))


def _stands_alone(part: type[Part]) -> bool:
    return not any(field.is_required() for field in part.model_fields.values())


def _either(*options: Schema) -> Schema:
    flat = [
        o for option in options for o in (option["anyOf"] if [*option] == ["anyOf"] else [option])
    ]
    return flat[0] if len(flat) == 1 else {"anyOf": flat}


def _summary(model: type) -> str:
    return " ".join((model.__doc__ or "").split("\n\n")[0].split())


class _Writer:
    def __init__(self, registry: Registry) -> None:
        self.registry = registry
        self.definitions: dict[str, Schema] = {"cards": _CARDS}
        self.named: dict[type[Section], str] = {}

    def groups(self, pile_type: PileType) -> Schema:
        name = f"{pile_type.kind}-group"
        if name not in self.definitions:
            self.definitions[name] = group = self.mapping(Group)
            for key, ability in self.registry.of(GroupAbility).items():
                if pile_type.kind not in ability.kinds:
                    del group["properties"][key]
        one = {"$ref": f"#/definitions/{name}"}
        return {
            "description": pile_type.description or f"Piles of the kind {pile_type.kind}.",
            **_either(one, {"type": "array", "items": _either(one, _BARE)}, _NONE, _BARE),
        }

    def mapping(self, model: type[Section]) -> Schema:
        properties = {key: self.field(model, key) for key in model.own_keys()}
        if issubclass(model, Clause):
            for key, part in model.part_classes(self.registry).items():
                properties[key] = self.part(part)
                if issubclass(model, Win) and "is" in part.own_keys():
                    for beside in part.own_keys().keys() - {"piles"}:
                        properties.setdefault(beside, self.field(part, beside))
        # Nothing is required, since any key may be inherited.
        return {
            "description": _summary(model),
            "type": "object",
            "properties": properties,
            "additionalProperties": False,
        }

    def part(self, part: type[Part]) -> Schema:
        if issubclass(part, Ability) and VALUE in part.model_fields:
            schema = self.field(part, VALUE)
            off = () if issubclass(part, Setting) else (_NONE,)
            options = _either({k: v for k, v in schema.items() if k != "description"}, *off)
            return {"description": " ".join((part.__doc__ or part.key).split()), **options}
        description = _summary(part) or f"The part {part.key}."
        return {"description": description, **_either(self.reference(part), _NONE, _BARE)}

    def inline(self, name: str) -> Schema:
        """Piles or steps: one entry, or a list of them."""
        one: Schema = {"$ref": f"#/definitions/{name}"}
        if name not in self.definitions:
            self.definitions[name] = {}
            known = self.registry.of(SelectorAbility if name == "piles" else StepAbility)
            bare = [key for key, part in known.items() if _stands_alone(part)]
            word = {"type": "string", "examples": bare} if name == "piles" else {"enum": bare}
            self.definitions[name] = _either(word, *map(self.entry, known.values()))
        return _either(one, {"type": "array", "items": one})

    def entry(self, part: type[Part]) -> Schema:
        schema = self.mapping(part)
        own = schema["properties"].pop(VALUE, {"enum": [True, None]})
        schema["properties"][part.key] = own | {"description": _summary(part)}
        return schema | {"required": [part.key]}

    def reference(self, model: type[Section]) -> Schema:
        if model not in self.named:
            name = f"part-{model.key}" if issubclass(model, Part) else model.__name__
            name += f"-{len(self.named)}" * (name in self.named.values())
            self.named[model] = name
            self.definitions[name] = _either(self.mapping(model), *self.short_forms(model))
        return {"$ref": f"#/definitions/{self.named[model]}"}

    def short_forms(self, model: type[Section]) -> list[Schema]:
        keys = list(model.own_keys())
        if issubclass(model, Gate):
            return [{"$ref": "#/definitions/cards"}, {"const": True}]
        if issubclass(model, NamedParts):
            return [{"enum": list(model.part_classes(self.registry))}]
        if "piles" in keys and "is" in keys:
            return [self.field(model, "piles")]
        if not issubclass(model, Part):
            return [form for form, value in _SHORT_FORMS if self.reads(model, value)]
        if issubclass(model, Part) and len(keys) <= 1:
            return [self.field(model, keys[0]) if keys else {"const": True}]
        return []

    def field(self, model: type[Section], key: str) -> Schema:
        info = model.model_fields[model.own_keys()[key]]
        options = []
        for section, listed in sections_in(info.annotation):
            one = self.reference(section)
            if get_origin(info.annotation) is dict:
                options.append(
                    {"type": "object", "additionalProperties": _either(one, _NONE, _BARE)}
                )
            else:
                options += [one, {"type": "array", "items": one}] if listed else [one]
        options += map(self.inline, _definitions([info.annotation, *info.metadata]))
        if not options:
            options.append(_NARROWER.get((model, key)) or self.leaf(info.annotation, info.metadata))
        options += [
            form
            for form, value in ((_NONE, "none"), (_BARE, None))
            if self.takes(model, key, value)
        ]
        return {
            "description": info.description or key.replace("-", " ").capitalize(),
            **_either(*options),
        }

    def reads(self, model: type[Section], value: object) -> bool:
        try:
            model.model_validate(value, context=self.registry)
        except ValidationError:
            return False
        return True

    def takes(self, model: type[Section], key: str, value: object) -> bool:
        """The reader is asked, so that the two cannot disagree."""
        try:
            model.model_validate({key: value}, context=self.registry)
        except ValidationError as error:
            return all(detail["loc"][:1] != (key,) for detail in error.errors())
        return True

    def leaf(self, annotation: Any, metadata: list[Any]) -> Schema:
        try:
            adapter: TypeAdapter[Any] = TypeAdapter(
                Annotated[(annotation, *metadata)] if metadata else annotation
            )
            schema = adapter.json_schema(ref_template="#/definitions/{model}")
        except PydanticUserError:  # A plugin's own type, which only its reader can judge.
            return {}
        self.definitions.update(schema.pop("$defs", {}))
        tightened: Schema = _tightened(schema)
        return tightened


def _tightened(schema: Any) -> Any:
    """Cards are spelt out, mappings are closed, and a key that may be absent may not be null."""
    if schema == PATTERN:
        return {"$ref": "#/definitions/cards"}
    if isinstance(schema, list):
        return [_tightened(item) for item in schema if item != _BARE]
    if not isinstance(schema, dict):
        return schema
    closed = {"additionalProperties": False} if "properties" in schema else {}
    if "prefixItems" in schema:  # Draft 7 spells a tuple otherwise.
        schema = {("items" if key == "prefixItems" else key): v for key, v in schema.items()}
    return closed | {key: _tightened(value) for key, value in schema.items()}
