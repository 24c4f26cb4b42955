"""The rank that foundations start from, and the number of decks that they take."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import patiencekit as pk
from patiencekit.frontends.service.workshop.form.controls.control import (
    Control,
    number,
    one_of,
    takes_whole_runs,
)
from patiencekit.frontends.service.workshop.form.rules import Group, Rules, Unfit, listed, words_in

_MOST_CARDS = 416
_RELATIVE = {"base", "below-base", "above-base"}


class Base(Control):
    key = "foundation.base"
    topic = "the deal"
    label = "Base rank"
    help = "The rank that foundations start from. It can be chosen by the player, or dealt."

    def read(self, rules: Rules) -> Any:
        return _foundation(rules).data["base"]

    def check(self, rules: Rules) -> None:
        group = _foundation(rules)
        data, build = group.data, group.data["build"]
        if "pairs" in rules.data or data["takes"] == "none" or data["base"] == "any":
            raise Unfit("The foundations do not start from one rank in this game.")
        if data["base"] not in _bases(rules) or data["start"] != "none":
            raise Unfit("The foundations start from cards that the rules name one by one.")
        if rules.deals_by_steps and group.names & set(words_in(rules.data["deal"])):
            raise Unfit("The foundations are started by the steps of the deal.")
        goes_round = isinstance(build, dict) and build["wrap"] and build["step"] == 1
        if not goes_round or not isinstance(build["direction"], str) or _is_partial(group, rules):
            raise Unfit("The foundations do not go round all the ranks, so their start is fixed.")
        if takes_whole_runs(rules) and not _wraps(rules):
            raise Unfit("The foundations take whole runs, and the tableau's runs do not wrap.")

    def candidates(self, rules: Rules) -> Iterable[object]:
        return _bases(rules)

    def put(self, rules: Rules, value: str) -> None:
        group, data = _foundation(rules), _foundation(rules).data
        data["base"] = one_of(value, _bases(rules))
        named = {_rank(card) for other in rules.groups() for card in listed(other.data["start"])}
        if value == "chosen":
            if data["refill"] != "none" or named & _RELATIVE or data["spaces"] == "none":
                raise Unfit("The deal needs the base rank before the player could choose it.")
            data["deal"] = 0
        elif named - _RELATIVE and (value == "dealt" or (any(group.shares) and value in named)):
            raise Unfit("The deal could need the same cards for a foundation and for another pile.")
        if value == "dealt" and takes_whole_runs(rules):
            raise Unfit("A foundation that takes only a whole run cannot be dealt its first card.")


class Decks(Control):
    key = "deck.copies"
    topic = "the deal"
    label = "Decks"
    help = "How many decks are shuffled together. The foundations and the deal follow."

    def read(self, rules: Rules) -> Any:
        return rules.deck.copies

    def check(self, rules: Rules) -> None:
        if rules.deals_by_steps:
            raise Unfit("The cards are dealt by steps that are written for this deck.")
        if {"at-most", "size", "count", "counter", "top"} & set(words_in(rules.data.get("win"))):
            raise Unfit("What wins the game is written for this deck.")
        if any(not _is_bottomless(group) for group in rules.groups(pk.Kind.FOUNDATION)):
            rules.check_piles_are_alike(pk.Kind.FOUNDATION, "foundations")

    def candidates(self, rules: Rules) -> Iterable[object]:
        return range(1, max(4, rules.deck.copies) + 1)

    def put(self, rules: Rules, value: str) -> None:
        deck, groups = rules.deck, rules.groups(pk.Kind.FOUNDATION)
        most = (_MOST_CARDS - deck.jokers) // (len(deck.suits) * len(deck.ranks))
        copies, counts = number(value, 1, most), [group.count for group in groups]
        rules.data["deck"]["copies"] = copies
        for group, count in zip(groups, counts, strict=True):
            if not _is_bottomless(group):
                _scale(group, count, deck.copies, copies)
            if group.data["slots"] == "by-suit" and group.count % len(deck.suits):
                raise Unfit("The foundations could not be shared out among the suits.")
        _check_named_cards(rules)


def _foundation(rules: Rules) -> Group:
    groups = rules.groups(pk.Kind.FOUNDATION)
    if not groups:
        raise Unfit("This game has no foundations.")
    if len(groups) > 1:
        raise Unfit("The foundations are in several groups, each with a base of its own.")
    return groups[0]


def _bases(rules: Rules) -> list[str]:
    return ["chosen", "dealt", *map(pk.rank_name, rules.deck.ranks), "lowest"]


def _rank(cards: str) -> str:
    """The rank of a single card, such as `JS`. Another word for cards as it is."""
    return pk.rank_name(pk.Card.parse(cards).rank) if cards[-1].isupper() else cards


def _is_partial(group: Group, rules: Rules) -> bool:
    capacities = (size for size in group.each("capacity") if isinstance(size, int))
    return any(size % len(rules.deck.ranks) for size in capacities)


def _wraps(rules: Rules) -> bool:
    builds = (b for group in rules.groups(pk.Kind.TABLEAU) for b in listed(group.data["build"]))
    return any(build["wrap"] for build in builds)


def _is_bottomless(group: Group) -> bool:
    return bool(group.data.get("capacity") == "unlimited")


def _scale(group: Group, count: int, before: int, copies: int) -> None:
    """As many foundations for each deck as there were, and of each sort."""
    data, wanted = group.data, count * copies // before
    keys = group.pile_lists + ["start"] * (data["start"] != "none")
    columns = [listed(data[key]) + [None] * count for key in keys]
    sorts = Counter(tuple(column[place] for column in columns) for place in range(count))
    if any(piles * copies % before for piles in sorts.values()):
        raise Unfit(f"The foundations cannot be shared out among {copies} decks.")
    piles = [sort for sort, piles in sorts.items() for _ in range(piles * copies // before)]
    for column, key in enumerate(keys):
        data[key] = [pile[column] for pile in piles if pile[column] is not None]
    if group.count != wanted:
        data["count"] = wanted


def _check_named_cards(rules: Rules) -> None:
    """The cards that are taken out before the deal must all be in the deck."""
    needed = Counter(card for group in rules.groups() for card in listed(group.data["start"]))
    for group in rules.groups(pk.Kind.FOUNDATION):
        bases = zip(group.each("base"), group.shares, strict=True)
        needed.update(base for base, share in bases if share and base != "any")
    for card, times in needed.items():
        if times > rules.deck.copies * (len(rules.deck.suits) if card == _rank(card) else 1):
            raise Unfit("The deal takes out more cards by name than there would be.")
