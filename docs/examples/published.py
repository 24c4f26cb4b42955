"""Our winnable shares beside published ones, as a Markdown table.

python docs/examples/published.py [--deals N] [--max-states N] [--jobs N] [--store FILE]

Fortress is from Jan Wolter (2014), politaire.com/article/fortress.html. The rest are from Blake
and Gent, JAIR 85 (2026), doi:10.1613/jair.1.17167.
"""

import argparse

import patiencekit as pk
from patiencekit import study

TAKE_BACK = {"foundation.move": "one"}
NO_TAKE_BACK = {"foundation.move": "none"}
ROTATED = {"tableau.build.wrap": "from-base"}

# The published name and percentage, our game, and what makes it the published one.
ROWS = [
    ("Fortress (Wolter)", 20.2, "fortress-classic", {}),
    ("Klondike, draw 3", 81.945, "klondike-by-threes", {}),
    ("Klondike, draw 5", 53.434, "klondike", {"stock.draw": 5}),
    ("Klondike, draw 7", 23.779, "klondike", {"stock.draw": 7}),
    ("Klondike, draw 3, no worrying back", 81.524, "klondike-by-threes", NO_TAKE_BACK),
    ("Klondike, same suit", 6.895, "klondike-by-threes", {"tableau.build.suit": "same"}),
    ("Canfield", 71.245, "canfield", {"tableau.move": "runs", **ROTATED}),
    ("Canfield, whole piles", 67.562, "canfield", {"tableau.move": "pile", **ROTATED}),
    ("Beleaguered Castle", 68.170, "beleaguered-castle", {}),
    ("Streets and Alleys", 51.187, "streets-and-alleys", {}),
    ("Baker's Game", 75.053, "bakers-game", {}),
    ("Eight Off", 99.8805, "eight-off", {}),
    ("Seahaven Towers", 89.332, "seahaven-towers", {}),
    ("Fore Cell", 85.617, "forecell", {}),
    ("Fore Cell, same suit", 10.564, "forecell", {"tableau.build.suit": "same"}),
    ("FreeCell, 1 cell", 19.348, "freecell", {"cell.count": 1}),
    ("FreeCell, 2 cells", 79.544, "freecell", {"cell.count": 2}),
    ("FreeCell, 5 piles", 3.859, "freecell", {"tableau.count": 5}),
    ("Alpha Star", 47.794, "alpha-star", {}),
    ("Delta Star", 34.413, "delta-star", {}),
    ("American Canister", 5.606, "american-canister", {}),
    ("Somerset", 53.725, "somerset", TAKE_BACK),
    ("Trigon", 15.996, "trigon", {}),
    ("Golf", 45.109, "golf", {}),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--max-states", type=int, default=100_000)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--store")
    options = vars(parser.parse_args())
    print("| Published as | Our game | Published % | Won | Lost | Unknown | Interval % | Inside |")
    print("| --- | --- | ---: | ---: | ---: | ---: | ---: | --- |")
    outside = 0
    for name, percent, game, changes in ROWS:
        (ours,) = study.compare([pk.load(game).with_rules(changes)], **options).variants
        low, high = (100 * end for end in ours.interval)
        inside = low <= percent <= high
        outside += not inside
        rules = ", ".join([f"`{game}`", *(f"`{key}={value}`" for key, value in changes.items())])
        cells = (
            *(name, rules, percent),
            *(ours.winnable, ours.unwinnable, ours.unknown),
            *(f"{low:.1f} to {high:.1f}", "yes" if inside else "no"),
        )
        print("|", " | ".join(map(str, cells)), "|", flush=True)
    print(f"\n{len(ROWS) - outside} of {len(ROWS)} published figures lie inside our interval.")


if __name__ == "__main__":
    main()
