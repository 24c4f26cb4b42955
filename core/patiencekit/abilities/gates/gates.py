"""The lists of gates that `takes` and `spaces` hold: their lowering and their words."""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any

from patiencekit.model.moves import Move
from patiencekit.model.text import listing
from patiencekit.parts.base import (
    CardPredicate,
    MovePredicate,
    Part,
    all_described,
    blaming,
    described,
)
from patiencekit.parts.context import Position
from patiencekit.parts.section import plain
from patiencekit.primitives.base import Test
from patiencekit.primitives.cards import Cards
from patiencekit.primitives.selectors import MOVING, SOURCE
from patiencekit.primitives.tests import (
    ALWAYS,
    CARDS_MOVED,
    Among,
    AnyOf,
    CardIn,
    PythonTest,
    Value,
    all_of,
)
from patiencekit.spec.ability import GateAbility
from patiencekit.spec.clauses import Gate, entries
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.selecting import name_piles
from patiencekit.spec.words import any_of, said_of

Gates = Annotated[tuple[Gate, ...], entries(Gate)]


def is_open(gates: Iterable[Gate]) -> bool:
    return any(gate.to_data() == "any" for gate in gates)


def gates_data(gates: tuple[Gate, ...]) -> Any:
    data = plain(gates)
    return "any" if data == ["any"] else data or "none"


def lower_gates(gates: tuple[Gate, ...], group: PileGroup, rules: Rulebook, where: str) -> Test:
    """The test that one of the gates lets a move through. `where` names the target in refusals."""
    sources = dict.fromkeys(name_piles([entry]) for gate in gates for entry in gate.from_ or ())
    stranger = f"{where} takes cards only from {listing(sources, 'or') or 'nowhere'}"
    tests = []
    for place, gate in enumerate(gates):
        with rules.at(place):
            tests.append(all_of(_tests(gate, group, rules, where, stranger)))
    if is_open(gates):
        return ALWAYS
    return tests[0] if len(tests) == 1 else AnyOf(tuple(tests)).because("source", stranger)


def _tests(
    gate: Gate, group: PileGroup, rules: Rulebook, where: str, stranger: str
) -> Iterator[Test]:
    plan = rules.plan

    def origin(move: Move) -> str:
        return f" from {name_piles([plan.group_of(move.source).title])}" if gate.from_ else ""

    if gate.from_ is not None:
        yield Among(SOURCE, rules.select(gate.from_, "from")).because("source", stranger)
    if gate.cards is not None:
        only = f"{where} takes only {any_of(gate.cards)}"
        wanted = CardIn(MOVING, rules.cards(gate.cards, "cards"))
        yield wanted.because("card", lambda move, _: only + origin(move))
    yield from (_of_card(part) for part in gate.parts if isinstance(part, CardPredicate))
    if gate.single:
        single = Value(CARDS_MOVED, 1, 1)
        yield single.because("count", lambda m, _: f"{where} takes only a single card{origin(m)}")
    yield rules.test(
        gate.when, "when", told=lambda m, why: f"{where} takes a card{origin(m)} only when {why}"
    )
    for part in gate.parts:
        if isinstance(part, GateAbility):
            with rules.at(part.key), blaming(part):
                yield _of_ability(part, group, rules)
        elif isinstance(part, MovePredicate):
            asks, words = _blamed(part, part.allows), _blamed(part, part.refusal)
            yield PythonTest(part.key, asks, needs_move=True).because("rule", words)


def _of_card(part: CardPredicate) -> Test:
    def words(move: Move, position: Position) -> str:
        return str(_blamed(part, part.refusal)(position[move.source][-move.count]))

    return CardIn(MOVING, Cards(where=_blamed(part, part.allows))).because("card", words)


def _of_ability(part: GateAbility, group: PileGroup, rules: Rulebook) -> Test:
    return part.lower(group, rules).unless_explained("rule", lambda *_: described(part))


def _blamed(part: Part, method: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        with blaming(part):
            return method(*arguments)

    return call


def gate_words(gate: Gate, pile: str) -> str:
    """`a king from the waste`. `pile` is what its conditions call the pile that it goes to."""
    text = "a card" if gate.cards is None else any_of(gate.cards).replace("any card", "a card")
    text += " on its own" * bool(gate.single)
    said = [all_described([part]) for part in gate.parts]
    if said and all(clause.startswith("the card must be ") for clause in said):
        must_be = listing(clause.removeprefix("the card must be ") for clause in said)
        terms = gate_terms(gate, pile)
        return f"{text} that is {must_be}{terms and ','}{terms}"
    return text + gate_terms(gate, pile) + f", where {listing(said)}" * bool(said)


def gate_terms(gate: Gate, pile: str = "it") -> str:
    source = "" if gate.from_ is None else f" from {name_piles(gate.from_, 'or') or 'nowhere'}"
    when = gate.when.describe() if gate.when and gate.when.parts else ""
    return source + (when and f" when {said_of(pile, when)}")


def either_gate(gates: Iterable[Gate], pile: str, joint: str = "; or ") -> str:
    ways = [gate_words(gate, pile) for gate in gates]
    return listing(ways, "or") if all(way.count(" ") == 1 for way in ways) else joint.join(ways)
