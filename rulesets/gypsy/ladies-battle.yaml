name: Ladies Battle
family: Gypsy
description: >
  The queens start the foundations, and the jacks wait aside to finish them. Six piles build down in
  alternate colours, a card at a time.
source: PySolFC
tableau: {count: 6, deal: 1, build: {direction: down, suit: alternate, wrap: true}, refill: stock}
reserve: {count: 4, deal: 1, start: [JC, JS, JH, JD], to: foundation}
foundation: {base: queen, slots: by-suit, deal: 1}
stock: {draw-to: tableau}
