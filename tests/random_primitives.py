"""A plugin key, `jumble: SEED`, that adds random primitives of every sort to any game."""

import random
from dataclasses import replace

import patiencekit as pk
from odd_rules import OddGame
from patiencekit import primitives as p
from patiencekit.primitives.footprint import move_scope
from plugging import plugin

PAIRS = [
    p.Pairs((lambda card, onto, ranks: card.rank == onto.rank,)),
    p.Pairs((lambda card, onto, ranks: card.suit == onto.suit,)),
    p.Pairs((lambda card, onto, ranks: card.rank == onto.rank - 1,)),
    p.Pairs((lambda card, onto, ranks: card.rank > onto.rank,), p.Cards(("ace",))),
]
CARDS = [p.Cards((pattern,)) for pattern in ("ace", "two", "spades", "red", "base", "2S")]
ROLES = {"source": p.SOURCE, "target": p.TARGET, "here": p.HERE, "picked": p.PICKED}


class Jumbler:
    """Each method takes the names of the roles that have a meaning. `hand` is one in effects."""

    def __init__(self, seed, book):
        self.chance, self.book = random.Random(seed), book
        self.piles = range(len(book.piles))

    def pick(self, *options):
        return self.chance.choice(options)

    def one_of(self, *makers):
        return self.pick(*makers)()

    def several(self, make, most=2):
        return tuple(make() for _ in range(self.chance.randint(1, most)))

    def some_piles(self):
        if self.chance.random() < 0.7:
            return tuple(self.pick(*self.book.plan.groups).piles)
        return tuple(self.chance.sample(self.piles, self.pick(1, 1, 2)))

    def span(self):
        return self.pick((0, 0), (0, 1), (0, 3), (1, 1), (1, p.MANY), (2, p.MANY), (2, 4))

    def counter(self):
        worth = tuple((pile, 1) for pile in self.book.plan.piles("foundation"))
        return self.book.declare(
            self.pick(p.Counter("a", 0, 0, 2), p.Counter("b", 1, -1, 2, worth))
        )

    def selector(self, roles, depth=2):
        bound = [ROLES[name] for name in sorted(roles) if name in ROLES]
        if not depth or self.chance.random() < 0.7:
            return self.pick(
                p.Fixed(self.some_piles()),
                *bound[:1],
                *self.chance.sample(bound, bool(bound)),
                *[p.HAND] * ("hand" in roles),
            )
        inner = self.selector(roles, depth - 1)
        step = self.pick(1, -1, 2)
        return self.one_of(
            lambda: self.book.related(
                inner,
                lambda at: [n for n in (at + step, at - 1)[: 1 + (step > 0)] if n in self.piles],
            ),
            lambda: p.Where(inner, self.test(roles | {"here"}, depth - 1)),
            lambda: p.Nth(inner, self.pick(0, 1, -1, -2)),
            lambda: p.Join((inner, self.selector(roles, depth - 1))),
        )

    def card(self, roles, depth):
        if "source" in roles and self.chance.random() < 0.4:
            return p.MOVING
        peek = "hand" in roles and self.pick(False, True)
        return p.CardAt(self.selector(roles, depth), self.pick(p.Place.TOP, *p.Place), peek)

    def test(self, roles, depth=2):
        piles, inner = self.selector(roles, depth), max(depth - 1, 0)
        leaves = (
            lambda: p.Size(piles, *self.span(), each=self.pick(False, True)),
            lambda: p.Full(piles),
            lambda: p.Among(piles, self.selector(roles, inner)),
            lambda: p.CardIn(self.card(roles, inner), self.pick(*CARDS)),
            lambda: p.Follows(self.card(roles, inner), self.card(roles, inner), self.pick(*PAIRS)),
            lambda: p.Fits(self.card(roles, inner), piles),
            lambda: p.Run(piles, self.pick(*PAIRS)),
            lambda: p.InSequence(piles, self.pick(*PAIRS), self.pick(False, True)),
            lambda: p.RankSum(piles, *self.pick((0, 3), (4, 4), (3, 9))),
            lambda: p.Value(
                self.one_of(self.counter, lambda: p.REDEALS, lambda: p.CARDS_MOVED), *self.span()
            ),
        )
        branches = (
            lambda: p.Not(self.test(roles, inner)),
            lambda: p.Not(self.test(roles, inner)),
            lambda: self.pick(p.AllOf, p.AnyOf, p.AnyOf)(
                self.several(lambda: self.test(roles, inner))
            ),
            lambda: p.Every(piles, self.test(roles | {"here"}, inner)),
            lambda: p.Tally(piles, self.test(roles | {"here"}, inner), *self.span()),
        )
        return self.one_of(*leaves, *branches * bool(depth))

    def effects(self, roles, depth=2):
        roles = roles | {"hand"} if self.chance.random() < 0.4 else roles
        return self.several(lambda: self.effect(roles, depth))

    def effect(self, roles, depth):
        piles, pick, book = self.selector(roles), self.pick, self.book
        place = pick(p.Place.TOP, p.Place.TOP, p.Place.BOTTOM, p.Place.MOVING)
        shift = p.Shift(
            piles,
            self.selector(roles),
            pick(1, 2, p.ALL),
            pick(False, True),
            pick(p.Face.UP, *p.Face),
            place,
        )
        leaves = (
            lambda: shift,
            lambda: shift,
            lambda: p.Play(piles, self.selector(roles)),
            lambda: p.Flip(piles, pick(p.Face.UP, p.Face.DOWN)),
            lambda: p.Add(self.counter(), pick(1, -1), pick(False, True)),
            lambda: p.Set(self.counter(), pick(0, 1)),
            lambda: p.If(p.ALWAYS, (p.gather(piles), p.Shuffle(pick(p.REDEALS, self.counter())))),
            lambda: (
                p.Draw(book.stock, piles, pick((1,), (2, 1)), pick((), (shift,)))
                if book.stock
                else shift
            ),
        )
        branches = (
            lambda: p.If(self.test(roles), self.effects(roles, depth - 1), pick((), (shift,))),
            lambda: p.ForEach(piles, self.effects(roles | {"here"}, depth - 1), pick(False, True)),
            lambda: p.Repeat(self.effects(roles, depth - 1), pick(None, 2)),
        )
        return self.one_of(*leaves, *branches * bool(depth))

    def add_rule(self):
        """A rule that the rulebook refuses is taken out again."""
        book = self.book
        before = {
            name: value.copy() if isinstance(value, list | set) else value
            for name, value in vars(book).items()
        }
        before |= {"piles": list(map(replace, book.piles)), "draw": replace(book.draw)}
        self.one_of(
            *(self.add_gate, self.add_action, self.add_trigger) * 2,
            self.add_end,
            self.add_dealing,
            self.change_a_pile,
        )
        if book.problems != before["problems"]:
            vars(book).update(before)

    def add_gate(self):
        test = self.test({"source", "target", "here"})
        if self.book.pairing and self.pick(False, True):
            anywhere = frozenset(self.piles)
            self.book.trace_test(test, move_scope(anywhere, anywhere, anywhere))
            self.book.pairing = replace(self.book.pairing, test=test)
        else:
            self.book.require(
                self.pick(*self.book.plan.groups), test, leaving=self.pick(False, True)
            )

    def add_action(self):
        piles = self.some_piles()
        picks = self.pick((), (piles,), (piles, piles), (piles, self.some_piles()))
        roles = set(ROLES) if picks else set()
        test = self.one_of(lambda: p.ALWAYS, lambda: self.test(roles))
        buried = bool(picks) and self.pick(False, False, True)
        self.book.action(
            p.Action(f"act{len(self.book.actions)}", self.effects(roles), picks, test, buried)
        )

    def add_trigger(self):
        on = self.pick(p.On.MOVE, *p.On)
        watched = self.some_piles() if on in (p.On.EMPTIED, p.On.TURNED) else ()
        trigger = p.Trigger(on, (), watched, "act0" * (on is p.On.ACTION))
        self.book.trigger(replace(trigger, effects=self.effects(set(trigger.scope(0)))))

    def add_end(self):
        if self.pick(False, True):
            self.book.win = self.pick(p.ALWAYS, self.book.win)
            self.book.wins(self.test(set()))
        else:
            self.book.loses(p.AllOf((self.test(set()), self.test(set()))))

    def add_dealing(self):
        book, test = self.book, self.one_of(lambda: p.ALWAYS, lambda: self.test(set()))
        effects = self.one_of(
            lambda: self.effects(set()),
            lambda: (p.Recycle(self.some_piles(), self.pick(False, True)),),
        )
        book.trace_test(test, {})
        book.trace(effects, {})
        if book.stock is None or self.pick(False, True):
            book.redealing = p.Redealing(effects, self.pick(1, 2, None), test)
        else:
            book.draw = replace(book.draw, test=test, steps=self.pick((), effects))

    def change_a_pile(self):
        pile, others = self.pick(*self.book.piles), frozenset(self.some_piles())
        name, value = self.pick(
            ("destinations", pile.destinations - others),
            ("covered_by", tuple(others - {pile.index})),
            ("takes_top", not pile.takes_top),
            ("flips", not pile.flips),
            ("face", self.pick(*p.Face)),
        )
        setattr(pile, name, value)


class Jumble(pk.GameAbility):
    """Random rules."""

    key = "jumble"
    value: int

    def lower(self, rules):
        jumbler = Jumbler(self.value, rules)
        for _ in range(jumbler.pick(1, 1, 2, 3)):
            jumbler.add_rule()

    def describe(self):
        return "anything may happen"


CATALOG = pk.Catalog([plugin("jumble", abilities=[Jumble])])


def jumbled(rules, seed):
    """The variant, or None if the rules make none that can be dealt."""
    try:
        variant = CATALOG.from_data(rules | {"jumble": seed})
        [variant.deal(number) for number in range(1, 5)]
    except (pk.RuleError, pk.DealError):
        return None
    return variant


def jumbled_games(seeds):
    """Small games, of which one in five has a joker."""
    for seed in seeds:
        rules = OddGame(seed).rules()
        if seed % 5 == 0:
            rules["deck"] = rules["deck"] | {"jokers": 1}
            rules |= {"wild": "joker"} if seed % 2 else {}
        if variant := jumbled(rules, seed):
            yield variant
