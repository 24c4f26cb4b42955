"""How many tableau piles there are, and how many cells."""

from collections.abc import Iterable
from typing import Any

import patiencekit as pk
from patiencekit.frontends.service.workshop.form.controls.control import Control, number
from patiencekit.frontends.service.workshop.form.dealing import resize
from patiencekit.frontends.service.workshop.form.rules import (
    MOST_PILES,
    Group,
    Rules,
    Unfit,
    copied,
    defaults,
    listed,
    words_in,
)


class TableauPiles(Control):
    key = "tableau.count"
    topic = "the deal"
    label = "Tableau piles"
    help = "How many piles the tableau has. The deal follows."

    def read(self, rules: Rules) -> Any:
        return rules.piles(pk.Kind.TABLEAU) or None

    def check(self, rules: Rules) -> None:
        tableau = rules.tableau
        if "covered-by" in tableau.data:
            raise Unfit("The rules say for each pile which others cover it.")
        if rules.deals_by_steps or _deals_by_list(rules.data):
            raise Unfit("The cards are dealt by steps that are written for these piles.")
        rules.check_piles_are_alike(pk.Kind.TABLEAU, "tableau piles")
        win = rules.data.get("win", {})
        ends = win.get("every", {}).get("is", [{"empty": {}}])
        if "filled" in win or {"empty": {}} not in ends:
            raise Unfit("The game is won by what lies on each one of its piles.")

    def candidates(self, rules: Rules) -> Iterable[object]:
        tableau, now = rules.tableau, rules.piles(pk.Kind.TABLEAU)
        if counts := _shapes(tableau):
            return [now - tableau.count + count for count in counts if count <= 2 * tableau.count]
        return range(max(1, now - 20), max(18, now + 6) + 1)

    def put(self, rules: Rules, value: str) -> None:
        tableau, total = rules.tableau, number(value, 1, MOST_PILES)
        others = rules.piles(pk.Kind.TABLEAU) - tableau.count
        count = total - others
        if count <= others:
            raise Unfit(f"The main group must keep more piles than the other {others}.")
        if (counts := _shapes(tableau)) and count not in counts:
            raise Unfit(f"{count} piles do not make the shape that the tableau is laid out in.")
        resize(tableau, count)


class Cells(Control):
    key = "cell.count"
    topic = "the deal"
    label = "Cells"
    help = "How many cells there are to park cards in."

    def read(self, rules: Rules) -> Any:
        return rules.piles(pk.Kind.CELL)

    def check(self, rules: Rules) -> None:
        cells = rules.groups(pk.Kind.CELL)
        if len(cells) > 1:
            raise Unfit("The game has several groups of cells.")
        if cells and rules.deals_by_steps and cells[0].names & set(words_in(rules.data["deal"])):
            raise Unfit("The cards are dealt by steps that are written for these cells.")
        rules.check_piles_are_alike(pk.Kind.CELL, "cells")
        if not cells and not any(map(_could_reach_a_cell, rules.groups())):
            raise Unfit("The rules say where each card may go, so none could go to a cell.")

    def candidates(self, rules: Rules) -> Iterable[object]:
        return range(max(10, rules.piles(pk.Kind.CELL) + 2) + 1)

    def put(self, rules: Rules, value: str) -> None:
        count, cells = number(value, 0, MOST_PILES), rules.groups(pk.Kind.CELL)
        win = rules.data.get("win")
        if not cells:
            rules.data["cell"] = {"count": count} | copied(defaults()["cell"])
            # Else a card could be left in a cell, and count as played.
            if win and "all-founded" not in win and set(win) != {"full"}:
                win["empty"] = [*listed(win.get("empty")), "cell"]
        elif count:
            resize(cells[0], count)
        else:
            _remove(cells[0], rules)


def _remove(cells: Group, rules: Rules) -> None:
    win = rules.data.get("win", {})
    if "empty" in win:
        win["empty"] = [name for name in listed(win["empty"]) if name not in list(cells.names)]
        if not win["empty"]:
            del win["empty"]
    if cells.names & rules.words(outside=cells.key) or rules.data.get("win") == {}:
        raise Unfit("Other rules name the cells, so there must be one.")
    del rules.data[cells.key]


def _could_reach_a_cell(group: Group) -> bool:
    return group.data["move"] != "none" and "to" not in group.data


def _shapes(tableau: Group) -> list[int]:
    """The numbers of piles that make whole pyramids or whole rows, if the tableau has either."""
    if peaks := tableau.data.get("peaks"):
        return [peaks * (rows - 1) * (rows + 2) // 2 + 1 for rows in range(2, 20)]
    if columns := tableau.data.get("grid"):
        return list(range(2 * columns, MOST_PILES, columns))
    return []


def _deals_by_list(value: Any) -> bool:
    """Whether a step gives a number of cards for each pile."""
    if isinstance(value, dict):
        cards = value.get("cards")
        if "to" in value and isinstance(cards, list) and isinstance(cards[0], int):
            return True
        value = list(value.values())
    return isinstance(value, list) and any(map(_deals_by_list, value))
