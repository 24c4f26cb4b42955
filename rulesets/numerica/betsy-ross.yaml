name: Betsy Ross
aliases: [Four Kings, Musical Patience, Quadruple Alliance]
family: Numerica
description: >
  Calculation's foundations with no heaps, only a waste and three passes. An ace, a two, a three and
  a four are set aside to show the steps.
source: PySolFC
foundation:
  - {name: marker, base: [ace, two, three, four], deal: 1, capacity: 1}
  - {count: 1, base: two, deal: 1, capacity: 12, build: {suit: any, step: 1}}
  - {count: 1, base: four, deal: 1, capacity: 12, build: {suit: any, step: 2}}
  - {count: 1, base: six, deal: 1, capacity: 12, build: {suit: any, step: 3}}
  - {count: 1, base: eight, deal: 1, capacity: 12, build: {suit: any, step: 4}}
stock: {draw: 1}
waste: {}
redeal: {times: 2}
