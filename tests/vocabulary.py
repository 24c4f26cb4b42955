"""Every key of the rule language, by the sort of mapping that it stands in."""

import patiencekit as pk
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
    "first-move": spec.FirstMove,
    "redeal": spec.Redeal,
    "deal": clauses.Dealing,
    "win": clauses.Win,
    "display": Display,
}
_BUILT_IN = pk.Catalog(discover=False).registry
VOCABULARY = {("top", "extends")} | {
    (section, key)
    for section, model in SECTIONS.items()
    for key in (*model.own_keys(), *model.open_keys(_BUILT_IN))
}
