name: Baker's Dozen
family: Baker's Dozen
description: >
  Thirteen open piles that build down regardless of suit. Kings start at the bottom, and a space
  stays empty.
source: PySolFC
tableau:
  count: 13
  deal: 4
  sink: king
  build: {direction: down, suit: any}
  spaces: none
foundation: {slots: by-suit}
