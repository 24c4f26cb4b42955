name: Picture Patience
description: >
  Patriarchs in a single pass, with the aces and kings still to be found.
source: PySolFC
extends: patriarchs
foundation:
  - {base: ace, slots: by-suit}
  - {base: king, slots: by-suit, build: {direction: down}}
redeal: none
display: {columns: 3}
