name: Nine Across
description: >
  Klondike with nine piles, where the first card that you play up sets the base rank. Only the rank
  below it fills a space.
source: PySolFC, but a first card from the waste sets the base rank too
extends: klondike
tableau:
  count: 9
  build: {wrap: true}
  spaces: below-base
foundation: {base: chosen, move: none}
