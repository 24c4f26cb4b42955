name: Black Hole
description: >
  Play seventeen fans of three onto the ace of spades, a rank up or down at a time, with no stock to
  help.
source: PySolFC
extends: relaxed-golf
tableau: {count: 17, deal: 3}
foundation: {base: AS}
stock: none
win: all-founded
