name: FreeCell
family: FreeCell
description: >
  Every card shows from the start, and four cells each park one card. Nearly every deal can be won.
  Microsoft's deals are numbered ms:1, ms:2 and so on.
source: PySolFC
tableau:
  count: 8
  deal: rest
  build: {direction: down, suit: alternate}
cell: {count: 4}
foundation: {slots: by-suit}
