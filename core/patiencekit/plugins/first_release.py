"""The keys of the first release. No plugin can have these; any later built-in gives way to one."""

from patiencekit.spec.ability import Ability, GroupAbility

GROUP_KEYS = (
    *("name", "count", "deal", "start", "sink", "face-up", "face-down", "capacity", "build"),
    *("move", "run", "to", "takes", "spaces", "receive", "refill", "peaks", "covered-by", "base"),
    *("slots", "draw", "draw-to", "draw-when", "skip-spaces"),
)
GAME_KEYS = (
    *("extends", "name", "aliases", "family", "description", "source", "display", "deck"),
    *("deal", "first-move", "redeal", "pairs", "win"),
)
CLAUSE_KEYS = ("direction", "suit", "wrap", "step", "from", "cards", "single", "when")
PART_KEYS = ("sum", "not-onto", "empty", "filled", "at-most", "by-rows", "by-piles", "all-founded")


def place(ability: type[Ability]) -> tuple[int, str]:
    """Built-ins are lowered and written in this order: those of that release, then by key."""
    keys = GROUP_KEYS if issubclass(ability, GroupAbility) else GAME_KEYS
    return keys.index(ability.key) if ability.key in keys else len(keys), ability.key
