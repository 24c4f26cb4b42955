name: Spaces and Aces
description: >
  A gap takes any higher card of its left neighbour's suit, and you place the aces at the heads of
  the rows yourself. There is no redeal.
source: PySolFC
extends: blue-moon
tableau:
  move-when: none
  spaces:
    - {cards: ace, when: {not: {some: left}}}
    - follows: {top: left, build: {direction: higher, suit: same}}
deal:
  - to: {among: tableau, with: {some: left}}
redeal: none
