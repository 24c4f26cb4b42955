name: Colonel
aliases: [Uncle Walter's]
family: Forty Thieves
description: >
  Three rows of twelve build down in suit, but a pile is free only when the place below it is clear,
  and cards move only to a higher row.
source: PySolFC
deck: {copies: 2}
tableau:
  - name: back
    count: 12
    deal: 1
    build: {suit: same}
    move-when: {empty: {partner: middle}}
    takes:
      - {from: {partner: middle}}
      - {from: [waste, middle, front], when: {empty: {partner: middle}}}
  - name: middle
    count: 12
    deal: 1
    build: {suit: same}
    move-when: {empty: {partner: front}}
    takes:
      - {from: {partner: front}, when: {filled: {partner: back}}}
      - {from: [waste, front], when: {filled: {partner: back}, empty: {partner: front}}}
  - name: front
    count: 12
    deal: 1
    build: {suit: same}
    takes: {from: waste, when: {filled: {partner: middle}}}
foundation: {slots: by-suit}
stock: {draw: 1}
waste: {}
display:
  squared: tableau
  plan: [s1 w1 . . foundation, back, middle, front]
