name: Elba
description: Gypsy in ten piles of five, with spaces only for kings.
source: PySolFC
extends: gypsy
tableau: {count: 10, deal: 5, spaces: king}
