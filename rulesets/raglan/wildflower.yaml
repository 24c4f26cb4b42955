name: Wildflower
description: Flower Garden in which runs of one suit move together.
source: PySolFC
extends: flower-garden
tableau: {move: runs, run: {suit: same}}
