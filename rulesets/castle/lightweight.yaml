name: Lightweight
description: >
  Two decks in twelve open piles that build down regardless of suit, with the aces already up. Runs
  move together, and only kings fill spaces.
source: PySolFC
extends: beleaguered-castle
deck: {copies: 2}
tableau: {count: 12, move: runs, spaces: king}
