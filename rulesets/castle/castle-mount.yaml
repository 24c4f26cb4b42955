name: Castle Mount
description: >
  Three decks in twelve open piles that build regardless of suit. Only a run in one suit moves
  together, but any card fills a space.
source: PySolFC
extends: lightweight
deck: {copies: 3}
tableau:
  run: {suit: same}
  spaces: any
