name: Ace of Hearts
family: Yukon
description: >
  The whole deck goes onto one foundation, round and round from the ace of hearts. Piles build down
  in suit, and any card moves with all that covers it.
source: PySolFC
tableau: {count: 7, deal: rising, build: {direction: down, suit: same}, move: any, spaces: king}
foundation: {count: 1, base: AH, capacity: 52, build: {suit: any}}
stock: {draw-to: tableau}
