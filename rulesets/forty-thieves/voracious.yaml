name: Voracious
family: Forty Thieves
description: >
  Twelve piles build down in suit, and swallow the top card of the waste whenever one is emptied.
  There is a single pass.
source: PySolFC
deck: {copies: 2}
tableau: {count: 12, deal: 1, build: {suit: same}, spaces: none, refill: [waste, stock]}
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
display: {columns: 6, squared: tableau}
