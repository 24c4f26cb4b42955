"""A group of like piles. Every pile type takes the same keys and differs only in its defaults."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from patiencekit.parts.base import PileType
from patiencekit.parts.fields import Name, Positive, is_none
from patiencekit.parts.piles import PILE_TYPES
from patiencekit.parts.registry import Registry
from patiencekit.spec.ability import GroupAbility
from patiencekit.spec.open import Open, is_idle
from patiencekit.spec.reading.document import from_data, merged


class Group(Open):
    """Piles that follow the same rules."""

    part_bases = (GroupAbility,)
    name: Name | None = Field(
        None, description="A name for this group. Other keys can use it to mean only these piles."
    )
    count: Positive | None = Field(
        None,
        description="How many piles the group has. You can leave it out if another key, such as "
        "`deal`, lists a value for each pile. Otherwise a tableau needs it, foundations default "
        "to one for each suit of each deck, and the other types default to one pile.",
    )


def type_defaults(pile_type: PileType) -> dict[str, Any]:
    """A type's defaults, over those of the built-in type of its kind."""
    (plain_type,) = (known for known in PILE_TYPES if known.kind == pile_type.kind)
    own = from_data(pile_type.defaults, f"pile type {pile_type.key}").data
    defaults: dict[str, Any] = merged(plain_type.defaults, own)
    return defaults


def group_data(pile_type: PileType, group: Group) -> dict[str, Any]:
    """With each key that the group takes back from its type, which would else come again."""
    data: dict[str, Any] = group.to_data()
    parts = {part.key: part for part in group.parts}
    for key, default in type_defaults(pile_type).items():
        if key in parts and is_idle(parts[key]):
            data[key] = parts[key].to_data()
        elif key not in (*parts, *group.own_keys()) and not is_none(default):
            data[key] = "none"
    return data


def read_group(pile_type: PileType, registry: Registry, value: Any) -> Group:
    if not isinstance(value, Mapping | None):
        return Group.model_validate(value, context=registry)
    defaults = type_defaults(pile_type)
    data = merged(defaults, value)
    if isinstance(data.get("build"), list):
        data["build"] = [merged(defaults.get("build"), entry) for entry in data["build"]]
    return Group.model_validate(data, context=registry)
