name: Hopscotch
description: >
  Calculation that always starts from the ace, two, three and four of clubs.
source: PySolFC
extends: calculation
foundation:
  - {count: 1, base: AC, deal: 1, build: {suit: any, step: 1}}
  - {count: 1, base: 2C, deal: 1, build: {suit: any, step: 2}}
  - {count: 1, base: 3C, deal: 1, build: {suit: any, step: 3}}
  - {count: 1, base: 4C, deal: 1, build: {suit: any, step: 4}}
