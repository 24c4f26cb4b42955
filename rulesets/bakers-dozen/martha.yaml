name: Martha
description: >
  Twelve piles with every other card face down. Runs move together, but a space takes only a single
  card.
source: PySolFC
extends: castles-in-spain
tableau: {count: 12, face-up: alternate, move: runs, spaces: {single: true}}
foundation: {deal: 1}
