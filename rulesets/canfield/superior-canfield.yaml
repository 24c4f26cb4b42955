name: Superior Canfield
description: Canfield with the reserve face up, and spaces that you fill as you please.
source: PySolFC
extends: canfield
reserve: {face-up: all}
tableau: {refill: none}
