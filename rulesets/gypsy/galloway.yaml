name: Galloway
description: >
  Dumfries with seven piles, which leaves less room for the stock's next card.
source: PySolFC
extends: dumfries
tableau: {count: 7}
