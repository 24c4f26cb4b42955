name: Terrace
family: Terrace
description: >
  The eleven cards of the terrace can go only to the foundations, which build in alternating
  colours. You pick the base rank from four cards, and then the deal is completed.
source: PySolFC
deck: {copies: 2}
reserve: {deal: 11, to: foundation}
tableau:
  deal: [1, 1, 1, 1, 0, 0, 0, 0, 0]
  build: {direction: down, suit: alternate, wrap: true}
  refill: waste
foundation:
  base: chosen
  slots: [clubs, clubs, spades, spades, hearts, hearts, diamonds, diamonds]
  build: {suit: alternate}
stock: {draw: 1}
waste: {refill: stock}
first-move: {from: tableau, to: foundation, then-deal: [tableau, waste]}
