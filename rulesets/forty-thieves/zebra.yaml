name: Zebra
description: >
  Red and Black with cards that move singly, spaces that fill themselves, and a second pass.
source: PySolFC
extends: red-and-black
tableau: {move: one, refill: [waste, stock]}
redeal: {times: 1}
