name: Kingdom
family: Carpet
description: >
  Eight foundations go up regardless of suit, from eight single cards and one pass. The only skill
  is in choosing which card of a rank to play.
source: PySolFC
deck: {copies: 2}
reserve: {count: 8, deal: 1, refill: waste}
foundation: {deal: [1, 0, 0, 0, 0, 0, 0, 0], build: {suit: any}}
stock: {draw: 1}
waste: {refill: stock}
