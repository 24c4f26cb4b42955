"""Rules that are well spelt but make no game."""

from collections import Counter
from collections.abc import Iterator

from patiencekit.model import limits
from patiencekit.model.cards import RANK_NAMES, SUITS
from patiencekit.model.errors import suggest
from patiencekit.model.moves import Kind
from patiencekit.model.text import counted
from patiencekit.parts.base import Deal
from patiencekit.parts.conditions import AllFounded, Count
from patiencekit.parts.context import Ranks
from patiencekit.parts.fields import RELATIVE_RANKS
from patiencekit.parts.section import Path
from patiencekit.spec.clauses import Gate
from patiencekit.spec.group import BASES, KIND_KEYS
from patiencekit.spec.plan import Plan, PlannedGroup, peak_rows, per_pile_lists

Findings = Iterator[tuple[Path, str]]


def impossibilities(plan: Plan) -> Findings:
    if too_large := list(_sizes(plan)):
        yield from too_large
        return
    for group in plan.groups:
        yield from _group(plan, group)
    for check in (_names, _patterns, _dealing, _stock, _first_move, _redeal, _refills, _goal):
        yield from check(plan)


def _sizes(plan: Plan) -> Findings:
    if not plan.groups:
        yield (), "the game has no piles. Add a tableau and a foundation, or extend a game."
    if len(plan.deck) > limits.DECK_CARDS:
        yield (
            ("deck", "copies"),
            f"{len(plan.deck)} cards are past the limit of {limits.DECK_CARDS}.",
        )
    if len(plan.ids) > limits.PILES:
        largest = max(plan.groups, key=lambda group: len(group.piles))
        yield (
            (*largest.path, "count"),
            f"{len(plan.ids)} piles are past the limit of {limits.PILES}.",
        )


def _group(plan: Plan, group: PlannedGroup) -> Findings:
    rules, path, count = group.rules, group.path, len(group.piles)
    for kind, keys in KIND_KEYS.items():
        for key in keys:
            if kind != group.kind and getattr(rules, key.replace("-", "_")) is not None:
                yield (*path, key), f"only a {kind} has this key."
    for key, values in per_pile_lists(rules).items():
        if len(values) != count:
            yield (
                (*path, key),
                (
                    f"the list has {counted(len(values), 'value')} for {counted(count, 'pile')}. "
                    "Give one value, or one for each pile."
                ),
            )
    if len(rules.start) > count:
        yield (*path, "start"), f"this names {len(rules.start)} cards for {counted(count, 'pile')}."
    if group.kind == Kind.TABLEAU and not (rules.count or per_pile_lists(rules) or rules.start):
        yield (*path, "count"), "say how many piles there are."
    for share, capacity in zip(group.shares, group.capacities, strict=True):
        if share > capacity:
            yield (*path, "deal"), f"{share} cards are dealt to a pile that holds {capacity}."
    if rules.peaks and rules.covered_by:
        yield (*path, "peaks"), "use either peaks or covered-by."
    elif rules.peaks and not peak_rows(rules.peaks, count):
        fits = [n for n in range(2, limits.PILES) if peak_rows(rules.peaks, n)]
        advice = (
            f" The nearest count that does is {min(fits, key=lambda n: abs(n - count))}."
            if fits
            else ""
        )
        yield (*path, "peaks"), f"{count} piles do not make {counted(rules.peaks, 'peak')}.{advice}"
    for number, over in enumerate(rules.covered_by or (), 1):
        if not all(number < other <= count for other in over):
            yield (
                (*path, "covered-by"),
                f"pile {number} can only be covered by later ones, up to {count}.",
            )
    if rules.slots == "by-suit" and count % len(plan.deck.suits):
        yield (
            (*path, "slots"),
            f"{count} foundations cannot be shared among {len(plan.deck.suits)} suits.",
        )
    if rules.receive == "complete" and max(group.capacities) > len(plan.deck):
        yield (*path, "receive"), "a pile can only be completed if it has a capacity."
    if group.kind == Kind.FOUNDATION and rules.deal == "rest":
        yield (*path, "deal"), "a foundation cannot be dealt the rest. Give a number."
    if group.kind in (Kind.FOUNDATION, Kind.WASTE) and (rules.face_up != "all" or rules.face_down):
        key = "face-down" if rules.face_down else "face-up"
        yield (*path, key), f"the cards of a {group.kind} always lie face up."
    if rules.refill and 0 in group.capacities:
        yield (*path, "refill"), "a pile that holds no card cannot be refilled."
    if rules.base == "chosen" and (rules.start or rules.refill):
        yield (*path, "base"), "the player cannot choose a base if the rules place the first card."


def _references(plan: Plan) -> Iterator[tuple[Path, tuple[str, ...] | None]]:
    spec = plan.spec
    for group in plan.groups:
        yield (*group.path, "to"), group.rules.to
        yield (*group.path, "refill"), group.rules.refill
        yield (*group.path, "draw-to"), group.rules.draw_to
    if spec.first_move:
        yield ("first-move", "from"), spec.first_move.from_
        yield ("first-move", "to"), spec.first_move.to
        yield ("first-move", "then-deal"), spec.first_move.then_deal
    if spec.display:
        for key in ("squared", "fanned", "sideways"):
            yield ("display", key), getattr(spec.display, key)
    for path, clause in spec.clauses():
        if isinstance(clause, Gate):
            yield (*path, "from"), clause.from_
        for part in clause.parts:
            if isinstance(part, Count) and not isinstance(part, AllFounded):
                yield (*path, part.key), part.bounds().names


def _unknown(plan: Plan, name: str) -> str:
    known = (name for group in plan.groups for name in (group.type.key, group.title))
    return f'this game has no "{name}". {suggest(name, known)}'


def _names(plan: Plan) -> Findings:
    for path, names in _references(plan):
        for name in names or ():
            if not plan.piles((name,)):
                yield path, _unknown(plan, name)


def _first_move(plan: Plan) -> Findings:
    if not (first := plan.spec.first_move):
        return
    if () in (first.from_, first.to):
        yield ("first-move",), "no move could be the first. Name piles, or write first-move: none."
    filled, path = set(plan.piles(first.then_deal or ())), ("first-move", "then-deal")
    if filled and not plan.of_kind(Kind.STOCK):
        yield path, "the game has no stock to deal from."
    for group in plan.groups:
        if group.piles[0] not in filled:
            continue
        if group.kind in (Kind.STOCK, Kind.FOUNDATION) or 0 in group.capacities:
            yield path, f"the {group.title} cannot be dealt to here."


def _patterns(plan: Plan) -> Findings:
    ranks = Ranks(plan.deck.ranks, None)
    used = [((*p, "cards"), c.cards or ()) for p, c in plan.spec.clauses() if isinstance(c, Gate)]
    for group in plan.groups:
        used += [
            ((*group.path, "start"), group.rules.start),
            ((*group.path, "sink"), group.rules.sink),
        ]
        used += [
            ((*group.path, "base"), plan.bases(group)),
            ((*group.path, "slots"), plan.suits(group)),
        ]
        if plan.base_mode == "chosen" and set(group.rules.start) & set(RELATIVE_RANKS):
            yield (*group.path, "start"), "the base rank is not known until the player chooses it."
    for path, patterns in used:
        for pattern in patterns:
            if pattern not in (*RELATIVE_RANKS, *BASES) and not any(
                ranks.matches(card, pattern) for card in plan.deck.distinct
            ):
                noun = "" if pattern in (*RANK_NAMES, *SUITS) else "card "
                yield path, f'the deck has no {noun}"{pattern}".'
    foundations = plan.of_kind(Kind.FOUNDATION)
    if {"chosen", "dealt"} <= {group.rules.base for group in foundations}:
        yield (
            (*foundations[-1].path, "base"),
            "a game has one base rank: dealt or chosen, not both.",
        )


def _dealing(plan: Plan) -> Findings:
    if not plan.groups:
        return
    if plan.spec.deal and len(plan.spec.deal.parts) > 1:
        yield ("deal",), "a game has one deal. Switch an inherited one off with none."
    resting = [group for group in plan.groups if group.rules.deal == "rest"]
    if len(resting) > 1:
        yield (
            (*resting[0].path, "deal"),
            (
                f"both the {resting[0].title} and the {resting[1].title} are dealt the rest. "
                "Give one of them a number."
            ),
        )
    fixed = [group for group in plan.groups if group not in resting] or resting
    path = (*max(fixed, key=lambda group: sum(group.shares)).path, "deal")
    size = len(plan.deck)
    if plan.spare < 0:
        yield path, f"{size - plan.spare} cards are dealt, but the deck has only {size}."
    elif plan.spare and not resting:
        yield (
            path,
            (
                f"{plan.spare} of the {size} cards are left with nowhere to go. "
                "Deal more, write deal: rest, or add a stock."
            ),
        )


def _stock(plan: Plan) -> Findings:
    stocks = plan.of_kind(Kind.STOCK)
    if sum(len(group.piles) for group in stocks) > 1:
        yield (*stocks[-1].path, "count"), "a game has one stock. Use a reserve for the others."
    for stock in stocks[:1]:
        rules = stock.rules
        targets = plan.piles(("waste",) if rules.draw_to is None else rules.draw_to)
        refills = any(stock.piles[0] in plan.piles(g.rules.refill) for g in plan.groups)
        if isinstance(rules.draw, tuple) and 0 in rules.draw:
            yield (*stock.path, "draw"), "every pass must draw at least one card."
        if stock.piles[0] in targets:
            yield (*stock.path, "draw-to"), "the stock cannot deal to itself."
        elif rules.draw and not targets and not rules.draw_to:
            yield (
                stock.path,
                (
                    "the stock's cards have nowhere to go. Add a waste, name piles in draw-to, "
                    "or write draw: none."
                ),
            )
        elif not (rules.draw or rules.move or refills):
            yield (*stock.path, "draw"), "the stock's cards have nowhere to go: nothing draws them."
        if rules.move and rules.face_up == "none":
            yield (*stock.path, "move"), "a face-down card cannot be played. Add face-up: top."
        if any(g.rules.base == "chosen" and g.piles[0] in targets for g in plan.groups):
            yield (*stock.path, "draw-to"), "the player cannot choose a base that the stock deals."


def _redeal(plan: Plan) -> Findings:
    redeal = plan.spec.redeal
    if not redeal or redeal.times == 0:
        return
    stock = plan.piles(("stock",))
    if redeal.gather == ("by-deal",):
        if type(plan.spec.dealing).redeal is Deal.redeal:
            yield (
                ("redeal", "gather"),
                f'the deal "{plan.spec.dealing.key}" has no redeal of its own.',
            )
    elif not redeal.gather or (
        redeal.gather == ("waste",) and not (stock and plan.piles(("waste",)))
    ):
        yield (
            ("redeal",),
            (
                "there is nothing to gather: the game has no stock and waste. "
                "Add them, or name the piles, as in gather: tableau."
            ),
        )
    else:
        for name in redeal.gather:
            if not (piles := plan.piles((name,))):
                yield ("redeal", "gather"), _unknown(plan, name)
            elif set(piles) & {*stock, *plan.piles(("foundation",))}:
                yield ("redeal", "gather"), f"a redeal cannot gather the {name}."


def _refills(plan: Plan) -> Findings:
    """Piles that refill each other would pass one card round for ever."""
    feeders = {
        group.piles[0]: {
            g.piles[0] for g in plan.groups if any(map(g.answers_to, group.rules.refill))
        }
        for group in plan.groups
    }
    while settled := [key for key, sources in feeders.items() if not sources & feeders.keys()]:
        for key in settled:
            del feeders[key]
    for group in [group for group in plan.groups if group.piles[0] in feeders][:1]:
        yield (*group.path, "refill"), "these piles would refill one another for ever."


def _goal(plan: Plan) -> Findings:
    foundations = plan.of_kind(Kind.FOUNDATION)
    founds_all = any(isinstance(part, AllFounded) for part in plan.spec.win_conditions)
    if not plan.groups:
        return
    if not foundations and (founds_all or plan.spec.pairs):
        yield ("foundation",), "the cards have nowhere to go. Add a foundation, or another win."
    elif founds_all and (room := sum(sum(g.capacities) for g in foundations)) < len(plan.deck):
        yield (
            (*foundations[0].path, "count"),
            (
                f"the foundations hold {room} of the {len(plan.deck)} cards, so the rest have "
                "nowhere to go. Raise their count or capacity, or change win."
            ),
        )
    elif plan.spec.pairs and foundations[0].capacities[0] < len(plan.deck):
        yield (*foundations[0].path, "capacity"), "pairs go here, so write capacity: unlimited."
    named = Counter(group.rules.name for group in plan.groups if group.rules.name)
    for group in plan.groups:
        if named[group.rules.name or ""] > 1:
            yield (*group.path, "name"), "two groups have this name."
