name: Penguin
aliases: [Beak and Flipper]
description: >
  The first card dealt, the beak, sets the base rank and lies at the bottom of the first pile. The
  other three of its rank start the foundations, and seven cells make the flipper.
source: PySolFC
extends: tuxedo
tableau: {deal: 7, start: base, spaces: below-base}
foundation: {base: dealt, deal: [1, 1, 1, 0], slots: in-order}
