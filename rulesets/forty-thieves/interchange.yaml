name: Interchange
description: >
  Seven piles of seven, with every other card face down, build in suit. Runs move together, but only
  kings fill spaces.
source: PySolFC
extends: josephine
tableau: {count: 7, deal: 7, face-up: alternate, spaces: king}
