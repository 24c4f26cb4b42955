name: Troika
description: >
  Cards go only on their own rank, in fans of at most three, and spaces stay empty. Aces go up as
  they are dealt.
source: PySolFC
extends: fan
tableau:
  capacity: 3
  build: {direction: same-rank, suit: any}
  spaces: none
deal:
  - each: tableau
    steps:
      - repeat: 3
        steps: [{to: this}, {play: this, to: foundation, cards: ace}]
