name: Headquarters
description: >
  Two decks in eight piles whose spaces stay empty. Each of six cells can park a whole run, and give
  it back in parts.
source: PySolFC
extends: deep
tableau: {spaces: none}
cell:
  count: 6
  capacity: unlimited
  receive: many
  move: any
display: {fanned: cell}
