name: Calculation
aliases: [Broken Intervals]
description: >
  Numerica with foundations that count in ones, twos, threes and fours, each ending on a king. Skill
  counts for more here than in most games.
source: PySolFC
extends: numerica
foundation:
  - {count: 1, base: ace, deal: 1, build: {suit: any, step: 1}}
  - {count: 1, base: two, deal: 1, build: {suit: any, step: 2}}
  - {count: 1, base: three, deal: 1, build: {suit: any, step: 3}}
  - {count: 1, base: four, deal: 1, build: {suit: any, step: 4}}
