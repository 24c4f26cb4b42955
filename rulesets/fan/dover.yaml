name: Dover
description: >
  Bristol with two decks and foundations that go up in suit. Kings lie where they fall, and a card
  from the reserve may fill a space.
source: PySolFC
extends: bristol
deck: {copies: 2}
tableau:
  sink: none
  spaces: {from: reserve}
foundation:
  slots: by-suit
  build: {suit: same}
