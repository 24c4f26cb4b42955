name: Rouge et Noir
description: >
  Everything alternates in colour. Four foundations are built card by card from the aces, and four
  more each take a whole run from king to ace.
source: PySolFC
extends: gypsy
tableau: {count: 10, deal: [8, 7, 6, 5, 4, 3, 2, 1, 1, 0], spaces: king}
foundation:
  - {count: 4, base: ace, slots: [clubs, spades, hearts, diamonds], build: {suit: alternate}}
  - {count: 4, base: king, receive: complete, build: {direction: down, suit: alternate}}
