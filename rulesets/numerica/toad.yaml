name: Toad
aliases: [Toad in the Hole]
description: >
  Two decks come thirteen cards at a time. Place them in any order you like, on five heaps or on the
  foundations in suit, before the next thirteen are dealt.
source: PySolFC
extends: gloaming
deck: {copies: 2}
reserve: {count: 13, deal: 1}
stock: {draw-to: reserve, draw-when: {empty: reserve}}
