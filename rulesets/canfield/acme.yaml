name: Acme
description: Storehouse from the aces, with two passes and cards that move only singly.
source: PySolFC
extends: storehouse
tableau:
  build: {wrap: false}
  move: one
foundation: {base: ace}
redeal: {times: 1}
