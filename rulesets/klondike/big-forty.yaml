name: Big Forty
description: >
  Forty cards of a single deck lie open in ten piles that build in suit. Runs move together, and the
  twelve others turn as often as you like.
source: PySolFC
extends: trigon
tableau: {count: 10, deal: 4, face-up: all, spaces: any}
