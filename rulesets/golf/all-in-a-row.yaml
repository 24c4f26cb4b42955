name: All in a Row
aliases: [Quasar]
description: Black Hole with thirteen piles of four, and the first card yours to choose.
source: PySolFC
extends: black-hole
tableau: {count: 13, deal: 4}
foundation: {base: any, deal: 0}
