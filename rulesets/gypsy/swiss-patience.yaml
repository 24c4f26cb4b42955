name: Swiss Patience
description: >
  A one-deck Gypsy with aces high. Foundations start from the twos, and only an ace fills a space.
source: PySolFC
extends: gypsy
deck: {copies: 1, ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]}
tableau: {count: 9, deal: [1, 2, 3, 4, 5, 4, 3, 2, 1], spaces: ace}
foundation: {move: none}
