"""From the words of a rule file to primitives: piles, cards, conditions and steps."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from patiencekit.model import limits
from patiencekit.model.errors import suggest
from patiencekit.model.moves import Move
from patiencekit.parts.base import Condition, Part, blaming, described
from patiencekit.parts.context import Position
from patiencekit.parts.section import Path
from patiencekit.primitives.base import Effect, Effects, Selector, Test
from patiencekit.primitives.cards import Cards, Pairs
from patiencekit.primitives.effects import If
from patiencekit.primitives.footprint import HAND_PILE, Footprint, Primitive, Scope, Unsound
from patiencekit.primitives.records import Counter
from patiencekit.primitives.selectors import Fixed, Join, Related
from patiencekit.primitives.tests import ALWAYS, AnyOf, PythonTest, all_of
from patiencekit.spec.ability import ConditionAbility
from patiencekit.spec.clauses import Build, Win
from patiencekit.spec.plan import Plan
from patiencekit.spec.selecting import Entry
from patiencekit.spec.steps import StepAbility

if TYPE_CHECKING:
    from patiencekit.spec.rulebook import Rulebook

T = TypeVar("T")


def lowered(result: object, wanted: type[T]) -> T:
    """What an ability's `lower` gave, checked while the ability can still be blamed."""
    if not isinstance(result, wanted):
        raise TypeError(f"lower gave {type(result).__name__}, not {wanted.__name__}")
    return result


class Translator:
    """The half of a Rulebook that translates, and that notes what is wrong on the way."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.problems: list[tuple[Path, str]] = []
        self.counters: list[Counter] = []
        self.wild: Cards | None = None
        self.occasion = ""
        """What the steps being lowered are for: `deal`, `draw`, `redeal`, or nothing special."""
        self.holding = False
        """Whether the steps so far leave cards in the hand, which later ones then deal from."""
        self.steps_taken = False
        """Whether a step before the present one has an effect."""
        self._path: Path = ()
        self._depth = 0
        self._outermost: list[tuple[Path, list[Any]]] = []

    @contextmanager
    def at(self, *keys: str | int) -> Iterator[None]:
        """Within this, a fault is reported at a key below the present one."""
        outer, self._path = self._path, (*self._path, *keys)
        try:
            yield
        except Unsound as error:
            self.refuse(str(error))
        finally:
            self._path = outer

    def refuse(self, message: str) -> None:
        """Report a fault at the present key. Lowering goes on, to find the others."""
        self.problems.append((self._path, message))

    def select(self, piles: Iterable[Entry], *keys: str) -> Selector:
        """A `Piles` field as a selector. `keys` say where it stands, for errors."""
        parts: list[Selector] = []
        with self.at(*keys):
            parts += map(self._entry, [piles] if isinstance(piles, str) else piles)
        selector = parts[0] if len(parts) == 1 else Join(tuple(parts))
        known = selector.resolve()
        return selector if known is None else Fixed(known)

    def fixed(self, piles: Iterable[Entry], *keys: str, here: int | None = None) -> tuple[int, ...]:
        """The piles of a field that must not depend on where the cards lie."""
        found = self.select(piles, *keys).resolve(here)
        if found is None:
            with self.at(*keys):
                self.refuse("these piles must be the same all through the game. Name them.")
        return found or ()

    def related(self, of: Selector, relation: Callable[[int], Iterable[int]]) -> Selector:
        """The piles that `relation` gives for each of some piles."""
        return Related(of, tuple(tuple(relation(pile)) for pile in range(len(self.plan.ids))))

    def cards(self, patterns: Iterable[str], *keys: str) -> Cards:
        """A `Patterns` field as a set of cards."""
        with self.at(*keys):
            for fault in self.plan.lacking(patterns):
                self.refuse(fault)
        return Cards(tuple(patterns))

    def pairs(self, build: Build) -> Pairs:
        """A build as a table of pairs, with the game's wild cards."""
        for key in ("direction", "suit"):
            if isinstance(order := getattr(build, key), tuple):
                self.cards(order, key)
        return Pairs(build.predicates(), self.wild)

    def test(
        self, when: Win | None, *keys: str | int, told: Callable[[Move, str], str] | None = None
    ) -> Test:
        """Conditions as one test. `told` makes the refusal from the move and a failed condition."""
        tests: list[Test] = []
        for part in when.parts if when else ():
            with self._entry_at(*keys, part.key) as found, blaming(part):
                found.append(self._explained(self._condition(part), part, told))
            tests += found
        return all_of(tests)

    def either(self, alternatives: Iterable[Win], *keys: str) -> Test:
        """The test that one of several sets of conditions holds."""
        tests = tuple(self.test(when, *keys, place) for place, when in enumerate(alternatives))
        return tests[0] if len(tests) == 1 else AnyOf(tests)

    def effects(self, steps: Iterable[StepAbility], *keys: str) -> Effects:
        """A `Steps` field as effects."""
        effects: list[Effect] = []
        for place, step in enumerate(steps):
            with self._entry_at(*keys, place) as found, blaming(step):
                own = tuple(lowered(effect, Effect) for effect in step.lower(self._whole))
                test = self.test(step.when, "when")
                found += own if test == ALWAYS else (If(test, own),)
                self.steps_taken |= bool(own)
            effects += found
        return tuple(effects)

    def counter(self, name: str, *keys: str) -> int:
        """The index of a counter that has been declared."""
        names = [counter.name for counter in self.counters]
        if name not in names:
            declare = f"To add one, write counters: {{{name}: 0}}."
            advice = f"{suggest(name, names)} {declare}".strip()
            with self.at(*keys):
                self.refuse(f'this game has no counter "{name}". {advice}')
            return self.declare(Counter(name))
        return names.index(name)

    def declare(self, counter: Counter) -> int:
        """Add a counter to the position, and return its index. One may be declared again."""
        if counter not in self.counters:
            if any(known.name == counter.name for known in self.counters):
                self.refuse(f'two counters would be named "{counter.name}".')
            if len(self.counters) == limits.COUNTERS:
                self.refuse(f"a game has at most {limits.COUNTERS} counters.")
            self.counters.append(counter)
        return self.counters.index(counter)

    def trace_test(self, test: Test, scope: Scope, times: int = 1) -> None:
        """Check a test that a move or the game's end depends on, and is asked so many `times`."""
        footprint = self.trace((test,), scope, times)
        if "peek" in footprint.features or HAND_PILE in footprint.read:
            self.refuse("a player cannot see the cards that this asks about.")

    def trace(self, primitives: Iterable[Primitive], scope: Scope, times: int = 1) -> Footprint:
        """Check primitives where the roles in `scope` have a meaning, and give their footprint."""
        try:
            footprint = self._footprint(primitives, scope)
        except Unsound as error:
            self.problems.append(self._first_unsound(scope) or (self._path, str(error)))
            return self._footprint((), scope)
        if footprint.work * times > limits.WORK:
            self.refuse(
                f"this could take more than {limits.WORK} steps. Use fewer or shorter loops."
            )
        return footprint

    def _footprint(self, primitives: Iterable[Primitive], scope: Scope) -> Footprint:
        """Raises Unsound."""
        footprint = self._blank_footprint()
        footprint.visit_all(primitives, {**scope, "stock": frozenset(self.plan.piles("stock"))})
        return footprint

    def _blank_footprint(self) -> Footprint:
        firsts = tuple(group.piles.start for group in self.plan.groups for _ in group.piles)
        return Footprint(len(firsts), len(self.counters), firsts)

    def _first_unsound(self, scope: Scope) -> tuple[Path, str] | None:
        """The step or the condition at fault, among those below the present key."""
        for path, primitives in self._outermost:
            try:
                if path[: len(self._path)] == self._path:
                    self._footprint(primitives, scope)
            except Unsound as error:
                return path, str(error)
        return None

    @contextmanager
    def _entry_at(self, *keys: str | int) -> Iterator[list[Any]]:
        """For lowering one step or condition into the list given."""
        found: list[Any] = []
        self._depth += 1
        with self.at(*keys):
            if self._depth == 1:
                self._outermost.append((self._path, found))
            yield found
        self._depth -= 1

    @property
    def _nested(self) -> bool:
        """Whether the step being lowered stands within another."""
        return self._depth > 1

    @property
    def _whole(self) -> "Rulebook":
        return self  # type: ignore[return-value]

    def _entry(self, entry: Entry) -> Selector:
        if not isinstance(entry, str):
            with blaming(entry):
                return lowered(entry.lower(self._whole), Selector)
        if not (piles := self.plan.piles(entry)):
            known = (name for group in self.plan.groups for name in (group.type.key, group.title))
            self.refuse(f'this game has no "{entry}". {suggest(entry, known)}')
        return Fixed(piles)

    def _condition(self, part: Condition | ConditionAbility) -> Test:
        if isinstance(part, ConditionAbility):
            return lowered(part.lower(self._whole), Test)

        def asks(_: Move | None, position: Position) -> bool:
            with blaming(part):
                return part.holds(position)

        return PythonTest(part.key, asks)

    @staticmethod
    def _explained(test: Test, part: Part, told: Callable[[Move, str], str] | None) -> Test:
        if told is None:
            return test
        return test.unless_explained("condition", lambda move, _: told(move, described(part)))
