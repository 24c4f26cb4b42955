name: Galary
description: >
  Red Moon in which a gap also takes the card that comes just before its right neighbour.
source: PySolFC
extends: red-moon
tableau:
  move-when: none
  spaces:
    - {cards: ace, when: {not: {some: left}}}
    - follows: {top: left, build: {direction: up, suit: same}}
    - follows: {top: right, build: {direction: down, suit: same}}
      when: {some: left}
