name: Smokey
description: >
  Klondike in three passes, with piles that build in colour. Only runs of one suit move together.
source: PySolFC
extends: whitehead
tableau: {face-up: top, spaces: king}
redeal: {times: 2}
