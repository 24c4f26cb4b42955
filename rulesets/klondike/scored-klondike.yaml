name: Scored Klondike
description: >
  Klondike with points for each card that you bring into play, and a cost for each pass after the
  first.
source: The standard scoring of Microsoft Solitaire, without its points for time
extends: klondike
counters:
  score: {least: 0}
after:
  - {move: {from: waste, to: tableau}, add: {score: 5}}
  - {move: {to: foundation}, add: {score: 10}}
  - {turned: tableau, add: {score: 5}}
  - {move: {from: foundation, to: tableau}, add: {score: -15}}
  - {redeal: true, add: {score: -100}}
