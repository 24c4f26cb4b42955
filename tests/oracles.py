"""Slow and plain answers, for the solver's tests to hold the kernel against."""

import random
from collections import defaultdict

from patiencekit.solver.kernel.rules import HEADER, Page

import patiencekit as pk
from patiencekit.engine.apply import apply
from patiencekit.engine.legal import is_won, legal_steps
from patiencekit.model.cards import FACE_UP
from patiencekit.model.state import DEAL_STEP
from patiencekit.solver.compiled import Kernel, step_of
from patiencekit.solver.result import Budget
from patiencekit.solver.solve import kernel_for, solve_state
from strategies import RANKS


def walk(variant, deal, length):
    """The states of a random playout."""
    rules, state, chance = variant._rules, variant.deal(deal)._state, random.Random(deal)
    for _ in range(length):
        yield state
        if not (steps := legal_steps(rules, state)):
            return
        founding = [step for step in steps if step[1] in rules.foundations]
        state = apply(
            rules, state, chance.choice(founding if founding and chance.random() < 0.5 else steps)
        )


def assert_same_moves(variant, deal, length):
    """The kernel lists the engine's moves, and each leads to the engine's position."""
    rules = variant._rules
    kernel = Kernel(rules, prune=False)
    with kernel.borrowed() as search:
        for state in walk(variant, deal, length):
            if is_won(rules, state):
                return
            start, listed = kernel.prepare(search, state), set()
            for mode in kernel.roots(state):
                page = Page(bytes([mode]) + start[1:])
                search.board.unpack(page, 0)
                search.board.commit()
                for move in search.mover.listed():
                    if (step := step_of(move)) in listed:
                        continue
                    listed.add(step)
                    assert step in legal_steps(rules, state), (step, state)
                    search.play.step(move)
                    piles = list(apply(rules, state, step).piles)
                    if rules.stock:
                        piles[rules.stock.pile] = piles[rules.stock.pile].translate(FACE_UP)
                    search.board.pack(page, 0)
                    assert page.read(len(start))[HEADER:].split(b"\xff")[:-1] == piles, (
                        step,
                        state,
                    )
                    search.board.rollback()
            assert listed == set(legal_steps(rules, state)), state


def all_verdicts(variant, deal, most):
    """Whether each position reachable from a deal can be won; None past `most` positions."""
    rules, start = variant._rules, variant.deal(deal)._state
    endless = rules.redeal and rules.redeal.times is None and not rules.redeal.shuffle
    last_pass = len(rules.stock.draws) if rules.stock else 1
    parents, stack, won = defaultdict(list, {start: []}), [start], []
    while stack:
        state = stack.pop()
        won += [state] * is_won(rules, state)
        for step in legal_steps(rules, state):
            child = apply(rules, state, step)
            if endless and step == DEAL_STEP:
                child = child._replace(redeals=min(child.redeals, last_pass))
            stack += [child] * (child not in parents)
            parents[child].append(state)
        if len(parents) > most:
            return None
    winnable = set(won)
    while won:
        for parent in parents[won.pop()]:
            if parent not in winnable:
                winnable.add(parent)
                won.append(parent)
    return {state: state in winnable for state in parents}


def loses_when_looser(variant, state):
    """What a long search would conclude from its looser game. Short ones never get to try it."""
    looser = kernel_for(variant._rules).looser
    if looser is None:
        return False
    with looser.borrowed() as search:
        roots = looser.roots(state)
        looser._begin(search, state, roots, 20_000, 2**30)
        return looser.may_prune(state, roots) and search.run(2**30, 2**30) == "exhausted"


def compare_pruning(variant, deals, states=20_000):
    """Pruned against unpruned verdicts, along playouts. Returns how many were wins and losses."""
    plain, counts = Kernel(variant._rules, prune=False), [0, 0]
    for deal in deals:
        for state in list(walk(variant, deal, 13))[::4]:
            steps, _, limit = plain.search(state, Budget(states, {}))
            if limit:
                return counts
            verdict = solve_state(variant, state, {"max_states": 4 * states}).verdict
            expected = "unwinnable" if steps is None else "winnable"
            assert verdict in (expected, "unknown"), (variant.to_yaml(), deal, state)
            assert steps is None or not loses_when_looser(variant, state), variant.to_yaml()
            counts[steps is None] += 1
            if steps is None:
                break
    return counts


def prunable_rules(seed):
    """A variant close to the common games, where the pruning rules are on or only just off."""
    chance = random.Random(seed)
    pick = lambda *options: chance.choice(options)  # noqa: E731
    copies, suits, ranks = pick(
        (1, 4, 3), (1, 4, 4), (1, 4, 4), (1, 4, 5), (1, 2, 7), (1, 3, 5), (2, 2, 4), (2, 1, 6)
    )
    count = pick(2, 3, 3, 4)
    build = {
        "direction": pick("down", "down", "down", "up-or-down", "up"),
        "suit": pick("any", "alternate", "alternate", "same", "same", "different", "same-colour"),
        "wrap": pick(False, False, True, "from-base"),
    }
    tableau = {
        "count": count,
        "deal": "rest",
        "build": build,
        "move": pick(
            "one", "one", "runs", "runs", "runs", "any", "pile", ["one", "pile"], "longest-run"
        ),
        "spaces": pick("any", "any", "none", RANKS[ranks - 1], "below-base", {"single": True}),
        "face-up": pick("all", "all", "top"),
        "run": pick({}, {}, {}, {"suit": "same"}, {"suit": "any"}),
    }
    foundation = {
        "base": pick("ace", "ace", "ace", "chosen", "dealt"),
        "slots": pick("by-suit", "in-order"),
        "move": pick("none", "none", "one"),
    }
    rules = {"deck": {"copies": copies, "suits": suits, "ranks": ranks}}
    rules |= {"tableau": tableau, "foundation": foundation}
    rules |= pick({}, {}, {}, {"cell": {"count": 1}}, {"reserve": {"count": pick(1, 2), "deal": 2}})
    if chance.random() < 0.6:
        tableau["deal"] = pick(1, 2, 2, 3) if copies * suits * ranks > 15 else 1
        rules["stock"] = pick({}, {}, {"face-up": "top", "move": "one"})
        if chance.random() < 0.3:
            rules["stock"]["draw-to"] = "tableau"
        else:
            rules["stock"]["draw"] = pick(1, 1, 2, 3, 3, [3, 2])
            rules["waste"] = {}
            rules["redeal"] = {
                "times": pick(0, 1, "unlimited", "unlimited"),
                "shuffle": pick(False, False, True),
            }
            tableau["refill"] = pick("none", "none", "none", ["waste", "stock"], "stock", "waste")
    if "reserve" in rules and chance.random() < 0.6:
        tableau["refill"] = "reserve"
    try:
        return pk.load(rules)
    except pk.RuleError:
        return None
