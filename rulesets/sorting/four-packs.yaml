name: Four Packs
description: >
  Gather each suit into one pile that runs from ace to king twice over. Piles move only whole, and
  there are two passes.
source: PySolFC
extends: eight-packs
tableau:
  build: {wrap: true}
  move: pile
redeal: {times: 1}
win:
  is: [empty, {size: 26, bottom: ace}]
