# A rule file of the first release. It must keep its meaning: never edit it.
name: Frozen Manor
aliases: [Manor]
description: Many keys in one game, with many more left to their defaults.
deck: {copies: 2, suits: [hearts, spades], ranks: 9}
reserve: {count: 2, deal: [3, 2], face-up: top}
tableau:
  count: 4
  deal: rising
  face-down: 1
  build: {direction: up-or-down, suit: alternate, wrap: true}
  run: {direction: down}
  move: runs
  spaces:
    - from: [reserve, tableau]
    - from: waste
      when: {empty: reserve}
cell: {count: 1, takes: {cards: red}}
foundation: {base: chosen}
stock: {draw: [2, 1]}
waste:
first-move: {from: reserve, to: foundation}
redeal: {times: 2, shuffle: true}
