name: Glenwood
aliases: [Dutchess]
description: >
  Duchess with a blind stock that plays only through the waste, columns that move only whole, and
  a redeal that keeps the order of the cards.
source: PySolFC, where it is called Dutchess
extends: duchess
tableau: {move: pile}
stock: {face-up: none, move: none}
redeal: {shuffle: false}
