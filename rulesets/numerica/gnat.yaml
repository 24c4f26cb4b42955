name: Gnat
description: >
  Four heaps, foundations built in suit from aces already laid out, and six loose cards that wait
  their turn to go up.
source: PySolFC
extends: lady-betty
tableau: {count: 4}
reserve: {count: 6, deal: 1}
foundation: {deal: 1}
