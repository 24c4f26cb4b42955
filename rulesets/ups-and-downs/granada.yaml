name: Granada
description: >
  Alhambra with four piles to deal to and build on in place of one. Cards may pass between them.
source: PySolFC
extends: alhambra
tableau: {count: 4, spaces: any}
redeal: {steps: [{gather: {reversed: tableau}}, {to: tableau}]}
