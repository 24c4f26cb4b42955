"""What a player may see. Nothing here depends on a hidden card."""

from dataclasses import dataclass
from typing import Any

from patiencekit.engine.legal import is_covered, redeals_left
from patiencekit.engine.refusals import first_move_rule
from patiencekit.engine.rules import Pile, Rules
from patiencekit.engine.tables import cards_in
from patiencekit.model.cards import SEEN, Card, Suit, rank_name
from patiencekit.model.moves import Kind, Status
from patiencekit.model.state import State


@dataclass(frozen=True, slots=True)
class PileView:
    id: str
    kind: Kind
    label: str
    """As it is spoken: `tableau 3`, `stock`."""
    cards: tuple[Card | None, ...]
    """Bottom to top. A face-down card is None."""
    covered: bool
    suit: Suit | None
    """The suit that an empty foundation is waiting for, if only one will do."""
    rank: int | None
    """The rank that an empty foundation is waiting for, if only one will do."""

    @property
    def top(self) -> Card | None:
        return self.cards[-1] if self.cards else None

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "kind": self.kind.value,
            "label": self.label,
            "cards": [card and str(card) for card in self.cards],
            "covered": self.covered,
            "suit": self.suit and self.suit.value,
            "rank": rank_name(self.rank) if self.rank else None,
        }


@dataclass(frozen=True, slots=True)
class View:
    piles: tuple[PileView, ...]
    status: Status
    base: int | None
    """The base rank, or None while it has yet to be chosen."""
    redeals_used: int
    redeals_left: int | None
    """None is without limit."""
    prompt: str | None
    """What the player has to decide before the game can go on as usual."""

    def __getitem__(self, pile: str) -> PileView:
        for known in self.piles:
            if known.id == pile:
                return known
        raise KeyError(pile)

    def of_kind(self, kind: Kind | str) -> tuple[PileView, ...]:
        return tuple(pile for pile in self.piles if pile.kind == kind)

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON."""
        return {
            "piles": [pile.to_dict() for pile in self.piles],
            "status": self.status.value,
            "base": rank_name(self.base) if self.base else None,
            "redeals_used": self.redeals_used,
            "redeals_left": self.redeals_left,
            "prompt": self.prompt,
        }


def view(rules: Rules, state: State, status: Status) -> View:
    piles = tuple(_pile_view(rules, state, pile) for pile in rules.piles)
    left = redeals_left(rules, state)
    return View(piles, status, state.base or None, state.redeals, left, _prompt(rules, state))


def pile_label(rules: Rules, pile: Pile) -> str:
    alone = sum(len(group.piles) for group in rules.plan.of_kind(pile.kind)) == 1
    title = pile.group.type.key.replace("-", " ")
    return title if alone else f"{title} {pile.id[1:]}"


def _pile_view(rules: Rules, state: State, pile: Pile) -> PileView:
    cards = state.piles[pile.index]
    waiting = pile.kind == Kind.FOUNDATION and not cards
    wanted = cards_in(rules.tables(state.base).starts[pile.index]) if waiting else []
    suits, ranks = {card.suit for card in wanted}, {card.rank for card in wanted}
    return PileView(
        pile.id,
        pile.kind,
        pile_label(rules, pile),
        tuple([SEEN[code] for code in cards]),
        is_covered(pile, state),
        suits.pop() if len(suits) == 1 else None,
        ranks.pop() if len(ranks) == 1 else None,
    )


def _prompt(rules: Rules, state: State) -> str | None:
    sentences = []
    if not state.opened and rules.spec.first_move:
        sentences.append(first_move_rule(rules.spec.first_move).capitalize() + ".")
    if not state.base:
        sentences.append("The first card played to a foundation sets the base rank for all.")
    return " ".join(sentences) or None
