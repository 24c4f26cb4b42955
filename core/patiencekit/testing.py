"""A check that authors run on their own games. It needs no test runner."""

import json
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from patiencekit.game.catalog import Catalog, default_catalog, load
from patiencekit.game.files import FilePath
from patiencekit.game.game import Game
from patiencekit.game.variant import Variant
from patiencekit.model.cards import code_text
from patiencekit.model.errors import PLUGIN_FAULTS, IllegalMove
from patiencekit.model.events import BaseChosen
from patiencekit.model.layout_text import format_layout
from patiencekit.model.moves import DEAL, Kind, Move, Status
from patiencekit.spec.ability import Ability
from patiencekit.spec.reading.reader import read_yaml
from patiencekit.spec.writing.fingerprint import used_parts

__all__ = ["SAMPLE_GAME", "CheckFailed", "check_variant", "example_games"]

SAMPLE_GAME = """\
deck: {suits: 2, ranks: [ace, two, three, jack, queen, king]}
tableau: {count: 3, deal: 2}
foundation: {}
stock: {}
waste: {}
"""
"""The small game that every ability's examples are changes to."""

_PROBES = 6
"""Moves tried at random in each position, beside the listed ones."""
_CLOSER_LOOK = 12
"""Every so many moves, the costlier checks are made too."""


class CheckFailed(AssertionError):
    """A variant broke an invariant. The message says which, and the moves that lead there."""


def check_variant(
    variant: Variant | FilePath | Mapping[str, Any],
    *,
    deals: int | Iterable[int | str] = 2,
    moves: int = 40,
    exhaustive: bool = False,
) -> None:
    """Play a variant at random, and raise CheckFailed where it breaks an invariant of the engine.

    `variant` is a Variant or anything that `load` takes. `deals` is how many to play, or their
    numbers, each for up to `moves` moves. With `exhaustive`, every position gets every check and
    every conceivable move. The same arguments always play the same moves.
    """
    checked = variant if isinstance(variant, Variant) else load(variant)
    place, played = "its rules", list[Move]()
    try:
        _check_rules(checked)
        for turn, number in enumerate(range(1, deals + 1) if isinstance(deals, int) else deals):
            place, played = f"deal {number}", []
            _Walk(checked, number, exhaustive, played).run(moves, hurry=turn % 2 == 1)
    except PLUGIN_FAULTS as error:
        fault = error if isinstance(error, CheckFailed) else f"{type(error).__name__}: {error}"
        after = f", after {' '.join(map(str, played))}" if played else ""
        raise CheckFailed(f"{checked.id}, {place}{after}: {fault}") from error


def example_games(ability: type[Ability], catalog: Catalog | None = None) -> list[Variant]:
    """The games of an ability's `examples`, small enough to be searched through."""
    if not hasattr(ability, "examples"):
        raise TypeError(f"{ability.__name__} has no examples. Check a game that uses it instead")
    sample = (catalog or default_catalog()).from_text(SAMPLE_GAME)
    changes = (read_yaml(text, f"an example of {ability.key}").data for text in ability.examples)
    return [sample.with_rules(c, id=f"{ability.key}-{n}") for n, c in enumerate(changes, 1)]


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise CheckFailed(fault)


def _check_rules(variant: Variant) -> None:
    catalog, data = variant.catalog, variant.to_dict()
    copies = {
        "to_dict()": catalog.from_data(json.loads(json.dumps(data))),
        "to_yaml()": catalog.from_text(variant.to_yaml()),
    }
    whole = variant.to_dict(defaults=True)
    for way, copy in copies.items():
        _require(copy.to_dict(defaults=True) == whole, f"{way} reads back as other rules")
    for part in used_parts(variant._rules.spec):
        _require(_is_text(part.describe()), f'the part "{part.key}" does not describe itself')
    _require(_is_text(variant.rules_text()), "it has no rules text")


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


class _Walk:
    """One deal, played at random and checked at each position."""

    def __init__(
        self, variant: Variant, number: int | str, exhaustive: bool, played: list[Move]
    ) -> None:
        self.variant, self.number, self.exhaustive = variant, number, exhaustive
        self.played = played
        self.random = random.Random(str(number))
        self.deck = Counter(map(code_text, variant.deck.codes))
        self.game = variant.deal(number)

    def run(self, moves: int, hurry: bool) -> None:
        game, start = self.game, self.game.layout()
        _require(self.variant.deal(self.number).layout() == start, "one number gives two deals")
        while True:
            self.check_deck()
            legal = self.check_moves()
            last = not legal or len(self.played) == moves
            move = None if last else self.choose(legal, hurry)
            if self.exhaustive or last or len(self.played) % _CLOSER_LOOK == 0:
                self.check_layout()
                self.check_secrecy(move)
            if move is None:
                break
            self.check_play(move)
        self.check_save()
        game.restart()
        _require(game.layout() == start, "undoing every move does not give the deal back")

    def choose(self, legal: list[Move], hurry: bool) -> Move:
        """Uniform play seldom gets far, so foundations come first, or in a hurry the stock."""
        keen = [DEAL] if hurry and DEAL in legal else [m for m in legal if m.target[:1] == "f"]
        return self.random.choice(keen if keen and self.random.random() < 0.8 else legal)

    def check_deck(self) -> None:
        cards = (card for pile in _piles(self.game.layout()) for card in pile)
        _require(Counter(card.strip("<>") for card in cards) == self.deck, "the deck is not whole")

    def candidates(self, probes: int) -> Iterator[Move]:
        sizes = dict(zip(self.variant.piles, map(len, _piles(self.game.layout())), strict=True))
        piles = self.variant.piles
        yield DEAL
        for action in self.variant.actions:
            ways = action.choices
            for picked in ways if self.exhaustive else self.random.sample(ways, min(len(ways), 2)):
                depths = range(1, sizes[picked[0]] + 2) if action.buried else (1,)
                yield from (Move("", "", depth, action.name, picked) for depth in depths)
        if self.exhaustive:
            for source, size in sizes.items():
                yield from (Move(source, t, n) for t in piles for n in range(1, size + 2))
            return
        for _ in range(probes):
            source, target = self.random.choices(piles, k=2)
            many = self.random.random() < 0.3
            yield Move(source, target, self.random.randint(1, sizes[source] + 1) if many else 1)

    def check_moves(self) -> list[Move]:
        game = self.game
        # A game that has listed its moves only looks one up, so the copy is asked move by move.
        unlisted = game.copy()
        unlisted._listed = None, []
        legal = game.legal_moves()
        listed = set(legal)
        _require(len(listed) == len(legal), "a move is listed twice")
        for move in (*legal, *self.candidates(_PROBES)):
            reason = unlisted.why_not(move)
            if move in listed:
                _require(reason is None, f"{move} is listed but refused: {reason}")
            else:
                _require(reason is not None, f"{move} can be played but is not listed")
                _require(_is_text(reason) and reason != "None", f"{move} is refused with no reason")
        useful = any(not game.is_idle(move) for move in legal)
        _require(useful == (game.status == Status.PLAYING), f"the status is {game.status}")
        return legal

    def check_play(self, move: Move) -> None:
        game = self.game
        layout, before = game.layout(), game.view()
        if move.source:
            _require(all(before[move.source].cards[-move.count :]), f"{move} takes a hidden card")
        self.played.append(move)
        events = game.play(str(move))
        reached, after = game.layout(), game.view()
        drawn = before.after(events)
        for pile in after.piles:
            told = drawn[pile.id].cards == pile.cards
            _require(told, f"the events do not tell what became of {pile.id}")
        _require(drawn.counters == after.counters, "the events do not tell the counters")
        chosen = [event.rank for event in events if isinstance(event, BaseChosen)]
        _require(chosen == [after.base] * (after.base != before.base), "no event tells the base")
        close = self.exhaustive or len(self.played) % _CLOSER_LOOK == 1
        _require(not close or before.after(game.events) == after, "its account gives another view")
        _require(game.undo() == move and game.layout() == layout, "undo gives another position")
        _require(
            not close or after.after(game.events) == before, "undo's account gives another view"
        )
        _require(game.redo() == events and game.layout() == reached, "redo plays out otherwise")

    def check_layout(self) -> None:
        game, layout = self.game, self.game.layout()
        for given in (json.dumps(layout), format_layout(layout)):
            twin = self.variant.from_layout(given)
            _require(twin.layout() == layout, "the layout reads back as another position")
        _require(twin.legal_moves() == game.legal_moves(), "its layout has other legal moves")
        _require(twin.view() == game.view(), "its layout gives another view")

    def check_secrecy(self, move: Move | None) -> None:
        """Nothing that a player is told may change when the hidden cards change places."""
        game, layout = self.game.copy(), self.game.layout()
        spots = [(p, n) for p in _piles(layout) for n, card in enumerate(p) if card[0] == "<"]
        hidden = [pile[place] for pile, place in spots]
        self.random.shuffle(hidden)
        for (pile, place), card in zip(spots, hidden, strict=True):
            pile[place] = card
        layout["redeal_seed"] = self.random.getrandbits(32)
        twin = self.variant.from_layout(layout)
        _require(twin.view().to_dict() == game.view().to_dict(), "the view tells a hidden card")
        _require(twin.legal_moves() == game.legal_moves(), "the legal moves tell a hidden card")
        for probe in self.candidates(4 * _PROBES) if hidden else ():
            same = twin.why_not(probe) == game.why_not(probe)
            _require(same, f"the refusal of {probe} tells a hidden card")
        if move is not None:
            same = twin.play(move) == game.play(move)
            _require(same or twin.view() != game.view(), f"the events of {move} tell a hidden card")

    def check_save(self) -> None:
        game = self.game.copy()
        game.undo()
        loaded = Game.loads(game.dumps(), self.variant.catalog)
        _require(loaded.layout() == game.layout(), "a save opens at another position")
        loaded.redo()
        _require(loaded.layout() == self.game.layout(), "a save forgets what can be redone")
        refused = next((m for m in self.candidates(_PROBES) if loaded.why_not(m)), None)
        if refused is not None:
            try:
                loaded.play(refused)
            except IllegalMove:
                _require(loaded.layout() == self.game.layout(), f"refusing {refused} moved cards")
            else:
                raise CheckFailed(f"{refused} is refused by why_not but can be played")


def _piles(layout: Mapping[str, Any]) -> list[list[str]]:
    return [pile for kind in Kind for pile in layout.get(kind, ())]
