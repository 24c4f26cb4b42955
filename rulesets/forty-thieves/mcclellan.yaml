name: McClellan
description: Josephine with only eight piles, each hiding all but its top card.
source: PySolFC
extends: josephine
tableau: {count: 8, face-up: top}
