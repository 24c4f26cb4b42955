name: Soother
family: Forty Thieves
description: >
  Four decks pass once over nine piles that build down regardless of suit. One spare pile holds any
  eight cards, last in and first out.
source: PySolFC
deck: {copies: 4}
tableau: {count: 9, deal: 5, spaces: king}
cell: {capacity: 8, build: {direction: any, suit: any}}
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
display: {sideways: cell}
