name: Three Peaks
aliases: [TriPeaks, Triple Peaks]
description: >
  Golf on three overlapping pyramids, whose cards turn up as they are uncovered. Ranks wrap.
source: PySolFC
extends: golf
tableau: {count: 28, deal: 1, peaks: 3, face-up: top}
foundation:
  build: {wrap: true}
