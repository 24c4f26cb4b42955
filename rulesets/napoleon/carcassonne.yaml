name: Carcassonne
description: >
  Every card shows, in a tower of sixteen and eight piles that build both ways regardless of suit.
  Foundations go up and down, and take what they can during the deal.
source: PySolFC
extends: napoleon-takes-moscow
tableau:
  deal: rest
  build: {direction: up-or-down, suit: any}
  spaces: none
foundation:
  - {base: ace, slots: by-suit}
  - {base: king, slots: by-suit, build: {direction: down}}
stock: none
waste: none
redeal: none
deal:
  - {take: [ace, king], to: foundation}
  - {take: [ace, king], to: tableau}
  - to: reserve
  - repeat: 9
    steps:
      - to: tableau
      - {repeat: until-done, steps: [{play: tableau, to: foundation}]}
