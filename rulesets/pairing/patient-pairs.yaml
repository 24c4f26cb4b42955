name: Patient Pairs
aliases: [Isabel]
description: >
  Pair off the top cards of thirteen piles by rank, without knowing what lies beneath them.
source: PySolFC
extends: patient-pairs-open
tableau: {face-up: top}
