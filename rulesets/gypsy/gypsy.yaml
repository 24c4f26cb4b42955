name: Gypsy
aliases: [Double Easthaven]
family: Gypsy
description: >
  Two decks build as in Klondike, but the stock deals a card to every pile, any card fills a space,
  and cards may come back off the foundations.
source: PySolFC
deck: {copies: 2}
tableau:
  count: 8
  deal: 3
  face-up: top
  build: {direction: down, suit: alternate}
  move: runs
foundation: {slots: by-suit, move: one}
stock: {draw-to: tableau}
