name: Lady Betty
description: Numerica with six heaps, and foundations that build in suit.
source: PySolFC
extends: numerica
tableau: {count: 6}
foundation:
  slots: by-suit
  build: {suit: same}
