"""The classes that built-in parts and plugins' parts both derive from."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import field
from typing import Any, ClassVar

from patiencekit.model.blame import blame_faults_of
from patiencekit.model.cards import Card
from patiencekit.model.errors import PLUGIN_FAULTS, PatienceError, PluginError
from patiencekit.model.frozen import frozen
from patiencekit.model.moves import Kind, Move
from patiencekit.model.text import listing
from patiencekit.parts.context import Position, Ranks, Table
from patiencekit.parts.fields import keyword
from patiencekit.parts.section import Section


@frozen
class PileType:
    """A top-level key of rule files: a name, a kind, and defaults for the keys of a group."""

    key: str
    kind: Kind
    defaults: Mapping[str, Any] = field(default_factory=dict)
    description: str = ""


class Part(Section):
    """Something that a rule file names by `key`. Its fields are the keys below that one.

    A part with one field also takes that field's value alone: `sum: 13` for `sum: {total: 13}`.
    """

    key: ClassVar[str]
    _spelt_out: ClassVar[tuple[str, ...] | None] = None

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        blame_faults_of(cls, ["to_data"])

    @abstractmethod
    def describe(self) -> str:
        """The rule as a clause for the rules text, with no capital and no full stop."""

    @classmethod
    def expand(cls, value: Any) -> Any:
        keys = list(cls.own_keys())
        if isinstance(value, Mapping):
            return value
        if len(keys) == 1:
            return {keys[0]: value}
        if not keys and (value is True or keyword(value) in ("true", "yes")):
            return {}
        if not keys:
            raise ValueError("this takes no settings. Write true, or none to switch it off.")
        return value

    def to_data(self) -> Any:
        data = super().to_data()
        if len(self.own_keys()) == len(data) == 1:
            (only,) = data.values()
            # Alone, a false value would switch the part off and a mapping would be taken for keys.
            if isinstance(only, list) or type(only) is int:
                return only
        return data


class CardPredicate(Part):
    """A test of the moving card alone. It is evaluated once, into a table."""

    @abstractmethod
    def allows(self, card: Card, ranks: Ranks) -> bool: ...

    def refusal(self, card: Card) -> str:
        return f"the {card.name} cannot go there: {self.describe()}"


class PairPredicate(Part):
    """A test of a card and the card it would lie on. It is evaluated once, into a table."""

    @abstractmethod
    def allows(self, card: Card, onto: Card, ranks: Ranks) -> bool: ...

    def refusal(self, card: Card, onto: Card) -> str:
        return f"the {card.name} cannot go on the {onto.name}: {self.describe()}"


class MovePredicate(Part):
    """A test of a move in the whole position. Its games are solved by the general search."""

    @abstractmethod
    def allows(self, move: Move, position: Position) -> bool: ...

    def refusal(self, move: Move, position: Position) -> str:
        return self.describe()


class Condition(Part):
    """A test of the whole position in Python. Its games are solved by the general search."""

    @abstractmethod
    def holds(self, position: Position) -> bool: ...


class WinCondition(Condition):
    """A condition that only `win` may name."""


class Deal(Part):
    """A way to lay the shuffled deck out."""

    @abstractmethod
    def deal(self, table: Table) -> None:
        """Place cards from `table.deck`. Those left there become the stock."""

    def redeal(self, table: Table) -> None:
        """Gather cards and lay them out again, in games with `redeal: {gather: by-deal}`."""
        raise NotImplementedError("this deal has no redeal")

    def founds_drawn(self, card: Card) -> bool:
        """Whether a card drawn in play goes up if it fits, with the next drawn in its place."""
        return False


@contextmanager
def blaming(part: Part | type[Part]) -> Iterator[None]:
    """Turn whatever a part raises into an error that names it."""
    try:
        yield
    except PatienceError:
        raise
    except PLUGIN_FAULTS as error:
        kind = part if isinstance(part, type) else type(part)
        origin = f"{kind.__module__}.{kind.__qualname__}"
        cause = f"{type(error).__name__}: {error}{_line_in(kind.__module__, error)}"
        raise PluginError(f'the part "{part.key}" ({origin}) failed: {cause}') from error


def _line_in(module: str, error: BaseException) -> str:
    """The last line of a module that an error passed through."""
    from traceback import walk_tb  # Only a fault needs it.

    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_globals.get("__name__") == module]
    return f" (line {lines[-1]})" if lines else ""


def described(part: Part) -> str:
    with blaming(part):
        return part.describe()


def all_described(parts: Iterable[Part]) -> str:
    """The parts' own clauses, all of which hold."""
    return listing(described(part).strip().rstrip(".") for part in parts)
