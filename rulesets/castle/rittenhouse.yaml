name: Rittenhouse
family: Castle
description: >
  Nine piles build both ways regardless of suit. A card goes up by itself when it fits the
  foundation above its pile, and the middle pile feeds all eight.
source: >
  PySolFC, but the piles take turns from the left to send a card up, where it goes back to the
  first pile after every card
deck: {copies: 2}
tableau:
  - {name: west, count: 4, build: {direction: up-or-down}, to: tableau}
  - {name: middle, count: 1, build: {direction: up-or-down}, to: tableau}
  - {name: east, count: 4, build: {direction: up-or-down}, to: tableau}
foundation:
  - {name: aces, base: ace, slots: any, build: {suit: any}}
  - {name: kings, base: king, slots: any, build: {direction: down, suit: any}}
deal:
  - repeat: 12
    steps:
      - to: tableau
      - repeat: until-done
        steps:
          - {play: west, to: {partner: aces}}
          - {play: middle, to: foundation}
          - {play: east, to: {partner: kings}}
after:
  - always: true
    steps:
      - {play: west, to: {partner: aces}}
      - {play: middle, to: foundation}
      - {play: east, to: {partner: kings}}
display:
  plan:
    - aces . kings
    - west middle east
