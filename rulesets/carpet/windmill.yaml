name: Windmill
aliases: [Propeller]
family: Carpet
description: >
  The centre goes up from ace to king four times over while four corners go down from the king, all
  regardless of suit. A corner may give its top card to the centre.
source: PySolFC
deck: {copies: 2}
tableau: {count: 8, deal: 1, capacity: 1, build: none, spaces: {from: waste}, refill: waste}
foundation:
  - {name: centre, count: 1, base: ace, deal: 1, capacity: 52, build: {suit: any}}
  - {name: corner, base: king, build: {direction: down, suit: any}, move: one, to: centre}
stock: {draw: 1}
waste: {refill: stock}
