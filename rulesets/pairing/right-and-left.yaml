name: Right and Left
description: >
  Deal two decks onto two heaps, and throw out the top cards whenever they are of one rank. Go round
  as often as your patience lasts.
source: PySolFC
extends: patient-pairs-open
deck: {copies: 2}
tableau: {count: 2, deal: 1}
stock: {draw-to: tableau}
redeal:
  times: unlimited
  steps: [{gather: [t2, t1]}, {to: tableau}]
