name: Eight Sages
description: >
  Eight piles take cards only from the waste, down in alternating colours, and give them up only to
  the foundations. There are two passes.
source: PySolFC
extends: gargantua
tableau: {count: 8, deal: 1, face-up: all, move: one, to: foundation, spaces: any}
