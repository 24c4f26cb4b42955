name: Fortress
family: Castle
description: >
  Ten open piles that build down in suit, so very few deals can be won. The game that other
  programs call Fortress builds both ways, and is fortress-classic here.
source: patiencekit's own rules
tableau:
  count: 10
  deal: rest
  build: {direction: down, suit: same}
foundation: {base: ace, slots: by-suit}
