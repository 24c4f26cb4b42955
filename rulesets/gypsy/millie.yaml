name: Millie
description: Gypsy that starts with just one card in each pile.
source: PySolFC
extends: gypsy
tableau: {deal: 1}
