name: Beacon
family: Four Seasons
description: >
  One foundation climbs through the whole deck from any card, regardless of suit. Eight piles build
  down, and the stock only fills their spaces.
source: >-
  PySolFC, as it plays rather than as it is described, so that spaces stay empty once the stock is
  out
tableau:
  count: 8
  deal: 4
  build: {direction: down, wrap: true}
  move: runs
  spaces: none
  refill: stock
foundation: {count: 1, base: any, capacity: 52, build: {suit: any}}
stock: {draw: none}
