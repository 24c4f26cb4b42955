name: Big Spider
aliases: [Spiderwort]
description: Spider with three decks and thirteen piles.
source: PySolFC
extends: spider
deck: {copies: 3}
tableau: {count: 13, deal: 6}
