"""Which of a group's rules can ever apply, so that the rules text recites no others."""

from patiencekit.model.moves import Kind
from patiencekit.parts.section import sections_below
from patiencekit.primitives.effects import Add, Shift
from patiencekit.primitives.records import Action, Lift
from patiencekit.primitives.selectors import HERE, SOURCE, TARGET, CardAt, Place
from patiencekit.primitives.tests import ALWAYS, AllOf, Fits
from patiencekit.spec.plan import PileGroup
from patiencekit.spec.rulebook import Rulebook


def is_taker(group: PileGroup, rules: Rulebook) -> bool:
    """Whether the player can ever move a card to the group."""
    return any(pile.is_taker for pile in rules.of(group))


def is_gated(group: PileGroup, rules: Rulebook) -> bool:
    """Whether a move to the group needs more than a card that fits."""
    return any(pile.arrival != ALWAYS or pile.fewest > 1 for pile in rules.of(group))


def cards_must_fit(group: PileGroup, rules: Rulebook) -> bool:
    """Whether a card is ever held to the group's base or build, by the player or by a step."""
    if is_taker(group, rules):
        return True
    if group.kind == Kind.FOUNDATION and (any(group.shares) or "dealt" in group.bases):
        return True
    found, own = rules._traced, set(group.piles)
    reached = own & rules.setup.laid.union(*(footprint.put_on for footprint in found))
    plays = any(getattr(part, "key", "") == "play" for part in sections_below(rules.plan.spec))
    return bool(own & rules.setup.started or (reached and (plays or reached - found.forced)))


def is_built_on(group: PileGroup, rules: Rulebook) -> bool:
    """Whether the group's build ever decides if one card may go on another."""
    has_build = any(pile.builds for pile in rules.of(group))
    return has_build and max(group.capacities) > 1 and cards_must_fit(group, rules)


def keeps_its_order(group: PileGroup, rules: Rulebook) -> bool:
    """Whether each pile only ever holds its base, and cards that follow on by rank."""
    dealing = rules._blank_footprint()
    dealing.visit_all(rules.setup.steps, {"stock": frozenset(rules.plan.piles("stock"))})
    found = rules._traced
    others = (footprint.forced for footprint in found if footprint is not found.actions)
    forced = dealing.forced.union(*others, *(_disturbed(a, rules) for a in rules.actions))
    forced |= {taken.pile for taken in rules.setup.taken if not taken.must_fit}
    has_wild = any(ability.key == "wild" for ability in rules.plan.spec.abilities)
    refills = any(pile.refill for pile in rules.of(group))
    return not (has_wild or refills) and forced.isdisjoint(group.piles)


def _disturbed(action: Action, rules: Rulebook) -> set[int]:
    """The piles that an action may put out of order. A picked card that has to fit does no harm."""
    tests = action.test.tests if isinstance(action.test, AllOf) else (action.test,)
    place = Place.MOVING if action.buried else Place.TOP
    effects = [effect for effect in action.effects if not isinstance(effect, Add)]
    fits = Fits(CardAt(HERE, place), TARGET) in tests
    if fits and effects[:1] == [Shift(SOURCE, TARGET, place=place)]:
        del effects[0]
    footprint = rules._footprint(effects, action.scope())
    return footprint.forced.union(action.picks[0] if action.buried else ())


def cards_move_together(rules: Rulebook) -> bool:
    """Whether any move takes more than one card."""
    return any(pile.lifts & ~Lift.ONE for pile in rules.piles)


def barred_from(group: PileGroup, rules: Rulebook) -> list[PileGroup]:
    """The groups whose cards may be played, but never to this one."""
    return [
        other
        for other in rules.plan.groups
        if not (other.kind == group.kind == Kind.FOUNDATION)
        and all(
            pile.lifts and pile.destinations.isdisjoint(group.piles) for pile in rules.of(other)
        )
    ]
