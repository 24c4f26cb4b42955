name: Limpopo
description: >
  Two decks in eight piles whose runs move together. In place of cells, two heaps each park up to
  four cards, last in and first out.
source: PySolFC
extends: deep
cell:
  count: 2
  capacity: 4
  build: {direction: any}
display: {fanned: cell}
