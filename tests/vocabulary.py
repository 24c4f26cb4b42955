"""Every key of the rule language, by the sort of mapping that it stands in."""

import patiencekit as pk
from patiencekit.abilities.game.deal import NamedDeal
from patiencekit.abilities.game.first_move import Opener
from patiencekit.abilities.game.redeal import RedealRule
from patiencekit.spec import clauses, spec
from patiencekit.spec.display import Display
from patiencekit.spec.group import Group

SECTIONS = {
    "top": spec.Spec,
    "deck": spec.DeckSpec,
    "group": Group,
    "build": clauses.Build,
    "gate": clauses.Gate,
    "when": clauses.When,
    "first-move": Opener,
    "redeal": RedealRule,
    "deal": NamedDeal,
    "win": clauses.Win,
    "display": Display,
}
_BUILT_IN = pk.Catalog(discover=False).registry
VOCABULARY = {("top", "extends")} | {
    (section, key)
    for section, model in SECTIONS.items()
    for key in (*model.own_keys(), *model.open_keys(_BUILT_IN))
}
