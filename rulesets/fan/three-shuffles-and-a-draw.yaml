name: Three Shuffles and a Draw
description: La Belle Lucie in which, once in the game, you may draw out a buried card and play it.
source: PySolFC, but the card is drawn out in one move and not by parking the one above it
extends: la-belle-lucie
actions:
  draw-out: {times: 1, pick: 1, buried: true, play-to: [tableau, foundation]}
