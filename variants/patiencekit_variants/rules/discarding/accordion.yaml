name: Accordion
aliases: [Idle Year, Methuselah, Tower of Babel]
family: Discarding
description: >
  The whole deck lies in a line. Fold it up into one pile, moving a pile one or three places left
  onto a card of the same suit or rank.
source: PySolFC
tableau:
  count: 52
  deal: 1
  build: {direction: any}
  move: pile
  spaces: none
  takes: {folds: true}
win: one-pile
display: {squared: tableau}
