name: Sanibel
description: >
  A two-deck Yukon that shows seventy cards from the start, and keeps only four in the stock. Any
  card fills a space.
source: PySolFC
extends: yukon
deck: {copies: 2}
tableau: {count: 10, deal: 10, face-down: 3, spaces: any}
stock: {draw: 1}
waste: {}
