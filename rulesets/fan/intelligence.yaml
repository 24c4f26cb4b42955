name: Intelligence
family: Fan
description: >
  Eighteen fans build both ways in suit, and an emptied one gets three new cards. Aces go up as they
  are dealt, and there are two shuffled redeals.
source: PySolFC
deck: {copies: 2}
reserve: {face-up: none, move: none}
tableau:
  count: 18
  build: {direction: up-or-down, suit: same}
  spaces: none
  refill-steps:
    - repeat: 11
      steps:
        - {to: this, from: reserve, when: {size: {most: 2}}}
        - {play: this, to: foundation, cards: ace}
foundation: {slots: by-suit}
deal:
  - {to: reserve, cards: rest, face: down}
redeal:
  times: 2
  steps:
    - gather: [reserve, tableau]
    - shuffle
    - {to: reserve, cards: rest, face: down}
