"""Random play through the public API: list the legal moves, make one. Exits 1 below the target."""

import random
import statistics
import sys
import time

import patiencekit as pk

TARGET = 20_000
MOVES, ROUNDS, LONGEST_GAME = 30_000, 5, 200


def moves_a_second(variant):
    """Dealing is timed too, and a new deal starts whenever a game is stuck or long."""
    chance, made, number, start = random.Random(0), 0, 0, time.process_time()
    while made < MOVES:
        number += 1
        game = variant.deal(number)
        for _ in range(LONGEST_GAME):
            if not (legal := game.legal_moves()):
                break
            game.play(chance.choice(legal))
            made += 1
    return made / (time.process_time() - start)


if __name__ == "__main__":
    rates = []
    for name in sys.argv[1:] or ("chessboard", "duchess"):
        rates.append(statistics.median(moves_a_second(pk.load(name)) for _ in range(ROUNDS)))
        print(f"{name}: {rates[-1]:,.0f} moves a second (target {TARGET:,})")
    sys.exit(min(rates) < TARGET)
