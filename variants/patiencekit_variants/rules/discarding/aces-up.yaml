name: Aces Up
aliases: [Aces High, Drivel]
family: Discarding
description: >
  Deal four cards at a time, and discard any that a higher card of its suit outranks, until only the
  aces are left.
source: PySolFC
tableau: {count: 4, deal: 1, build: none}
foundation:
  count: 1
  base: any
  capacity: 48
  build: {direction: any, suit: any}
  takes: {outranked: true}
stock: {draw-to: tableau}
win:
  at-most: {cards: 4, in: [tableau, stock]}
  filled: tableau
