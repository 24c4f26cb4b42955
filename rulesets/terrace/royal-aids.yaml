name: Royal Aids
family: Terrace
description: >
  Eight aces are built up in alternating colours from four open reserves and endless passes. Two
  spare piles, each started by a king, build down.
source: PySolFC
deck: {copies: 2}
tableau: {count: 2, build: {suit: alternate}, spaces: king}
reserve: {count: 4, deal: 10}
foundation:
  slots: [clubs, spades, hearts, diamonds, clubs, spades, hearts, diamonds]
  deal: 1
  build: {suit: alternate}
stock: {draw: 1}
waste: {}
redeal: {times: unlimited}
display: {fanned: reserve}
