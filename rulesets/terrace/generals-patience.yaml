name: General's Patience
description: Terrace with foundations that go up in suit, and thirteen cards on the terrace.
source: PySolFC
extends: terrace
reserve: {deal: 13}
foundation:
  build: {suit: same}
