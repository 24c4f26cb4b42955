"""Hypothesis strategies for valid rule sets on small decks, over the whole built-in vocabulary."""

import random

from hypothesis import assume
from hypothesis import strategies as st

import patiencekit as pk

RANKS = [pk.rank_name(rank) for rank in range(1, 14)]
SUITS = ["spades", "hearts", "diamonds", "clubs"]


def rule_sets(max_cards=20):
    """Rule data that `pk.load` accepts, on a deck of 6 to `max_cards` cards."""

    def valid(seed):
        rules = rule_set(seed, max_cards)
        assume(rules is not None)
        return rules

    return st.integers(0, 2**32).map(valid)


def variants(max_cards=20):
    return rule_sets(max_cards).map(pk.load)


def rule_set(seed, max_cards=20):
    """The rule set of one seed, so that a failure can be kept as a number.

    Hypothesis favours the simplest choice at every draw, which leaves most combinations of keys
    unvisited. One drawn seed spreads the examples evenly instead.
    """
    chance = random.Random(seed)
    for _ in range(20):
        rules = _Draft(chance, max_cards).rules()
        try:
            pk.load(rules)
        except pk.RuleError:
            continue
        return rules
    return None


class _Draft:
    """Rules that are well spelt, and possible more often than not."""

    def __init__(self, chance, max_cards):
        self.chance = chance
        decks = [(c, s, r) for c in (1, 1, 1, 2) for s in (1, 2, 2, 3, 4) for r in range(3, 14)]
        self.copies, self.suits, self.ranks = chance.choice(
            [(c, s, r) for c, s, r in decks if 6 <= c * s * r <= max_cards]
        )
        self.size = self.left = self.copies * self.suits * self.ranks
        self.rank_names = RANKS[: self.ranks]
        if self.odds(0.1):
            self.rank_names = chance.sample(RANKS, self.ranks)
        self.kinds = ["tableau"]
        self.kinds += ["reserve"] * self.odds(0.35) + ["cell"] * self.odds(0.3)
        if self.odds(0.55):
            self.kinds += ["stock"] + ["waste"] * self.odds(0.7)

    def odds(self, probability):
        return self.chance.random() < probability

    def pick(self, *options):
        return self.chance.choice(options)

    def maybe(self, **keys):
        """Each key is given as its odds and a function that makes its value."""
        chosen = {key: make() for key, (odds, make) in keys.items() if self.odds(odds)}
        return {key.rstrip("_").replace("_", "-"): value for key, value in chosen.items()}

    def some(self, options):
        return self.chance.sample(options, self.chance.randint(1, min(len(options), 2)))

    def one_or_two(self, make):
        return [make(), make()] if self.odds(0.2) else make()

    def pattern(self):
        relative = ("base", "below-base", "above-base")
        suit = self.pick("black", *SUITS[: self.suits])
        return self.pick(*self.rank_names[-2:], self.rank_names[0], suit, self.pick(*relative))

    def names(self):
        return self.some([*self.kinds, "foundation"])

    def build(self):
        directions = ("down", "down", "down", "up", "up-or-down", "up-or-down", "same-rank", "any")
        return {"direction": self.pick(*directions)} | self.maybe(
            suit=(0.7, lambda: self.pick("same", "alternate", "same-colour", "different", "any")),
            wrap=(0.4, lambda: self.pick(True, True, "from-base")),
            step=(0.07, lambda: 2),
            not_onto=(0.07, self.pattern),
            sum=(0.02, lambda: self.ranks + 1),
        )

    def condition(self):
        key = self.pick("empty", "empty", "filled", "at-most")
        piles = self.some(self.kinds)
        return {key: {"cards": self.pick(1, 2, 4), "in": piles} if key == "at-most" else piles}

    def gate(self):
        return self.maybe(
            from_=(0.5, self.names),
            cards=(0.4, self.pattern),
            single=(0.2, lambda: True),
            when=(0.3, self.condition),
        )

    def share(self, count, most):
        """What `count` piles are dealt, out of the cards that are left."""
        shares = []
        for _ in range(count):
            shares.append(min(self.chance.randint(0 if self.odds(0.2) else 1, most), self.left))
            self.left -= shares[-1]
        return shares

    def faces(self):
        return self.maybe(
            face_up=(0.25, lambda: self.pick("top", "top", "alternate", "last", "none")),
            face_down=(0.08, lambda: self.pick(1, 2)),
        )

    def foundation(self):
        base = self.pick("lowest", "lowest", "lowest", "chosen", "chosen", "dealt", "rank", "any")
        group = {"base": self.pick(*self.rank_names) if base == "rank" else base}
        group |= self.maybe(
            slots=(0.6, lambda: self.pick("by-suit", "any", SUITS[: self.suits] * self.copies)),
            build=(0.25, lambda: self.build() | {"wrap": True}),
            move=(0.15, lambda: "one"),
            receive=(0.1, lambda: "many"),
            takes=(0.08, lambda: self.one_or_two(self.gate)),
        )
        if self.odds(0.1):
            group |= {"receive": "complete", "build": {"direction": "down"}}
            group["base"] = self.rank_names[-1]
        elif base != "chosen" and self.odds(0.15):
            group["deal"] = 1
            self.left -= self.suits * self.copies
        self.left -= group["base"] == "dealt" and "deal" not in group
        return group

    def tableau(self, rest):
        count = self.pick(2, 3, 3, 4, 4, 5)
        moves = ("runs", "runs", "longest-run", "pile", "any", ["one", "pile"])
        group = {"count": count, "deal": "rest" if rest else self.share(count, 3)}
        feeders = [kind for kind in self.kinds if kind in ("reserve", "stock", "waste")]
        group |= self.faces() | self.maybe(
            build=(0.9, lambda: "none" if self.odds(0.07) else self.one_or_two(self.build)),
            move=(0.6, lambda: self.pick(*moves)),
            run=(0.15, lambda: self.one_or_two(lambda: {"suit": self.pick("same", "any")})),
            spaces=(0.45, lambda: self.pick("none", self.pattern(), self.one_or_two(self.gate))),
            takes=(0.08, lambda: self.one_or_two(self.gate)),
            to=(0.06, self.names),
            receive=(0.05, lambda: "one"),
            capacity=(0.1, lambda: self.pick(3, 4, 5)),
            sink=(0.06, self.pattern),
            start=(0.05, lambda: [self.rank_names[-1]]),
            refill=(0.2 * bool(feeders), lambda: self.some(feeders)),
        )
        if self.odds(0.1):
            group |= {"peaks": 1} if count == 3 else {"covered-by": [[count]] + [[]] * (count - 1)}
        return group

    def stock(self):
        targets = [kind for kind in ("tableau", "reserve", "foundation") if kind in self.kinds]
        group = self.maybe(
            draw=(0.4, lambda: self.pick(2, 3, [2, 1])),
            draw_when=(0.12, self.condition),
            skip_spaces=(0.1 * ("waste" not in self.kinds), lambda: True),
        )
        if "waste" not in self.kinds:
            group["draw-to"] = "foundation" if self.odds(0.1) else self.some(targets)
        if self.odds(0.25):
            group |= {"face-up": self.pick("top", "all"), "move": "one"}
        return group

    def rules(self):
        deck = {"copies": self.copies, "suits": self.suits, "ranks": self.rank_names}
        rules = {"deck": deck, "foundation": self.foundation()}
        self.other_goal(rules)
        if "cell" in self.kinds:
            count = self.pick(1, 1, 2)
            rules["cell"] = {"count": count, "deal": self.share(count, 1) if self.odds(0.3) else 0}
        if "reserve" in self.kinds:
            count = self.pick(1, 2)
            rules["reserve"] = {"count": count, "deal": self.share(count, 3)} | self.faces()
        second = [self.tableau(rest=False) | {"name": "wing"}] if self.odds(0.08) else []
        first = self.tableau(rest="stock" not in self.kinds)
        rules["tableau"] = [first, *second] if second else first
        if "stock" in self.kinds:
            rules["stock"] = self.stock()
        if "waste" in self.kinds:
            rules["waste"] = {}
        if self.odds(0.55 if "waste" in self.kinds else 0.15):
            rules["redeal"] = {"times": self.pick(1, 1, 2, "unlimited"), "shuffle": self.odds(0.4)}
            if "waste" not in self.kinds or self.odds(0.1):
                rules["redeal"]["gather"] = self.some([k for k in self.kinds if k != "stock"])
        sources = [kind for kind in self.kinds if kind in ("tableau", "reserve")]
        if self.odds(0.1):
            rules["first-move"] = {"from": self.some(sources), "to": self.names()}
            if "stock" in self.kinds and self.odds(0.3):
                rules["first-move"]["then-deal"] = self.some(
                    [k for k in self.kinds if k != "stock"]
                )
        return rules | self.maybe(deal=(0.1, lambda: "by-piles"))

    def other_goal(self, rules):
        """Now and then a single foundation, as for removing pairs, or a win by emptying piles."""
        single = {"count": 1, "capacity": "unlimited", "base": "any"}
        if self.odds(0.08):
            self.left = self.size
            rules["pairs"] = self.pick({"direction": "same-rank"}, {"sum": self.ranks + 1})
            rules["foundation"] = single | {"build": "none", "spaces": "none"}
        elif self.odds(0.08):
            self.left = self.size
            rules["foundation"] = single | {"build": {"direction": "up-or-down", "suit": "any"}}
        if self.odds(0.12):
            rules["win"] = {"empty": self.some(self.kinds)} if self.odds(0.7) else self.condition()
