name: Fourteen
aliases: [Fourteen Out, Take Fourteen]
family: Pairing
description: >
  The deck lies open in twelve piles, whose top cards leave in pairs that make fourteen. Look ahead,
  or a card will be left lying on its only partner.
source: PySolFC
tableau: {count: 12, deal: rest, build: none, spaces: none}
pairs: {sum: 14}
foundation: {count: 1, capacity: unlimited, build: none, spaces: none}
