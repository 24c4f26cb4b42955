name: Tarantula
description: >
  Spider in which a run moves if it is all of one colour. It must still be of one suit to come off.
source: PySolFC
extends: spider
tableau:
  run: {suit: same-colour}
