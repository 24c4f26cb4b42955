"""The model behind every mapping of a rule file: its keys, its errors and its way back to data."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum
from functools import lru_cache
from typing import Any, ClassVar, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    ModelWrapValidatorHandler,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import InitErrorDetails, PydanticCustomError

from patiencekit.model.errors import quote, suggest
from patiencekit.model.text import word
from patiencekit.parts.fields import is_none

T = TypeVar("T")
Path = tuple[str | int, ...]
Reader = Callable[[Any], Any]

OPEN_FIELD = "parts"
"""The field that gathers what `Section.open_keys` read. It is no key of a rule file."""


class Faults:
    """Gathers the errors of several readings, so that a file gets them all at once."""

    def __init__(self) -> None:
        self.found: list[tuple[Path, str]] = []

    def attempt(self, path: Path, read: Callable[[Any], T], value: Any) -> T | None:
        try:
            return read(value)
        except ValidationError as error:
            self.found += [((*path, *inner), text) for inner, text in messages(error)]
        except ValueError as error:
            self.found.append((path, str(error)))
        return None

    def raise_any(self) -> None:
        details = [
            InitErrorDetails(
                type=PydanticCustomError("rule", "{text}", {"text": text}), loc=path, input=None
            )
            for path, text in self.found
        ]
        if details:
            raise ValidationError.from_exception_data("rules", details)


def messages(error: ValidationError) -> Iterable[tuple[Path, str]]:
    for detail in error.errors(include_url=False):
        text = "this key is needed here." if detail["type"] == "missing" else detail["msg"]
        yield detail["loc"], text.removeprefix("Value error, ")


def read_entries(read: Callable[[Any], T], value: Any) -> tuple[T, ...]:
    """Read `none`, one entry or a list of entries."""
    if is_none(value):
        return ()
    if not isinstance(value, list | tuple):
        return (read(value),)
    faults = Faults()
    entries = [faults.attempt((place,), read, entry) for place, entry in enumerate(value)]
    faults.raise_any()
    return tuple(entry for entry in entries if entry is not None)


@lru_cache(maxsize=1024)
def key_of(field: str) -> str:
    return word(field.rstrip("_"))


class Section(BaseModel):
    """A frozen mapping whose unknown keys are refused with the nearest right spelling."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=key_of,
        populate_by_name=True,
        defer_build=True,
    )
    _spelt_out: ClassVar[tuple[str, ...] | None] = ()
    """The keys that are written even at their defaults, or None for all.

    Fingerprints are made from what is written. So these are the keys of the first release, and
    a key that is added later changes no fingerprint until a game uses it.
    """

    @classmethod
    def own_keys(cls) -> dict[str, str]:
        """The field behind each fixed key."""
        return {key_of(name): name for name in cls.model_fields if name != OPEN_FIELD}

    @classmethod
    def open_keys(cls, registry: Any) -> Mapping[str, Reader]:
        """A reader for each further key that registered parts bring. It may return None."""
        return {}

    @classmethod
    def _offered_keys(cls) -> list[str]:
        return list(cls.own_keys())

    @classmethod
    def _regrouped(cls, value: Mapping[str, Any], registry: Any) -> Mapping[str, Any]:
        """With keys that only stand beside another one moved below it."""
        return value

    @classmethod
    def _arranged(cls, parts: Mapping[str, Any], registry: Any) -> tuple[Any, ...]:
        """What the open keys read, in an order that the file's own has no part in."""
        return tuple(parts[key] for key in sorted(parts))

    @classmethod
    def expand(cls, value: Any) -> Any:
        """The mapping that a short form stands for."""
        return value

    @model_validator(mode="wrap")
    @classmethod
    def _read(
        cls, value: Any, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        if isinstance(value, cls):
            return value
        written, value = value, {} if value is None else cls.expand(value)
        own = cls.own_keys()
        extra = cls.open_keys(info.context) if info.context else {}
        if not isinstance(value, Mapping):
            hint = (
                " Put a space after the colon."
                if isinstance(value, str) and ":" in value[:80]
                else ""
            )
            keys = ", ".join([*own, *extra][:4])
            raise ValueError(f"this needs keys such as {keys}, not {quote(value)}.{hint}")
        faults, fields, parts = Faults(), {}, {}
        for key, item in (cls._regrouped(value, info.context) if extra else value).items():
            # A plugin's key goes before a fixed one that came after the first release.
            if key_of(key) in own and key not in extra:
                if item is not None:
                    fields[key_of(key)] = item
                elif cls.expand_bare(key_of(key)):
                    fields[key_of(key)] = {}
                else:
                    faults.found.append(((key,), "this key has no value. Give one or take it out."))
            elif key not in extra:
                advice = "Put a space after the colon." if ":" in key else ""
                advice = advice or suggest(key, [*cls._offered_keys(), *extra])
                faults.found.append(((key,), f"{quote(key)} is not a key here. {advice}".strip()))
            elif (part := faults.attempt((key,), extra[key], item)) is not None:
                parts[key] = part
        if extra:
            fields[OPEN_FIELD] = cls._arranged(parts, info.context)
        section = faults.attempt((), handler, fields)
        if len(value) == 1 and any(item is written for item in value.values()):
            # A short form: the key that it stands for is not in the file.
            faults.found = [(at[at[:1] == (*value,) :], text) for at, text in faults.found]
        faults.raise_any()
        assert section is not None
        return section

    @classmethod
    def expand_bare(cls, key: str) -> bool:
        """Whether `key:` with no value means "with the defaults"."""
        return False

    def to_data(self) -> Any:
        """Plain data that reads back as this section."""
        fields, always = type(self).model_fields, self._spelt_out
        return {
            key: plain(value)
            for key, name in self.own_keys().items()
            if (value := getattr(self, name)) is not None
            and (always is None or key in always or value != fields[name].default)
        }


def sections_below(value: Any) -> Iterator[Section]:
    """Every section in a value, each before those within it."""
    if isinstance(value, Section):
        yield value
        value = [getattr(value, name) for name in type(value).model_fields]
    if isinstance(value, Mapping):
        value = list(value.values())
    for inner in value if isinstance(value, list | tuple) else ():
        yield from sections_below(inner)


def plain(value: Any) -> Any:
    if isinstance(value, Section):
        return value.to_data()
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", by_alias=True)
    if isinstance(value, frozenset | set):
        return sorted(map(plain, value))
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return value
