name: Quads
description: >
  Troika with thirteen fans of up to four. Cards of one rank move together, and anything fills a
  space.
source: PySolFC
extends: troika
tableau: {count: 13, deal: 4, capacity: 4, move: runs, spaces: any}
deal:
  - repeat: 4
    steps: [{to: tableau}, {play: tableau, to: foundation, cards: ace}]
