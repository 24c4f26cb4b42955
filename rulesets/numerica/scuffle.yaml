name: Scuffle
description: Acquaintance with the heaps shuffled before each of its two redeals.
source: PySolFC
extends: acquaintance
redeal:
  steps: [{gather: tableau}, shuffle, {to: tableau}]
display: {squared: tableau}
