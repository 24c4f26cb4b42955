name: Binary Star
aliases: [Black Holes]
description: >
  Black Hole with two decks and two holes to feed, one starting from the ace of spades and one from
  the king of hearts.
source: PySolFC
extends: black-hole
deck: {copies: 2}
tableau: {deal: 6}
foundation: {count: 2, base: [AS, KH]}
