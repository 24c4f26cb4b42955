name: Phantom Blockade
description: Gypsy spread over thirteen open piles of three, with spaces only for kings.
source: PySolFC's program; its help page gives it the building and the refills of Blockade
extends: gypsy
tableau: {count: 13, face-up: all, spaces: king}
foundation: {move: none}
