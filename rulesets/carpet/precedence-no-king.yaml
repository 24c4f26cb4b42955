name: Precedence (No King)
family: Carpet
description: >
  Precedence with nothing laid out, so that no card can be played until the first king turns up.
source: PySolFC
deck: {copies: 2}
foundation:
  base: [king, queen, jack, ten, nine, eight, seven, six]
  build: {direction: down, suit: any}
  spaces: {when: {filled: left}}
stock: {draw: 1}
waste: {}
redeal: {times: 2}
