name: Bastille Day
family: Terrace
description: >
  All eight kings are shut in the Bastille, on top of four other cards. Clear the terrace to open
  it, and then release the prisoners one by one.
source: PySolFC, but a card leaves the Bastille by a named move and not by a click on it
deck: {copies: 2}
reserve:
  - {name: bastille, face-up: none, move: none}
  - {name: terrace, deal: 9}
tableau:
  count: 8
  deal: 4
  face-up: top
  build: {direction: down, suit: alternate}
  move: runs
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
deal:
  - {take: king, to: tableau}
  - {to: bastille, cards: 4, face: down}
  - {to: bastille, from: tableau, cards: 8, face: down}
  - {to: tableau, cards: 3, face: down}
  - to: tableau
actions:
  release:
    when:
      filled: bastille
      any-of: [{empty: terrace}, {at-most: {cards: 11, in: bastille}}]
    steps: [{move: bastille, to: terrace}]
