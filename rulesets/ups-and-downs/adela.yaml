name: Adela
family: Ups and Downs
description: >
  Nine piles build up in suit while the foundations go down from the jacks. Each jack that is played
  makes room for a queen and a king of its suit.
source: PySolFC
deck: {copies: 2}
tableau: {count: 9, deal: 1, build: {direction: up, suit: same}, refill: stock}
foundation:
  - {name: jacks, count: 8, base: jack, slots: by-suit, capacity: 11, build: {direction: down}}
  - name: queens
    count: 8
    base: queen
    slots: by-suit
    capacity: 1
    takes: {when: {filled: {partner: jacks}}}
  - name: kings
    count: 8
    base: king
    slots: by-suit
    capacity: 1
    takes: {when: {filled: {partner: jacks}}}
stock: {draw-to: tableau}
display:
  plan: [s1 jacks, . queens, . kings, tableau]
