"""A move as one integer. From the lowest bit up: a source, a target, a count and a kind."""

PLAIN = 0
"""Move `count` cards from `source` to `target`, or pair their top cards."""
DEAL = 1
"""Draw, or redeal if the stock is empty."""
ACTION = 2
"""A named action. Its place in `Rules.choices` stands for the source and the target."""
FIRST_FREE_KIND = 8
"""Kinds from here up to 63 are for the machine's users. It lists such moves but makes none."""

_TARGET_SHIFT = 8
_COUNT_SHIFT = 16
_KIND_SHIFT = 25
_PILE_MASK = (1 << _TARGET_SHIFT) - 1
_COUNT_MASK = (1 << _KIND_SHIFT - _COUNT_SHIFT) - 1


def encode(kind: int, source: int, target: int, count: int) -> int:
    return source | target << _TARGET_SHIFT | count << _COUNT_SHIFT | kind << _KIND_SHIFT


DEAL_MOVE = encode(DEAL, 0, 0, 0)


def encode_action(choice: int, depth: int) -> int:
    return choice | encode(ACTION, 0, 0, depth)


def choice_of(move: int) -> int:
    return move & (1 << _COUNT_SHIFT) - 1


def kind_of(move: int) -> int:
    return move >> _KIND_SHIFT


def source_of(move: int) -> int:
    return move & _PILE_MASK


def target_of(move: int) -> int:
    return move >> _TARGET_SHIFT & _PILE_MASK


def count_of(move: int) -> int:
    return move >> _COUNT_SHIFT & _COUNT_MASK


def with_target(move: int, target: int) -> int:
    return move & ~(_PILE_MASK << _TARGET_SHIFT) | target << _TARGET_SHIFT


def with_kind(move: int, kind: int) -> int:
    return encode(kind, source_of(move), target_of(move), count_of(move))
