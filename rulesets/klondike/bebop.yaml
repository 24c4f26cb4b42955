name: Bebop
family: Klondike
description: >
  Each pile hides seven cards. Uncover them and they scatter over the other seven piles, while the
  stock deals a fresh pile in their place.
source: PySolFC
deck: {copies: 2}
tableau: {count: 8, deal: 8, face-up: top, move: runs}
foundation: {slots: by-suit}
stock: {draw: none}
after:
  - move: {from: tableau}
    when: {every: source, is: {size: 7, not: {top: any}}}
    steps:
      - each: source
        steps:
          - {gather: this, top-first: true}
          - {to: [earlier, later]}
          - {to: this, from: stock, cards: 7, face: down}
          - {to: this, from: stock}
