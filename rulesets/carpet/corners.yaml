name: Corners
description: >
  Each suit starts from whichever of its cards comes first. Five places each hold one card, and
  there are three passes.
source: PySolFC, but a redeal turns the first card at once
extends: carpet
tableau: {count: 5, refill: waste}
foundation: {base: any}
waste: {refill: stock}
redeal: {times: 2}
