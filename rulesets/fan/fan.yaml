name: Fan
aliases: [The Fan]
description: >
  Fans of three build down in suit, one card at a time, and only a king fills a space. There is no
  redeal.
source: PySolFC
extends: la-belle-lucie
tableau: {spaces: king}
redeal: none
