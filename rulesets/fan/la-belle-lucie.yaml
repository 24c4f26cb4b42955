name: La Belle Lucie
aliases: [Fair Lucy, Midnight Oil]
family: Fan
description: >
  Fans of three that build down in suit and are never refilled. Twice, what is left may be shuffled
  and dealt out in threes again.
source: PySolFC
tableau:
  deal: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 1]
  build: {direction: down, suit: same}
  spaces: none
foundation: {slots: by-suit}
deal: by-piles
redeal: {times: 2, shuffle: true, gather: tableau}
