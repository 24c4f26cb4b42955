name: Foursome
description: >
  Quartets with six piles and a stock that deals a card to each. The cells start full.
source: PySolFC
extends: quartets
tableau: {count: 6, deal: 1}
cell: {deal: 1}
stock: {draw-to: tableau}
