name: Lafayette
description: >
  Each suit goes up from its ace and down from its king until the two meet. An open reserve fills
  the spaces, and after that only sevens do.
source: PySolFC
extends: canfield
reserve: {face-up: all}
tableau:
  build: {wrap: false}
  move: runs
  spaces: seven
foundation:
  - {count: 4, slots: by-suit}
  - {count: 4, base: king, build: {direction: down}, slots: by-suit}
