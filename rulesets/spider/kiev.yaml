name: Kiev
aliases: [Kyiv]
description: >
  Wasp with nearly half the deck left in the stock, and seven piles of four that show only their top
  cards.
source: PySolFC
extends: wasp
tableau: {deal: 4, face-down: 3}
