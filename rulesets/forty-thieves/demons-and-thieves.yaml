name: Demons and Thieves
family: Forty Thieves
description: >
  Two games share the foundations and a reserve: four short piles build in alternating colours, and
  five long ones in suit. There are three passes.
source: PySolFC
extends: canfield
deck: {copies: 2}
tableau:
  - {name: demons, count: 4, deal: 1, build: {direction: down, suit: alternate}, move: runs}
  - {name: thieves, count: 5, deal: 8, build: {direction: down, suit: same}, move: runs}
stock: {draw: 1}
redeal: {times: 2}
