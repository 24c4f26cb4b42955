"""Moves as people type them: `t1-t2:3`, but also `1 2`, `w f`, `7h 8s` and just `7h`."""

import re
from contextlib import suppress

import patiencekit as pk

_PLACE = r"[tfrcsw][0-9]*"
_WORDS = re.compile(r"\s*(?:->|-|\bto\b|\bonto\b|\bon\b|\s)\s*")


def read_moves(game: pk.Game, text: str) -> list[pk.Move]:
    """The legal moves that do what was typed. Raises IllegalMove or NotAMove."""
    typed = " ".join(text.lower().split())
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
