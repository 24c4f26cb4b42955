name: Carre Napoleon
description: >
  Twelve piles whose spaces take only kings. The aces start on the foundations, and whatever fits
  goes up after each row is dealt.
source: PySolFC
extends: forty-thieves
tableau: {count: 12, spaces: king}
deal:
  - {take: ace, to: foundation}
  - repeat: 4
    steps:
      - {to: tableau, cards: 1}
      - {repeat: until-done, steps: [{play: tableau, to: foundation}]}
