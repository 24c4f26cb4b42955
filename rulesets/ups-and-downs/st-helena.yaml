name: St. Helena
aliases: [Napoleon's Favorite, Washington's Favorite]
description: >
  Twelve piles ring the kings and aces and build both ways. Until the first of two redeals, the top
  row may not play to the aces, nor the bottom row to the kings.
source: PySolFC
extends: box-kite
tableau:
  build: {wrap: false}
foundation:
  - name: kings
    base: king
    slots: by-suit
    deal: 1
    build: {direction: down}
    takes: [{from: [t1, t2, t3, t4, t5, t6, t11, t12]}, {when: {pass: {least: 2}}}]
  - name: aces
    base: ace
    slots: by-suit
    deal: 1
    takes: [{from: [t5, t6, t7, t8, t9, t10, t11, t12]}, {when: {pass: {least: 2}}}]
redeal:
  times: 2
  steps:
    - {gather: {reversed: tableau}, top-first: true}
    - {to: tableau, cards: rest}
