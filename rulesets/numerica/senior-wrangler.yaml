name: Senior Wrangler
aliases: [Mathematics]
description: >
  Eight foundations count in steps from one to eight, fed by eight open piles. Each pile in turn may
  be picked up once and dealt over them all.
source: PySolFC
extends: imaginary-thirteen
tableau: {count: 8, deal: 12, build: none, takes: any, spaces: none}
stock: none
waste: none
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
    - {each: t8, when: {pass: 9}, steps: [{gather: this}, {to: [this, later]}]}
    - {to: tableau, cards: rest}
