name: One234
aliases: [1-2-3-4]
family: Numerica
description: >
  Foundations count in ones, twos, threes and fours from whatever cards they are dealt. The rest lie
  open in eight piles, where nothing is built.
source: PySolFC
tableau: {count: 8, deal: 6, build: none, spaces: none}
foundation:
  - {count: 1, base: any, deal: 1, build: {suit: any, step: 1}}
  - {count: 1, base: any, deal: 1, build: {suit: any, step: 2}}
  - {count: 1, base: any, deal: 1, build: {suit: any, step: 3}}
  - {count: 1, base: any, deal: 1, build: {suit: any, step: 4}}
