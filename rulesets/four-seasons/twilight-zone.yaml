name: Twilight Zone
family: Four Seasons
description: >
  Play each card straight from the stock or let it pass to the waste, from which only a gap in the
  reserve brings it back. Everything builds in alternating colours.
source: PySolFC
deck: {copies: 2}
tableau: {count: 4, deal: 1, build: {suit: alternate}, refill: {partner: reserve}}
reserve: {count: 4, deal: 1, to: tableau, refill: [waste, stock]}
foundation:
  slots: [clubs, spades, hearts, diamonds, clubs, spades, hearts, diamonds]
  build: {suit: alternate}
stock: {face-up: top, move: one}
waste: {move: none, build: {direction: any, suit: any}, takes: {from: stock}, spaces: any}
redeal: {times: 1}
