name: Antares
description: >
  Four piles play as in Relaxed FreeCell and four as in Scorpion, in suit and with any face-up card
  free to move. Cards cross freely between the halves.
source: PySolFC's code, which lets runs move in the left half although its description does not
extends: freecell
tableau:
  - {deal: [7, 7, 7, 7], build: {direction: down, suit: alternate}, move: runs}
  - {deal: [6, 6, 6, 6], build: {direction: down, suit: same}, move: any, spaces: king}
