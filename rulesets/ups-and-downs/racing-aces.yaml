name: Racing Aces
description: >
  Aces and Kings with three decks. Eight more foundations start in the middle, going up from the
  sevens and down from the sixes.
source: PySolFC
extends: aces-and-kings
deck: {copies: 3}
reserve: {count: 3}
tableau: {count: 6}
foundation:
  - {count: 4, base: ace, build: {suit: any}, move: one, to: foundation}
  - {count: 4, base: king, build: {direction: down, suit: any}, move: one, to: foundation}
  - {count: 4, base: seven, capacity: 7, build: {suit: any}, move: one, to: foundation}
  - count: 4
    base: six
    capacity: 6
    build: {direction: down, suit: any}
    move: one
    to: foundation
