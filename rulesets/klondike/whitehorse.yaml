name: Whitehorse
description: >
  Klondike by Threes with one card in each pile, and spaces that fill themselves from the waste or,
  failing that, the stock.
source: PySolFC, except that it turns three cards before it fills a space from an empty waste
extends: klondike-by-threes
tableau: {deal: 1, refill: [waste, stock]}
foundation: {move: none}
