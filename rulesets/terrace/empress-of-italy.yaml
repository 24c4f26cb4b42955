name: Empress of Italy
description: Big Terrace in which you fill the spaces yourself, as in Queen of Italy.
source: PySolFC
extends: big-terrace
tableau: {refill: none}
waste: {refill: none}
