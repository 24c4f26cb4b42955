name: Imaginary Thirteen
aliases: [Pythagor]
description: >
  Calculation with two decks: eight foundations count in steps from one to eight, and there are
  still only four heaps.
source: PySolFC
extends: calculation
deck: {copies: 2}
foundation:
  - {count: 1, base: ace, deal: 1, build: {suit: any, step: 1}}
  - {count: 1, base: two, deal: 1, build: {suit: any, step: 2}}
  - {count: 1, base: three, deal: 1, build: {suit: any, step: 3}}
  - {count: 1, base: four, deal: 1, build: {suit: any, step: 4}}
  - {count: 1, base: five, deal: 1, build: {suit: any, step: 5}}
  - {count: 1, base: six, deal: 1, build: {suit: any, step: 6}}
  - {count: 1, base: seven, deal: 1, build: {suit: any, step: 7}}
  - {count: 1, base: eight, deal: 1, build: {suit: any, step: 8}}
