name: Glencoe
description: >
  Intrigue in which a six or a five can start a foundation only above a queen of its own suit.
source: PySolFC, but the first queen is taken out so that the others stay evenly shuffled
extends: intrigue
foundation:
  - count: 8
    base: six
    capacity: 6
    build: {suit: any}
    slots: any
    spaces:
      follows: {bottom: {partner: tableau}, build: {direction: any, suit: same}}
  - count: 8
    base: five
    capacity: 6
    build: {direction: down, suit: any}
    slots: any
    spaces:
      follows: {bottom: {partner: tableau}, build: {direction: any, suit: same}}
