name: Easthaven
description: Gypsy with one deck and seven piles.
source: PySolFC
extends: gypsy
deck: {copies: 1}
tableau: {count: 7}
foundation: {move: none}
