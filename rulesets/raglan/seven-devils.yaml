name: Seven Devils
family: Raglan
description: >
  Two decks go once past Klondike's seven piles, where cards move singly. Seven devils wait in
  reserve, and leave only for the foundations.
source: PySolFC
extends: pantagruel
reserve: {count: 7, deal: 1, to: foundation}
tableau: {count: 7, move: one}
