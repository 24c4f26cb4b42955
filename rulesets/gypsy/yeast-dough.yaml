name: Yeast Dough
description: Gypsy with nothing hidden in the tableau.
source: PySolFC
extends: gypsy
tableau: {face-up: all}
