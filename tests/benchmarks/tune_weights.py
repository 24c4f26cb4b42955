"""Search for better weights for one style of play, on deals that no figure is reported for.

    python tests/benchmarks/tune_weights.py GAME... [--seconds 120] [--set lane_cards=2]

The games, ids or paths, should share a style (see patiencekit/solver/weights.py). Each step solves
a fresh deal with all weights nudged one way and the other, and moves towards the better (SPSA).
The score counts states, not time, so a busy machine does not disturb it.
"""

import argparse
import itertools
import math
import random
import time

import patiencekit as pk
from patiencekit.solver.compiled import Kernel
from patiencekit.solver.result import Budget
from patiencekit.solver.weights import Weights, style, weigh

FIRST_DEAL = 10**9
NUDGE = 0.35


def cost(kernel, weights, state, most):
    """None for a proved loss, which takes the same states in any order.

    The cube root keeps the hard deals in view without letting one of them decide.
    """
    with kernel.borrowed() as search:
        weigh(search, kernel.lowered, weights)
    steps, states, limit = kernel.search(state, Budget(most, {}))
    return None if steps is None and not limit else (states * (3 if limit else 1) + 300) ** (1 / 3)


def rounded(start, logs):
    tuned = start._replace(**{name: max(round(math.exp(log) - 2), 0) for name, log in logs.items()})
    return tuned._replace(wander=min(tuned.wander, 12))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--states", type=int, default=30_000)
    parser.add_argument("--rate", type=float, default=0.03)
    parser.add_argument("--set", action="append", default=[], metavar="WEIGHT=N")
    args = parser.parse_args()
    games = [(variant, Kernel(variant._rules)) for variant in map(pk.load, args.games)]
    start = games[0][1].weights._replace(**{k: int(v) for k, v in (s.split("=") for s in args.set)})
    logs = {name: math.log(w + 2) for name, w in start._asdict().items() if "lane" not in name}
    chance, began, seen = random.Random(1), time.process_time(), []
    for number, (variant, kernel) in zip(itertools.count(FIRST_DEAL), itertools.cycle(games)):
        if (done := (time.process_time() - began) / args.seconds) > 1:
            break
        state = variant.deal(number)._state
        nudges = {name: chance.choice((-NUDGE, NUDGE)) for name in logs}
        costs = []
        for sign in (1, -1):
            trial = rounded(start, {name: log + sign * nudges[name] for name, log in logs.items()})
            if None not in costs:
                costs.append(cost(kernel, trial, state, args.states))
        if None not in costs:
            seen.append(sum(costs) / 2)
            slope = (costs[0] - costs[1]) / (sum(seen[-200:]) / len(seen[-200:]))
            for name in logs:
                step = args.rate * (1.1 - done) * slope * nudges[name] / NUDGE
                logs[name] = min(max(logs[name] - step, 0.4), 5.2)
    best = rounded(start, logs)._asdict()
    changed = (f"{k}={v}" for k, v in best.items() if v != Weights._field_defaults[k])
    print(f'"{style(games[0][0]._rules)}": Weights({", ".join(changed)}),')
    fifth = len(seen) // 5
    trend = (f"{(sum(seen[n * fifth : (n + 1) * fifth]) / fifth) ** 3:.0f}" for n in range(5))
    print(f"{len(seen)} deals; typical states by fifth of the run: {' '.join(trend)}")


if __name__ == "__main__":
    main()
