name: Aglet
family: Numerica
description: >
  Eight open piles are played off to the aces regardless of suit. A card in the way can go only on
  one heap, which it leaves last in, first out.
source: PySolFC
tableau: {count: 8, deal: 6, build: none, spaces: none}
cell: {capacity: unlimited, build: {direction: any}}
foundation: {deal: 1, build: {suit: any}}
