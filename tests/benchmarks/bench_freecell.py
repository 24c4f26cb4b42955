"""Microsoft's FreeCell deals beside `fc-solve -l as`, from Debian's freecell-solver-bin.

It exits 1 if we take longer than fc-solve with a process for each deal, or if a deal is not won.
fc-solve's own batch program, which starts once and replays nothing, is timed for information.
"""

import sys

import peers

import patiencekit as pk

DEALS = 1000

if __name__ == "__main__":
    freecell, ours, theirs, won, solved = pk.load("freecell"), 0, 0, 0, 0
    for number in range(1, DEALS + 1):
        board = "".join(
            " ".join(pile) + "\n" for pile in freecell.deal(f"ms:{number}").layout()["tableau"]
        )
        verdict, seconds = peers.solve(freecell, board)
        won, ours = won + (verdict == "winnable"), ours + seconds
        printed, seconds = peers.run("fc-solve", "-l", "as", text=board)
        solved, theirs = solved + ("This game is solveable" in printed), theirs + seconds
    _, batch = peers.run("freecell-solver-range-parallel-solve", 1, DEALS, DEALS, "-l", "as")
    lost = pk.solve(freecell.deal("ms:11982")).verdict
    print(f"Deals 1 to {DEALS}: we win {won} in {ours:.2f} s; fc-solve {solved} in {theirs:.2f} s")
    print(f"fc-solve in one batch: {batch:.2f} s. Deal 11982 is {lost}.")
    sys.exit(ours > theirs or won < DEALS or lost != "unwinnable")
