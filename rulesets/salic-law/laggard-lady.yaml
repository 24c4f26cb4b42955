name: Laggard Lady
description: >
  Intrigue in which each six and each five must wait for a queen to arrive below its place.
source: PySolFC, but the first queen is taken out so that the others stay evenly shuffled
extends: intrigue
foundation:
  - count: 8
    base: six
    capacity: 6
    build: {suit: any}
    spaces: {when: {filled: {partner: tableau}}}
  - count: 8
    base: five
    capacity: 6
    build: {direction: down, suit: any}
    spaces: {when: {filled: {partner: tableau}}}
