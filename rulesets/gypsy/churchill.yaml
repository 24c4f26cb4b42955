name: Churchill
aliases: [Prime Minister]
description: >
  A hard two-deck game in which six reserve cards, the Devil's Six, may go only to the foundations.
  The stock passes by any pile that is one run from a king.
source: PySolFC
extends: gypsy
tableau: {count: 10, deal: [1, 2, 3, 4, 5, 5, 4, 3, 2, 1], spaces: king}
reserve: {deal: 6, to: foundation}
foundation: {move: none}
stock:
  draw-to:
    among: tableau
    with: {not: {bottom: king, run: {direction: down, suit: alternate}}}
display: {sideways: reserve}
