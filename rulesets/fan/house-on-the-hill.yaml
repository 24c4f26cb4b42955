name: House on the Hill
description: >
  House in the Wood with one foundation of each suit going up from the ace, and the other down from
  the king.
source: PySolFC
extends: house-in-the-wood
foundation:
  - {base: ace, slots: by-suit}
  - {base: king, slots: by-suit, build: {direction: down}}
