name: Jacks in the Box
description: >
  The jacks start the foundations, which go round to the ten. There are only six piles, but four
  free cells help.
source: PySolFC
extends: deuces
tableau: {count: 6}
cell: {count: 4}
foundation: {base: jack}
