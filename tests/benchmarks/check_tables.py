"""Opens every game at phone and desktop size, as dealt and in play, and reports what is wrong.

python tests/benchmarks/check_tables.py [GAME...] [--screenshots FOLDER]
"""

import argparse
import random
import sys
from pathlib import Path

import patiencekit as pk

sys.path.insert(0, str(Path(__file__).parents[1]))
import serving

MOVES = 40
DEAL = "(table, variant) => table.open({variant, deal: 1, fresh: true})"
# Taking up a stored game is one drawing of the table, where playing its moves would be forty.
RESUME = """async (table, [variant, game, move]) => {
  localStorage.setItem(`patiencekit:game:${variant}:1`, JSON.stringify({game, inner: []}));
  await table.open({variant, deal: 1});
  if (move) await table.play(move);
}"""


def in_play(variant):
    """A game whose piles have grown: the last move listed is the draw, where there is one."""
    game, chance = variant.deal(1), random.Random(1)
    while len(game.history) < MOVES and game.status == "playing":
        moves = game.legal_moves()
        game.play(moves[-1] if chance.random() < 0.5 else chance.choice(moves))
    if game.status != "playing":
        game.undo()
    return game


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--screenshots", type=Path)
    arguments = parser.parse_args()
    if not serving.CHROMIUM:
        sys.exit(serving.NO_CHROMIUM)
    variants = [pk.load(game) for game in arguments.games or pk.variants()]
    faulty = 0
    with serving.serving() as address, serving.chromium() as browser:
        for size, device in (("phone", serving.PHONE), ("desktop", serving.DESKTOP)):
            page = browser.new_page(**device, reduced_motion="reduce")
            errors = serving.watch_errors(page)
            page.goto(f"{address}/?game={variants[0].id}")
            serving.settle(page)
            table = page.locator("patience-table")
            for variant in variants:
                table.evaluate(DEAL, variant.id)
                faults = serving.misplaced(page, variant)
                game = in_play(variant)
                moves, last = game.history, game.undo()
                table.evaluate(RESUME, [variant.id, game.dumps(), last and str(last)])
                faults += serving.misplaced(page, variant) + errors
                shown = table.evaluate("({position}) => [position.variant, position.moves]")
                if shown != [variant.id, len(moves)]:
                    faults.append(f"the table shows {shown}")
                if arguments.screenshots:
                    page.screenshot(path=arguments.screenshots / f"{size}-{variant.id}.png")
                if faults:
                    faulty += 1
                    print(f"{variant.id} ({size}): {'; '.join(dict.fromkeys(faults))}"[:300])
                errors.clear()
            page.close()
    print(f"{len(variants)} games at 2 sizes: {faulty} tables with a fault")
    sys.exit(bool(faulty))


if __name__ == "__main__":
    main()
