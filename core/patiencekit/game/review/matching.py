"""Builds and pairs that no two cards match, or that a key left standing all but empties."""

from patiencekit.game.review.subject import Subject, Warnings
from patiencekit.model.cards import CARDS, codes_in, rank_name
from patiencekit.parts.context import describe_pattern
from patiencekit.parts.predicates import Sum
from patiencekit.parts.section import Path
from patiencekit.spec.clauses import Build

_BY_RANK = ("down", "up", "up-or-down", "same-rank")


def never_matching(subject: Subject) -> Warnings:
    groups = {group.path: group for group in subject.plan.groups}
    for path, build in subject.sections(Build):
        group = groups.get(path[:2]) if path[2:3] == ("build",) else None
        if subject.source(*path) is None or (group and max(group.capacities) < 2):
            continue
        # Elsewhere a card may be compared with itself.
        two_cards = bool(group) or (path[0] == "pairs" and "where" not in path)
        found = _matches(subject, build, two_cards)
        if not found:
            yield path, f"no two cards match this. {_cure(subject, path, build, two_cards)}"
        elif _sum_is_narrowed(subject, path, build):
            ranks = {frozenset((CARDS[card].rank, CARDS[onto].rank)) for card, onto in found}
            if len(ranks) == 1:
                only = " with ".join(describe_pattern(rank_name(r)) for r in sorted(ranks.pop()))
                yield path, f"only {only} matches this. {_cure(subject, path, build, two_cards)}"


def _matches(subject: Subject, build: Build, two_cards: bool) -> set[tuple[int, int]]:
    """Each card with one that it may lie on."""
    codes = subject.plan.deck.codes
    return {
        (card, onto)
        for table in set(subject.pair_tables(subject.book.pairs(build)))
        for onto in set(codes)
        for card in codes_in(table[onto])
        if card != onto or not two_cards or codes.count(card) > 1
    }


def _sum_is_narrowed(subject: Subject, path: Path, build: Build) -> bool:
    """Whether a sum stands beside a direction that was not written with it."""
    if build.direction not in _BY_RANK or not any(isinstance(p, Sum) for p in build.parts):
        return False
    return subject.source(*path, "direction") != subject.source(*path, "sum")


def _cure(subject: Subject, path: Path, build: Build, two_cards: bool) -> str:
    """A key without which more would match. One that the author did not write comes first."""
    options: list[tuple[str, str, dict[str, object]]] = [
        (key, "any", {key: "any"}) for key in ("direction", "suit")
    ]
    for part in build.parts:
        others = tuple(other for other in build.parts if other is not part)
        options.append((part.key, "none", {"parts": others}))
    now = _matches(subject, build, two_cards)
    data = build.to_data()
    for key, value, change in sorted(options, key=lambda one: subject.is_own(*path, one[0])):
        if _matches(subject, build.model_copy(update=change), two_cards) == now:
            continue
        if subject.is_own(*path, key):
            return f"All its keys must hold at once. Change {key}, or write {key}: {value}."
        why = "is inherited" if subject.source(*path, key) else "is the default"
        shown = f"{key}: {data[key]}" if isinstance(data[key], str | int) else key
        return f'"{shown}" {why}, and must hold too. Add {key}: {value}.'
    return "All its keys must hold at once. Take some out, or write none."
