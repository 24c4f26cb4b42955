name: Wheatsheaf
description: >
  Congress with piles that build either way in suit. Four foundations go up from the ace, and four
  down from the king.
source: PySolFC
extends: congress
tableau:
  build: {direction: up-or-down, suit: same}
foundation:
  - {count: 4, slots: by-suit}
  - {count: 4, base: king, build: {direction: down}, slots: by-suit}
