"""A Variant: one set of rules, ready to be dealt.

What dealing and playing do not need is imported where it is used, to keep starting up quick.
"""

from collections.abc import Mapping
from functools import cached_property
from itertools import chain
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

import yaml

from patiencekit.engine.dealing import deal, needs_evening, sizes_dealt
from patiencekit.engine.rules import Rules
from patiencekit.game.actions import NamedAction, named_actions
from patiencekit.game.game import Game
from patiencekit.game.index import Entry
from patiencekit.game.meanings import listing_keys
from patiencekit.model.cards import Deck
from patiencekit.model.errors import DealError, Problem, RuleError
from patiencekit.model.moves import Kind
from patiencekit.model.shuffle import parse_deal
from patiencekit.model.text import word
from patiencekit.parts.base import PileType
from patiencekit.parts.section import Path
from patiencekit.plugins.vocabulary import SHIPPED_KEYS
from patiencekit.spec.reading.document import Document, from_data
from patiencekit.spec.reading.inheritance import at_own_lines
from patiencekit.spec.validate import validate

if TYPE_CHECKING:
    from patiencekit.engine.geometry import Geometry
    from patiencekit.game.action_space import ActionSpace
    from patiencekit.game.atlas import Winnability
    from patiencekit.game.board import Board
    from patiencekit.game.catalog import Catalog
    from patiencekit.spec.writing.diff import Difference


class Variant:
    """Get one from `load` or a Catalog. It never changes, and can be shared and pickled."""

    def __init__(self, id: str, document: Document, catalog: "Catalog") -> None:
        self.id = id
        self.catalog = catalog
        meanings = catalog._meanings
        self._shipped_keys = meanings.stated(document)
        self._document = document.without(SHIPPED_KEYS)
        self._registry = meanings.registry(self._shipped_keys)
        try:
            self._rules = self._checked(self._document)
        except RuleError as error:
            found = at_own_lines(error.problems, self._document, self._problems_of)
            raise RuleError(found) from None

    def __repr__(self) -> str:
        return f"<Variant {self.id}>"

    def _repr_html_(self) -> str:
        from patiencekit.game.notebook.cells import variant_cell

        return variant_cell(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return Variant, (self.id, listing_keys(self._document, self._shipped_keys), self.catalog)

    @property
    def name(self) -> str:
        return self._rules.spec.name or self.id.replace("-", " ").replace("_", " ").title()

    @property
    def aliases(self) -> tuple[str, ...]:
        return self._rules.spec.aliases

    @property
    def family(self) -> str:
        return self._rules.spec.family or ""

    @property
    def description(self) -> str:
        return self._rules.spec.description or ""

    @property
    def source(self) -> str:
        """Whose rules it follows."""
        return self._rules.spec.source or ""

    @property
    def parent(self) -> "Variant | None":
        """The game that its rule file `extends`. A copy made by `with_rules` has none."""
        if (inherited := self._document.parent) is None:
            return None
        # By where it was read from, since its name may mean another game to another file.
        listed = map(Entry._make, chain.from_iterable(self.catalog._index._listed.values()))
        entry = next((entry for entry in listed if entry.origin == inherited.source), None)
        return (
            self.catalog._loaded(entry) if entry else self.catalog.load(PurePath(inherited.source))
        )

    @property
    def deck(self) -> Deck:
        return self._rules.deck

    @property
    def piles(self) -> tuple[str, ...]:
        """The ids of its piles, in the order of a View."""
        return self._rules.ids

    @property
    def pile_types(self) -> dict[str, PileType]:
        """The types of its piles, by their keys in `to_dict`."""
        return {group.type.key: group.type for group in self._rules.plan.groups}

    @cached_property
    def action_space(self) -> "ActionSpace":
        """A number for each move that the rules leave possible, for learning."""
        from patiencekit.game.action_space import ActionSpace

        return ActionSpace(self._rules)

    @cached_property
    def actions(self) -> tuple[NamedAction, ...]:
        """Its moves with a name."""
        return named_actions(self._rules)

    @property
    def base_choice(self) -> str:
        """How the base rank is set: `fixed`, `dealt` or `chosen`."""
        return self._rules.plan.base_mode

    @cached_property
    def fingerprint(self) -> str:
        """A digest of all that bears on play. Names and descriptions have no part in it."""
        from patiencekit.spec.writing.fingerprint import fingerprint

        return fingerprint(self._rules.spec, self._registry, evened=self._evened)

    @property
    def winnability(self) -> "Winnability | None":
        """How often it can be won, if the atlas has a game of these very rules."""
        from patiencekit.game import atlas

        return atlas.by_fingerprint(self.fingerprint)

    @cached_property
    def warnings(self) -> tuple[Problem, ...]:
        """What the rules say that their author cannot have meant, each with a line and a cure."""
        from patiencekit.game.review.warnings import warnings

        return self.notes + warnings(self._document, self._registry)

    @property
    def notes(self) -> tuple[Problem, ...]:
        """For an imported game, where its file, the program it is for and this game differ."""
        return self._document.notes

    def explain(self) -> list[tuple[str, str]]:
        """The rules in plain words, as headings and paragraphs."""
        from patiencekit.spec.writing import prose

        return prose.explain(self._rules.book, sizes_dealt(self._rules))

    def rules_text(self) -> str:
        """The game's name, its description and `explain`, as plain text."""
        about = [self.name, self.description.strip()]
        blocks = [*about, *(f"{heading}: {text}" for heading, text in self.explain())]
        return "\n\n".join(block for block in blocks if block) + "\n"

    def geometry(self, *, portrait: bool = False) -> "Geometry":
        """Where each pile sits and how it fans, for a wide table or a `portrait` one."""
        from patiencekit.engine.geometry import geometry

        return geometry(self._rules, portrait=portrait)

    def deal(self, number: int | str) -> Game:
        """Deal `number`: a whole number, or `ms:N` for one of Microsoft FreeCell's."""
        return self._deal(number, evened=self._evened)

    def from_layout(self, layout: Mapping[str, Any] | str | bytes) -> Game:
        """A game from a position whose every card is known: data, JSON or typed text."""
        return self.read_board(layout).game()

    def read_board(self, board: Mapping[str, Any] | str | bytes) -> "Board":
        """What `from_layout` takes, with notes on how it was read. It may give cards as `??`."""
        from patiencekit.game.board import Board

        return Board(self, board)

    def with_rules(self, changes: Mapping[str, Any] | None = None, /, **keys: Any) -> "Variant":
        """A changed copy.

        Plain keys merge as under `extends`: `with_rules(tableau={"count": 8})`. A dotted key sets
        exactly one value: `with_rules({"tableau.build.wrap": True})`. `id` names the copy.
        A key that both a plugin and patiencekit have keeps the meaning that it has here.
        """
        from patiencekit.spec.writing import diff

        given = {**(changes or {}), **keys}
        id = str(given.pop("id", self.id))
        meanings, words = self.catalog._meanings, self._shipped_keys
        for key in [key for key in given if word(str(key)) == SHIPPED_KEYS]:
            words = meanings.stated(from_data({key: given.pop(key)}, "changed rules"))
        changed = listing_keys(diff.changed(self._document, given, meanings.registry(words)), words)
        meanings.check_group_names(changed, self._document)
        return Variant(id, changed, self.catalog)

    def diff(self, other: "Variant") -> "list[Difference]":
        """The rules in which `other` differs. Applying them all to this game gives that one."""
        from patiencekit.spec.writing.diff import Difference, differences

        found = differences(self._rules.spec, other._rules.spec, self._registry)
        left, right = (sorted(game._shipped_keys) or "none" for game in (self, other))
        meant_otherwise = self._shipped_keys.intersection(other._plugin_keys) or (
            other._shipped_keys - self._shipped_keys
        )
        return [Difference(SHIPPED_KEYS, left, right), *found] if meant_otherwise else found

    def to_dict(self, *, defaults: bool = False) -> dict[str, Any]:
        """The rules with `extends` resolved, and with `defaults` every key that has a value."""
        from patiencekit.spec.writing import diff

        spec = self._rules.spec
        data: dict[str, Any] = spec.to_data() if defaults else diff.short_data(spec, self._registry)
        return data | {SHIPPED_KEYS: sorted(self._shipped_keys)} if self._shipped_keys else data

    def to_yaml(self) -> str:
        """A rule file that stands alone."""
        return yaml.safe_dump(
            self.to_dict(), sort_keys=False, default_flow_style=None, allow_unicode=True, width=100
        )

    @cached_property
    def _saved_rules(self) -> dict[str, Any]:
        """What every save holds. A server saves after each move, so it is worked out once."""
        return self.to_dict()

    @cached_property
    def _plugin_keys(self) -> list[str]:
        return self.catalog._meanings.plugin_keys(self._document, self._shipped_keys)

    @cached_property
    def _evened(self) -> bool:
        return needs_evening(self._rules)

    def _deal(self, number: int | str, *, evened: bool) -> Game:
        number = parse_deal(number)
        return Game(self, deal(self._rules, number, evened=evened), number, evened)

    def _checked(self, document: Document) -> Rules:
        try:
            rules = Rules(validate(document, self._registry))
        except RuleError as error:
            explained = self.catalog._meanings.explained
            raise RuleError(explained(p, self._shipped_keys) for p in error.problems) from None
        _check_dealable(rules, document)
        return rules

    def _problems_of(self, document: Document) -> tuple[Problem, ...]:
        self._checked(document)
        return ()


def _check_dealable(rules: Rules, document: Document) -> None:
    """Cards that are dealt by name or by steps may run out, which only a deal shows."""
    plan, setup = rules.plan, rules.book.setup
    named: list[Path] = [] if setup.dealer else [("deal",)]
    named += [(*plan.group_of(taken.pile).path, "start") for taken in setup.taken]
    named += [(*g.path, "deal") for g in plan.of_kind(Kind.FOUNDATION) if any(g.shares)]
    if named:
        try:
            deal(rules, 1, strict=True)
        except DealError as error:
            raise RuleError([document.problem(named[0], f"{error}.")]) from None
