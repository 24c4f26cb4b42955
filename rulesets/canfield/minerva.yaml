name: Minerva
family: Canfield
description: >
  Klondike's building with Canfield's reserve: seven piles of four with every other card face down,
  and two passes.
source: PySolFC
extends: klondike
reserve: {deal: 11, face-up: top}
tableau: {deal: 4, face-up: alternate}
foundation: {move: none}
redeal: {times: 1}
