"""How one group of piles plays, in sentences."""

from collections.abc import Iterator, Sequence

from patiencekit.model.cards import RANK_NAMES, rank_name
from patiencekit.model.moves import Kind
from patiencekit.model.text import listing
from patiencekit.parts.conditions import name_piles
from patiencekit.parts.context import describe_pattern
from patiencekit.spec.clauses import Build, Gate
from patiencekit.spec.plan import UNLIMITED, Plan, PlannedGroup, peak_rows
from patiencekit.spec.prose_words import (
    a_pile,
    amounts,
    an,
    any_of,
    described,
    each_pile,
    in_turn,
    number,
    pile_noun,
    so_many,
)

Clauses = Iterator[str]

_DIRECTIONS = {
    "down": "down",
    "up": "up",
    "up-or-down": "up or down",
    "same-rank": "with cards of equal rank",
    "any": "in any order of rank",
}
_SUITS = {
    "same": "in suit",
    "alternate": "in alternating colours",
    "same-colour": "in one colour",
    "different": "in any suit but the same",
    "any": "regardless of suit",
}
_MOVES = {
    "one": "the top card",
    "runs": "the top card, or any run that ends in it",
    "longest-run": "the run at the top, taken whole",
    "pile": "all the cards together, if they form a run",
    "any": "any face-up card together with all that lies on it, in order or not",
}


def group_rules(plan: Plan, group: PlannedGroup) -> Clauses:
    yield from _covering(group)
    if group.kind == Kind.FOUNDATION:
        yield from _foundation(plan, group)
    elif group.rules.build:
        yield _build_rule(plan, group.rules.build)
    if group.kind == Kind.STOCK:
        yield from _drawing(plan, group)
    yield from _leaving(plan, group)
    yield from _arriving(group)
    yield from _spaces(group)


def building(plan: Plan, build: Build, *, wraps: bool = True) -> str:
    """`down in alternating colours, king on ace if need be`."""
    step = f" by {number(build.step)}{'es' if build.step == 6 else 's'}" if build.step > 1 else ""
    text = f"{_DIRECTIONS[build.direction]}{step} {_SUITS[build.suit]}"
    if wraps:
        text += wrapping(plan, build)
    return f"{text}; {described(build.parts)}" if build.parts else text


def wrapping(plan: Plan, build: Build) -> str:
    low, high = rank_name(plan.deck.ranks[0]), rank_name(plan.deck.ranks[-1])
    if build.direction in ("any", "same-rank"):
        return ""
    if not build.wrap:
        return f", but never {high} on {low} or {low} on {high}" * (build.direction == "up-or-down")
    turns = {"down": f"{an(high)} goes on {an(low)}", "up": f"{an(low)} goes on {an(high)}"}
    turn = f"so that {turns.get(build.direction, f'{high} and {low} are neighbours')}"
    turn = f"between {high} and {low}" if build.step > 1 else turn
    limit = ", though never past the base rank" if build.wrap == "from-base" else ""
    return f", wrapping round {turn}{limit}"


def _build_rule(plan: Plan, builds: Sequence[Build]) -> str:
    return "any card may go on any other" if _is_free(builds) else f"build {_builds(plan, builds)}"


def _is_free(builds: Sequence[Build]) -> bool:
    return any(build.direction == build.suit == "any" and not build.parts for build in builds)


def _builds(plan: Plan, builds: Sequence[Build]) -> str:
    return "; or else ".join(building(plan, build) for build in builds)


def _covering(group: PlannedGroup) -> Clauses:
    rules = group.rules
    if rules.peaks and (rows := peak_rows(rules.peaks, len(group.piles))):
        shape = "a pyramid" if rules.peaks == 1 else f"{number(rules.peaks)} peaks"
        yield f"the piles are laid out as {shape} of {so_many(len(rows), 'row')}"
        yield "a pile is out of play until the two that overlap it are gone"
    elif rules.covered_by and any(rules.covered_by):
        pairs = zip(group.ids, rules.covered_by, strict=True)
        covers = (
            f"{pile} by {listing(group.ids[n - 1] for n in over)}" for pile, over in pairs if over
        )
        yield f"a pile is out of play while it is covered: {'; '.join(covers)}"


def _foundation(plan: Plan, group: PlannedGroup) -> Clauses:
    rules, bases, each = group.rules, plan.bases(group), each_pile(group)
    if plan.spec.pairs and group is plan.of_kind(Kind.FOUNDATION)[0]:
        yield "matched pairs are put here"
    if rules.base == "chosen":
        yield "you choose the base rank: it is that of the first card you play to a foundation"
    elif rules.base == "dealt":
        yield "the first card of the shuffle sets the base rank"
    if not rules.spaces:
        yield f"no card can be played to an empty {pile_noun(group)}"
    if rules.spaces or set(bases) != {rank_name(plan.deck.ranks[0])}:
        first = "base" if bases[0] in ("chosen", "dealt") else bases[0]
        if len(set(bases)) == 1:
            yield f"{each} starts with {describe_pattern(first)}"
        else:
            yield f"from left to right, they start with {in_turn(bases)}"
    last = _last_rank(plan, group)
    if last:
        yield f"build {building(plan, rules.build[0], wraps=False)} to the {last}"
    elif rules.build:
        stops = all(build.direction in ("up", "down") and not build.wrap for build in rules.build)
        yield _build_rule(plan, rules.build) + ", without wrapping round" * stops
    if not last and min(group.capacities) < UNLIMITED:
        yield _capacity(group)
    if isinstance(rules.slots, tuple):
        yield f"from left to right, the foundations belong to {listing(rules.slots)}"
    elif rules.slots == "by-suit":
        yield "each foundation belongs to one suit"
    elif rules.slots == "any" and group.piles[1:]:
        yield "they may be started in any order"


def _last_rank(plan: Plan, group: PlannedGroup) -> str | None:
    """The rank that completes a plain foundation, which then needs no word on wrap or length."""
    (base, *others), builds = set(plan.bases(group)), group.rules.build
    names = [RANK_NAMES[rank - 1] for rank in plan.deck.ranks]
    if others or len(builds) != 1 or set(group.capacities) != {len(names)}:
        return None
    (build,) = builds
    if build.step > 1 or build.parts or build.wrap is not True:
        return None
    ends = {("up", names[0]): names[-1], ("down", names[-1]): names[0]}
    return ends.get((build.direction, base))


def _capacity(group: PlannedGroup) -> str:
    if len(set(group.capacities)) > 1:
        return f"there is room for {amounts(group.capacities)}"
    most = group.capacities[0]
    return f"{each_pile(group)} holds {'up to ' * (most > 1)}{so_many(most)}"


def _drawing(plan: Plan, group: PlannedGroup) -> Clauses:
    rules = group.rules
    draws = rules.draw if isinstance(rules.draw, tuple) else (rules.draw or 0,)
    if not draws[0]:
        yield "you do not draw from the stock"
        return
    targets = rules.draw_to or ("waste",)
    if len(plan.piles(targets)) == 1 and not rules.skip_spaces:
        yield f"turn {so_many(draws[0])} at a time from the stock to the {targets[0]}"
    else:
        piles = "each pile that is not empty in" if rules.skip_spaces else "each pile of"
        yield f"deal {so_many(draws[0])} at a time from the stock to {piles} {name_piles(targets)}"
        if rules.skip_spaces:
            yield "if all are empty, the first is dealt to"
    if draws[1:]:
        later = ", then ".join(map(number, draws[1:]))
        yield f"with each redeal that number changes: {later} from then on"
    if rules.draw_when and rules.draw_when.parts:
        yield f"you may do so only when {described(rules.draw_when.parts)}"


def _leaving(plan: Plan, group: PlannedGroup) -> Clauses:
    rules, pile = group.rules, a_pile(group)
    if not rules.move:
        if group.kind == Kind.FOUNDATION:
            yield f"no card comes back off {pile}"
        elif group.kind != Kind.STOCK:
            yield f"no card may be moved off {pile}"
        return
    if set(rules.move) != {"one"}:
        ways = "; or ".join(way for key, way in _MOVES.items() if key in rules.move)
        if _is_free(rules.run_rules()):
            ways = ways.replace(", if they form a run", "")
        yield f"from {pile} you may move {ways}"
        places = [an(kind) for kind in (Kind.FOUNDATION, Kind.CELL) if plan.of_kind(kind)]
        if places and not {"one", "runs", "any"} & set(rules.move):
            yield f"the top card alone may still go to {listing(places, 'or')}"
    elif max(group.capacities) == 1 or _never_grows(plan, group):
        yield f"the card in {pile} may be played"
    elif group.kind == Kind.FOUNDATION:
        yield f"the top card of {pile} may be played back"
    else:
        yield f"only the top card of {pile} may be played"
    if _is_free(rules.run_rules()):
        if {"runs", "longest-run"} & set(rules.move):
            yield "any face-up cards make a run"
    elif rules.run or (not rules.build and set(rules.move) - {"one", "any"}):
        yield f"a run is a sequence built {_builds(plan, rules.run_rules())}"
    if rules.to:
        yield f"cards from here go only to {name_piles(rules.to, 'or')}"
    elif rules.to is not None:
        yield "cards from here may not be put on any pile"


def _never_grows(plan: Plan, group: PlannedGroup) -> bool:
    """Whether each pile is a single card from start to end, as in a pyramid."""
    fed = (plan.piles(stock.rules.draw_to or ("waste",)) for stock in plan.of_kind(Kind.STOCK))
    still = not (group.rules.build or group.rules.spaces or any(group.piles[0] in p for p in fed))
    return still and max(group.shares) == 1


def _arriving(group: PlannedGroup) -> Clauses:
    rules, pile = group.rules, a_pile(group)
    if group.kind != Kind.FOUNDATION and min(group.capacities) < UNLIMITED:
        yield _capacity(group)
    if not rules.takes:
        yield f"you may never move a card to {pile}"
    elif not rules.build and not rules.spaces:
        if group.kind not in (Kind.STOCK, Kind.WASTE):
            yield f"nothing may be built on {pile}"
    elif not rules.build and max(group.capacities) > 1:
        yield f"{pile} takes cards only while it is empty"
    if rules.takes and not _is_open(rules.takes):
        yield from _taking(pile, rules.takes)
    if rules.receive == "complete":
        yield f"{pile} must be filled in one move, with a complete run"
    elif rules.receive == "one" and group.kind == Kind.TABLEAU:
        yield f"{pile} takes one card at a time"
    elif rules.receive == "many" and group.kind != Kind.TABLEAU:
        yield f"{pile} may take several cards at once"


def _taking(pile: str, gates: Sequence[Gate]) -> Clauses:
    if gates[1:] or gates[0].cards is not None or gates[0].single:
        yield f"{pile} takes only {'; or '.join(_gate(gate, 'a card') for gate in gates)}"
        return
    if terms := _terms(gates[0]):
        yield f"{pile} takes cards only{terms}"
    if gates[0].parts:
        yield f"for any move to {pile}, {described(gates[0].parts)}"


def _spaces(group: PlannedGroup) -> Clauses:
    rules = group.rules
    space = "a space" if group.kind == Kind.TABLEAU else an(f"empty {pile_noun(group)}")
    if rules.refill:
        sources = ", or failing that ".join(name_piles((name,)) for name in rules.refill)
        yield f"{space} is filled at once from {sources}"
    after = "when no card is left for that, " if rules.refill else ""
    if not rules.spaces:
        if group.kind in (Kind.TABLEAU, Kind.CELL):
            yield f"{after}{space} stays empty"
    elif group.kind != Kind.FOUNDATION or not _is_open(rules.spaces):
        ways = "; or with ".join(_gate(gate, "any card") for gate in rules.spaces)
        carries = rules.receive == "many" and set(rules.move) - {"one"}
        if carries and all(gate.cards and not gate.single for gate in rules.spaces):
            ways += ", and whatever moves with it"
        only = "" if ways.startswith(("any", "a card,")) else "only "
        yield f"{after}{space} may be filled {only}with {ways}"


def _is_open(gates: Sequence[Gate]) -> bool:
    return any(gate.to_data() == "any" for gate in gates)


def _gate(gate: Gate, whatever: str) -> str:
    text = whatever if gate.cards is None else any_of(gate.cards)
    if gate.single:
        text += " on its own"
    if not gate.parts:
        return text + _terms(gate)
    return f"{text.replace('any card', 'a card')}{_terms(gate)}, but {described(gate.parts)}"


def _terms(gate: Gate) -> str:
    source = "" if gate.from_ is None else f" from {name_piles(gate.from_, 'or') or 'nowhere'}"
    return source + (f" when {described(gate.when.parts)}" if gate.when and gate.when.parts else "")
