name: Flower Garden
aliases: [The Bouquet, Le Parterre]
family: Raglan
description: >
  Six beds of six build down regardless of suit, one card at a time, helped by a bouquet of sixteen
  cards that can all be played.
source: PySolFC
reserve: {count: 16, deal: 1}
tableau:
  count: 6
  deal: 6
  build: {direction: down, suit: any}
foundation: {slots: by-suit}
