name: Take Away
aliases: [Eliminator]
description: >
  Four open piles of thirteen go onto six foundations, each started with any card and built a rank
  up or down. Keep the empty ones for when you need them.
source: PySolFC
extends: all-in-a-row
tableau: {count: 4, deal: 13}
foundation: {count: 6}
