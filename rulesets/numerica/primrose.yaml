name: Primrose
aliases: [Capuchin]
description: >
  Interregnum with every card dealt at the start. Eight times over you may pick up a heap, taking
  them from left to right, and spread it across the table.
source: PySolFC
extends: interregnum
tableau: {deal: 12}
stock: none
redeal:
  times: 8
  steps:
    - {each: t1, when: {pass: 2}, steps: [{gather: this}, {to: [this, later]}]}
    - {each: t2, when: {pass: 3}, steps: [{gather: this}, {to: [this, later]}]}
    - {each: t3, when: {pass: 4}, steps: [{gather: this}, {to: [this, later]}]}
    - {each: t4, when: {pass: 5}, steps: [{gather: this}, {to: [this, later]}]}
    - {each: t5, when: {pass: 6}, steps: [{gather: this}, {to: [this, later]}]}
    - {each: t6, when: {pass: 7}, steps: [{gather: this}, {to: [this, later]}]}
    - {each: t7, when: {pass: 8}, steps: [{gather: this}, {to: [this, later]}]}
    - {each: t8, when: {pass: 9}, steps: [{gather: this}, {to: this}]}
    - {to: tableau, cards: rest}
display:
  plan: [reserve, foundation, tableau]
