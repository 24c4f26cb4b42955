name: Queen of Italy
description: Terrace in which you fill the spaces yourself, from the waste or another pile.
source: PySolFC
extends: terrace
tableau: {refill: none}
waste: {refill: none}
