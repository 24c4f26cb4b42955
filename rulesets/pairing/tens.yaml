name: Tens
aliases: [Take Ten]
description: >
  Of thirteen open cards, pairs that make ten go out. Tens and court cards leave only when all four
  of a rank show together.
source: PySolFC, but four of a kind leave the table in one move and do not wait in cells
extends: simple-pairs
tableau: {count: 13, grid: {columns: 7}}
pairs: {direction: any, sum: 10}
actions:
  quartet: {pick: 4, cards: [ten, jack, queen, king], run: {direction: same-rank}, to: foundation}
