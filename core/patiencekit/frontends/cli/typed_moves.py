"""Moves as people type them: `t1-t2:3`, but also `1 2`, `w f`, `7h 8s` and just `7h`.

An action's piles are named in the same ways: `trio(t1,t4,t9)`, `trio 1 4 9` or `trio jh qs kd`.
"""

import re
from contextlib import suppress
from itertools import islice, product

import patiencekit as pk

_PLACE = r"[tfrcsw][0-9]*"
_WORDS = re.compile(r"\s*(?:->|-|\bto\b|\bonto\b|\bon\b|\s)\s*")
_MOVE_IN_A_LIST = re.compile(r"[^\s,()]{1,40}\([^()]*\)|[^\s,]+")
_MOST_READINGS = 2_000
"""Words that each stand for many piles multiply, so only so many of their readings are tried."""


def split_moves(line: str) -> list[str]:
    """The moves of a line that lists several as a solution does, or else the line whole."""
    words = _MOVE_IN_A_LIST.findall(line.lower())
    listed = all(word == "deal" or "-" in word[1:-1] or "(" in word[1:] for word in words)
    return words if len(words) > 1 and listed else [line]


def read_moves(game: pk.Game, text: str) -> list[pk.Move]:
    """The legal moves that do what was typed. Raises IllegalMove or NotAMove."""
    typed = " ".join(text.lower().split())
    for action in sorted(game.variant.actions, key=lambda action: -len(action.name)):
        name = "[ _-]".join(map(re.escape, action.name.split("-")))
        if found := re.fullmatch(rf"{name}(?: ?\((.*)\)| (.*))?", typed):
            return _action(game, action, found[1] or found[2] or "")
    if typed.endswith(")"):
        return game.expand(typed)
    if typed in ("deal", "draw", "redeal", "d"):
        return game.expand("deal")
    body, _, number = typed.partition(":")
    words = [word for word in _WORDS.split(body) if word]
    if len(words) == 3 and not number:
        number = words.pop()
    if (
        len(words) == 1
        and not _card(body)
        and (both := re.fullmatch(f"({_PLACE})({_PLACE})", body))
    ):
        words = list(both.groups())
    known = all(re.fullmatch(f"{_PLACE}|[0-9]+", word) or _card(word) for word in words)
    if not (1 <= len(words) <= 2 and known and re.fullmatch(r"\s*[0-9]{0,4}", number)):
        raise pk.NotAMove(f'"{text[:60]}" is not a move or a command')
    view = game.view()
    sources = _places(view, words[0])
    if number:
        sources = [(pile, int(number)) for pile, _ in sources]
    if len(words) == 1:
        return _tapped(game, sources)
    targets = [pile for pile, depth in _places(view, words[1]) if depth in (None, 1)]
    if not targets:
        raise pk.IllegalMove("only the top card of a pile can be built on")
    return _first_possible(game, view, sources, targets)


def usage(action: pk.NamedAction) -> str:
    """How an action is typed: `dig PILE:DEPTH PILE`."""
    picks = ("PILE:DEPTH" if action.buried and not n else "PILE" for n in range(len(action.picks)))
    return " ".join([action.name, *picks])


def _action(game: pk.Game, action: pk.NamedAction, picks: str) -> list[pk.Move]:
    words = re.findall(r"[^\s,+]+", re.sub(r" ?: ?", ":", picks))
    words = [word for word in words if word not in ("to", "on", "onto", "and")]
    if action.picks and not words:
        return [_only_way(game, action)]
    if len(words) != len(action.picks):
        cards = ". A card's name will do for a pile" * bool(action.picks)
        raise pk.IllegalMove(f"{action.name} is typed as {usage(action)}{cards}")
    view = game.view()
    options = [_picked(view, word, action.buried and not n) for n, word in enumerate(words)]
    moves = [
        pk.Move("", "", way[0][1] if way else 1, action.name, tuple(pile for pile, _ in way))
        for way in islice(product(*options), _MOST_READINGS)
    ]
    return game.expand(next((move for move in moves if not game.refusal(move)), moves[0]))


def _only_way(game: pk.Game, action: pk.NamedAction) -> pk.Move:
    ways = [move for move in game.legal_moves() if move.name == action.name]
    if not ways:
        raise pk.IllegalMove(f"there is no way to use {action.name} now")
    if ways[1:]:
        raise pk.IllegalMove(f"say which {action.name}, as in {ways[0]}. Type moves to see all")
    return ways[0]


def _picked(view: pk.View, word: str, buried: bool) -> list[tuple[str, int]]:
    """The piles that a word may pick, each with the depth of the card."""
    found = re.fullmatch(r"([^:]+)(?::([0-9]{1,4}))?", word)
    if not found or not (re.fullmatch(f"{_PLACE}|[0-9]+", found[1]) or _card(found[1])):
        raise pk.NotAMove(f'"{word[:60]}" is not a pile or a card')
    places = [(pile, int(found[2] or depth or 1)) for pile, depth in _places(view, found[1])]
    if not buried and not (places := [place for place in places if place[1] == 1]):
        raise pk.IllegalMove(f"{word} is not a top card")
    return places


def _card(word: str) -> pk.Card | None:
    try:
        return pk.Card.parse(word)
    except ValueError:
        return None


def _places(view: pk.View, word: str) -> list[tuple[str, int | None]]:
    """The piles that a word may mean; for a card, each with how deep it lies."""
    if card := _card(word):
        found: list[tuple[str, int | None]] = [
            (pile.id, depth)
            for pile in view.piles
            for depth, other in enumerate(reversed(pile.cards), 1)
            if other == card
        ]
        if not found:
            raise pk.IllegalMove(f"the {card.name} is not in sight")
        return sorted(found, key=lambda place: (place[0][0] == "f", place[1]))
    if word.isalpha():
        return [(pile.id, None) for pile in view.piles if pile.id[0] == word] or [
            (f"{word}1", None)
        ]
    letter, digits = ("t", word) if word.isdigit() else (word[0], word[1:])
    return [(letter + (digits.lstrip("0") or "0")[:8], None)]


def _tapped(game: pk.Game, sources: list[tuple[str, int | None]]) -> list[pk.Move]:
    for pile, count in sources:
        if move := game.best_move(pile, count):
            return game.expand(move)
    pile = sources[0][0]
    if pile not in game.variant.piles or pile[0] == "s":
        game.expand("deal" if pile in game.variant.piles else pk.Move(pile, pile))
    raise pk.IllegalMove(f"there is nowhere for that to go from {pile}")


def _first_possible(
    game: pk.Game, view: pk.View, sources: list[tuple[str, int | None]], targets: list[str]
) -> list[pk.Move]:
    """Where no count was typed, the fewest cards that make a move."""
    sizes = {pile.id: len(pile.cards) for pile in view.piles}
    for source, count in sources:
        for cards in [count] if count is not None else range(1, sizes.get(source, 0) + 1):
            for target in targets:
                with suppress(pk.IllegalMove):
                    return game.expand(pk.Move(source, target, cards))
    source, count = sources[0]
    if sizes.get(source):
        targets = _likeliest(view, view[source].cards[-min(count or 1, sizes[source])], targets)
    if count is None and source in sizes and targets[0] in sizes:
        count = _meant_count(view[source], view[targets[0]])
    return game.expand(pk.Move(source, targets[0], 1 if count is None else count))


def _likeliest(view: pk.View, card: pk.Card | None, targets: list[str]) -> list[str]:
    """Of several targets, the refusal should be about the one in the card's own suit."""

    def suit(target: str) -> pk.Suit | None:
        pile = view[target]
        return pile.top.suit if pile.top else pile.suit

    if card is None or len(targets) == 1:
        return targets
    return sorted(targets, key=lambda t: (suit(t) != card.suit, bool(view[t].cards)))


def _meant_count(source: pk.PileView, target: pk.PileView) -> int:
    """If the top cards are in sequence down to one that would fit, that run was meant."""
    if target.top is None or target.kind != pk.Kind.TABLEAU:
        return 1
    ranks = [card.rank if card else 0 for card in reversed(source.cards)]
    count = target.top.rank - ranks[0] if ranks and ranks[0] else 0
    return count if count > 1 and ranks[:count] == list(range(ranks[0], target.top.rank)) else 1
