"""`face-up`: which cards show, and when the others turn up."""

from collections.abc import Iterator
from typing import Annotated

from patiencekit.abilities.groups.face_down import ALWAYS_SHOWN, FaceDown
from patiencekit.model.moves import Kind
from patiencekit.parts.fields import choice
from patiencekit.primitives.effects import Face
from patiencekit.spec.ability import Findings, GroupAbility, Setting, Topic
from patiencekit.spec.plan import PileGroup, Plan
from patiencekit.spec.rulebook import Rulebook
from patiencekit.spec.words import TURNS_UP

FACES = ("all", "top", "none", "alternate", "last")


class FaceUp(Setting, GroupAbility):
    """Which cards are dealt face up, and when the others turn over.

    - `all`: every card is face up. This is the default, except for the stock.
    - `top`: only the top card is face up.
    - `alternate`: every other card is face up, counting from the top card.
    - `none`: every card is face down, and stays so when it is exposed.
    - `last`: every card is face down, and turns up only when it is alone in its pile.

    Except with `none` and `last`, a face-down card turns up as soon as it is exposed.
    """

    key = "face-up"
    topic = Topic.DEAL
    value: Annotated[str, choice("a choice of cards to show", FACES)] = "all"
    examples = ("tableau: {face-up: top}",)

    def check(self, group: PileGroup, plan: Plan) -> Findings:
        if group.kind in ALWAYS_SHOWN and self.value != "all":
            yield f"the cards of a {group.kind} always lie face up."

    def lower(self, group: PileGroup, rules: Rulebook) -> None:
        for pile in rules.of(group):
            pile.flips = self.value not in ("none", "last")
            pile.flips_last = self.value == "last"
            if group.kind in (Kind.STOCK, *ALWAYS_SHOWN):
                pile.face = Face.UP if self.value == "all" else Face.DOWN
            elif self.value != "all":
                rules.setup.hidden.append((pile.index, self._hidden))

    def _hidden(self, size: int) -> range:
        """A top card that is exposed turns up straight after the deal."""
        return range(size % 2, size, 2) if self.value == "alternate" else range(size)

    def _shows_all(self, group: PileGroup) -> bool:
        """Whether each card is a top card that nothing covers, and so turns up at once."""
        lone = max(group.shares) == 1 and not any(group.covers) and not group.shares_vary
        return lone and self.value in ("top", "alternate") and group.kind != Kind.STOCK

    def phrase(self, group: PileGroup) -> str:
        """How the sentence on the group's deal ends."""
        if group.kind == Kind.FOUNDATION or (self.value == "all" and group[FaceDown].hides(group)):
            return ""
        if self._shows_all(group):
            return ", face up"
        return {
            "all": ", face up",
            "top": ", face down" if max(group.shares) == 1 else ", with only the top card face up",
            "none": ", face down" + " even when exposed" * (group.kind != Kind.STOCK),
            "last": ", face down, with a card turned up only when it is the last of its pile",
            "alternate": ", alternately face down and face up, with the top card showing",
        }[self.value]

    def explain(self, group: PileGroup, rules: Rulebook) -> Iterator[str]:
        hides = group[FaceDown].hides(group) or self.value in ("top", "alternate")
        hides &= not self._shows_all(group) or group[FaceDown].hides(group)
        if hides and self.value not in ("none", "last") and group.kind != Kind.STOCK:
            yield TURNS_UP
