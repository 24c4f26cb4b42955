name: Deuces and Queens
description: >
  Foundations climb from the twos and fall from the queens, regardless of suit. Three open reserves
  must be cleared with the help of four piles that build both ways.
source: PySolFC
extends: aces-and-kings
reserve: {count: 3}
tableau:
  capacity: unlimited
  build: {direction: up-or-down, suit: any, wrap: true}
  spaces: none
foundation:
  - {base: two, build: {suit: any}, move: one, to: foundation}
  - {base: queen, build: {direction: down, suit: any}, move: one, to: foundation}
