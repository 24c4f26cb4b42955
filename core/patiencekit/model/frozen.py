"""Frozen dataclasses that are quick to define.

`dataclass(frozen=True)` compiles six methods from text for each class, which for all the primitives
would be a large part of starting up. Here `dataclass` only reads the fields, and the methods are
ordinary functions. The result works with `fields`, `replace` and subclasses that use `dataclass`.
"""

import inspect
from collections.abc import Callable
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass(frozen=True, init=False, repr=False, eq=False)
class _Frozen:
    """Has the mark that `dataclass` looks for in the bases of a frozen class."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    """As `dataclass(frozen=True)`, without `__post_init__`. An instance is slower to make."""
    made: Any = cls
    made.__dataclass_fields__ = getattr(cls, "__dataclass_fields__", {}) | _own_fields(cls)
    made.__dataclass_params__ = vars(_Frozen)["__dataclass_params__"]
    in_order = tuple(known.name for known in fields(made) if known.init and not known.kw_only)
    compared = attrgetter("__class__", *(known.name for known in fields(made) if known.compare))

    def equals(self: T, other: object) -> Any:
        return compared(self) == compared(other) if type(other) is type(self) else NotImplemented

    members = {
        "__init__": _initialiser(made, in_order),
        "__setattr__": _guarded(made, object.__setattr__),
        "__delattr__": _guarded(made, object.__delattr__),
        "__eq__": equals,
        "__hash__": lambda self: hash(compared(self)),
        "__repr__": _shown,
        "__match_args__": in_order,
        "__signature__": _Signature(),
    }
    for name, member in members.items():
        setattr(cls, name, member)
    return cls


def _own_fields(cls: type[Any]) -> dict[str, Field[Any]]:
    """They are read from a copy without bases, since below a frozen base `dataclass` compiles."""
    annotations = inspect.get_annotations(cls)
    body = {name: vars(cls)[name] for name in annotations if name in vars(cls)}
    body |= {"__annotations__": annotations, "__module__": cls.__module__, "__doc__": cls.__name__}
    found = fields(dataclass(init=False, repr=False, eq=False)(type(cls.__name__, (), body)))
    for known in found:
        if known.default is not MISSING:
            setattr(cls, known.name, known.default)
        elif known.name in body:
            delattr(cls, known.name)
    return {known.name: known for known in found}


def _initialiser(cls: type[Any], in_order: tuple[str, ...]) -> Callable[..., None]:
    every = fields(cls)

    def initialise(self: Any, /, *values: Any, **named: Any) -> None:
        given = dict(zip(in_order, values, strict=False), **named)
        if len(given) < len(values) + len(named):
            raise TypeError(f"{cls.__name__}() got too many arguments, or one of them twice")
        for known in every:
            if known.init and known.name in given:
                value = given.pop(known.name)
            elif known.default is not MISSING:
                value = known.default
            elif known.default_factory is not MISSING:
                value = known.default_factory()
            else:
                raise TypeError(f"{cls.__name__}() needs the argument {known.name!r}")
            object.__setattr__(self, known.name, value)
        if given:
            names = ", ".join(known.name for known in every if known.init)
            raise TypeError(f"{cls.__name__}() has no argument {min(given)!r}. It takes {names}")

    return initialise


class _Signature:
    """What `help` and `inspect.signature` show of a class."""

    def __get__(self, instance: object, owner: type[Any]) -> inspect.Signature:
        taken = (_parameter(known) for known in fields(owner) if known.init)
        return inspect.Signature(sorted(taken, key=attrgetter("kind")))


def _parameter(known: Field[Any]) -> inspect.Parameter:
    sort = inspect.Parameter
    kind = sort.KEYWORD_ONLY if known.kw_only else sort.POSITIONAL_OR_KEYWORD
    default = known.default if known.default_factory is MISSING else known.default_factory()
    shown = sort.empty if default is MISSING else default
    return sort(known.name, kind, default=shown, annotation=known.type)


def _guarded(cls: type[Any], change: Callable[..., None]) -> Callable[..., None]:
    """Only a subclass may change an attribute, and only one that is no field."""

    def guarded(self: Any, name: str, *value: Any) -> None:
        if type(self) is cls or name in cls.__dataclass_fields__:
            raise FrozenInstanceError(f"cannot change the field {name!r}")
        change(self, name, *value)

    return guarded


def _shown(self: Any) -> str:
    values = (f"{known.name}={getattr(self, known.name)!r}" for known in fields(self) if known.repr)
    return f"{type(self).__qualname__}({', '.join(values)})"
