name: Vegas Klondike
aliases: [Vegas Solitaire]
description: >
  Klondike for stakes, with one pass through the stock. The deck costs 52, and each card on a
  foundation pays 5.
source: PySolFC
extends: klondike
redeal: none
counters:
  score: {start: -52, per-card: {foundation: 5}}
