name: Bavarian Patience
description: >
  German Patience with two spare piles, which must be empty again when the eight runs of thirteen
  are done.
source: PySolFC
extends: german-patience
tableau: {count: 10}
win: {every: tableau, is: [empty, full]}
