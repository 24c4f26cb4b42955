name: Four Seasons
aliases: [Vanishing Cross, Corner Card]
family: Four Seasons
description: >
  A cross of five piles builds down regardless of suit, towards foundations in the corners whose
  base rank is dealt.
source: PySolFC
tableau:
  count: 5
  deal: 1
  build: {direction: down, suit: any, wrap: true}
foundation: {base: dealt, slots: by-suit}
stock: {draw: 1}
waste: {}
