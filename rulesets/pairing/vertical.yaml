name: Vertical
description: >
  Nestor with seven columns and nine spare cards, but dealt as the cards fall, so a column may bury
  its own pair.
source: PySolFC, but with a plain shuffle
extends: patient-pairs-open
tableau: {count: 16, deal: [6, 6, 6, 7, 6, 6, 6, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
