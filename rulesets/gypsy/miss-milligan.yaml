name: Miss Milligan
description: >
  Gypsy from a single row, with spaces for kings. Once the stock is out you may lift one card or run
  and hold it until it fits, which is called waiving.
source: PySolFC
extends: milligan-cell
cell:
  count: 1
  capacity: unlimited
  receive: many
  move: runs
  run: {direction: down, suit: alternate}
  spaces: {when: {empty: stock}}
