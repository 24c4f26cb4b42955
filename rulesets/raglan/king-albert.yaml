name: King Albert
family: Raglan
description: >
  Nine open piles and seven loose cards in reserve. Cards move one at a time, and any card fills a
  space.
source: PySolFC
reserve: {count: 7, deal: 1}
tableau:
  count: 9
  deal: rising
  build: {direction: down, suit: alternate}
foundation: {slots: by-suit, move: one}
