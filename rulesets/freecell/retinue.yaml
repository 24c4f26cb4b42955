name: Retinue
description: Kings with the aces already on the foundations, and cards that move one at a time.
source: PySolFC, but the first king is taken out so that the others stay evenly shuffled
extends: kings
tableau: {move: one}
deal:
  - {take: ace, to: foundation}
  - {take: king, to: t1}
  - {to: tableau, cards: rest, next-pile-at: king}
