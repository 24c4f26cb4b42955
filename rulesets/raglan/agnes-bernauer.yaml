name: Agnes Bernauer
family: Raglan
description: >
  An open Klondike tableau with a dealt base rank. The stock deals a card to each of seven reserve
  piles.
source: PySolFC
reserve: {count: 7, deal: 1}
tableau:
  count: 7
  deal: rising
  build: {direction: down, suit: alternate, wrap: true}
  move: runs
  spaces: below-base
foundation: {base: dealt, slots: by-suit}
stock: {draw-to: reserve}
