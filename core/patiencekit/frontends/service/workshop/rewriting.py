"""A designer's text for other rules, with as much of it kept as can be."""

from collections.abc import Mapping
from typing import Any

import patiencekit as pk
from patiencekit.frontends.service.refusals import Refusal
from patiencekit.frontends.service.workshop.form.draft import Draft
from patiencekit.frontends.service.workshop.form.rules import Rules, Unfit


def gives(catalog: pk.Catalog, text: str, variant: pk.Variant) -> bool:
    """Whether the text, read with this catalog, plays exactly as the variant does."""
    try:
        return catalog.from_text(text, paths=False).fingerprint == variant.fingerprint
    except pk.PatienceError:
        return False


def standing_alone(text: str, variant: pk.Variant) -> str:
    """All the rules, and below them the text as a comment, so that its own comments are kept."""
    typed = "".join(f"# {line}".rstrip() + "\n" for line in text.splitlines())
    return f"{variant.to_yaml()}\n# These rules were written out from:\n#\n{typed}"


def with_changes(text: str, variant: pk.Variant, changes: Mapping[str, Any]) -> str:
    """Text for `variant.with_rules(changes)`, where `text` gives the variant."""
    changed = variant.with_rules(changes)
    try:
        return Draft.of(text, variant).rewritten(Rules.of(changed)).text
    except (Refusal, Unfit):
        return standing_alone(text, changed)
