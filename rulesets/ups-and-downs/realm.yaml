name: Realm
family: Ups and Downs
description: >
  Eight open piles build either way in alternate colours, and spaces stay empty. Each suit is
  founded from both ends.
source: PySolFC
tableau:
  count: 8
  deal: rest
  build: {direction: up-or-down, suit: alternate}
  spaces: none
foundation:
  - {base: ace, slots: by-suit}
  - {base: king, slots: by-suit, build: {direction: down}}
