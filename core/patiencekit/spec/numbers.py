"""Fields for ranges of numbers, and for mappings whose keys are the author's own names."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from patiencekit.model import limits
from patiencekit.model.errors import quote
from patiencekit.parts.fields import Integer, Reads, ReadsWith, is_none, read_name, read_whole
from patiencekit.parts.section import Faults, Section
from patiencekit.primitives.tests import MANY


class Range(Section):
    """Whole numbers from `least` to `most`. A number alone is both."""

    least: Integer | None = Field(
        None, description="The lowest number in the range. Leave it out for no lower limit."
    )
    most: Integer | None = Field(
        None, description="The highest number in the range. Leave it out for no upper limit."
    )

    @classmethod
    def expand(cls, value: Any) -> Any:
        if not isinstance(value, Mapping):
            return dict.fromkeys(("least", "most"), read_whole(value, -limits.NUMBER))
        return value

    def model_post_init(self, context: Any) -> None:
        if self.least is None and self.most is None:
            raise ValueError("give a number, or a range such as {least: 2, most: 4}.")
        if self.ends()[0] > self.ends()[1]:
            raise ValueError(f"no number is at least {self.least} and at most {self.most}.")

    def ends(self) -> tuple[int, int]:
        return -MANY if self.least is None else self.least, MANY if self.most is None else self.most

    def words(self) -> str:
        if self.least is None or self.most is None:
            return f"at most {self.most}" if self.least is None else f"at least {self.least}"
        return f"{self.least}" if self.least == self.most else f"from {self.least} to {self.most}"

    def to_data(self) -> Any:
        return self.least if self.least == self.most else super().to_data()


def read_named(read: Callable[[Any], Any], value: Any) -> dict[str, Any]:
    """A mapping by name, in the order of the names. `none` switches an entry off."""
    if is_none(value):
        return {}
    if not isinstance(value, Mapping):
        raise ValueError(f"this needs names with their values, not {quote(value)}.")
    faults = Faults()
    found = {
        key: faults.attempt((key,), read, item)
        for key, item in sorted(value.items())
        if not is_none(item) and faults.attempt((key,), read_name, key) is not None
    }
    faults.raise_any()
    return found


def by_name(model: type[Section]) -> ReadsWith:
    """In `Annotated`: a mapping from names to sections."""
    return ReadsWith(
        lambda value, registry: read_named(partial(model.model_validate, context=registry), value)
    )


Amounts = Annotated[
    dict[str, int],
    Reads(
        partial(read_named, lambda value: read_whole(value, -limits.NUMBER)),
        {"type": "object", "additionalProperties": {"type": "integer"}},
    ),
]


def name_counter(name: str) -> str:
    return "the score" if name == "score" else f"the count of {name.replace('-', ' ')}"
