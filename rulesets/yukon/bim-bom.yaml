name: Bim Bom
description: Raw Prawn with two decks, in eight piles of five.
source: PySolFC
extends: raw-prawn
deck: {copies: 2}
tableau: {count: 8, deal: 5}
