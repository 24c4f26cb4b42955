name: Usk
description: >
  Somerset with runs that move together, spaces kept for kings, and one unshuffled redeal.
source: PySolFC
extends: somerset
tableau: {move: runs, spaces: king}
deal: staircase
redeal: {times: 1, gather: by-deal}
